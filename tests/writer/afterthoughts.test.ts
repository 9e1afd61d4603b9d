import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

// The GM edits or deletes something between a card and its undo.

let table, gm, secondGm;
beforeAll(async () => {
  table = await openTable();
  [gm, secondGm] = await Promise.all(["Gamemaster", "Second GM"].map(table.join));
  await table.idle();
}, 60_000);
beforeEach(async () => {
  await gm.call("setStage", { heroes: 2 });
  await does(() => {
    globalThis.hero = seat.named("Hero 1");
    globalThis.add = async (item, actor = hero) => (await actor.createEmbeddedDocuments("Item", [item]))[0];
  });
});
afterEach(() => expect(table.takeErrors()).toEqual([]));
afterAll(() => table?.close());

async function does(deed, given = undefined) {
  const result = await gm.run(deed, given);
  await table.idle();
  return result;
}

async function setState(card, state) {
  await secondGm.call("setState", [card], state);
  await table.idle();
}

const hp = () => gm.run(() => hero.system.hp);
const whyNot = (card, state) =>
  gm.run(
    async ([card, state]) =>
      (await seat.draw(game.messages.get(card)))
        .querySelector(`[data-do=${state}]`)
        .closest("[data-tooltip]")
        ?.getAttribute("data-tooltip"),
    [card, state],
  );

test.each([
  ["a modifier", { system: { modifiers: { maxHp: 5 } } }],
  ["an active effect", { effects: [{ name: "Vigor", changes: [{ key: "system.hp.max", mode: 2, value: "5" }] }] }],
])("HP fall to the maximum when a condition that raised it by %s runs out", async (_, { system, effects = [] }) => {
  await does(
    async ({ system, effects }) => {
      await add({ name: "Vigor", type: "condition", system: { ...system, until: game.time.worldTime + 60 }, effects });
      await hero.changeHp(5);
    },
    { system, effects },
  );
  expect(await hp()).toEqual({ value: 13, max: 13 });
  await does(() => game.time.advance(600));
  expect(await hp()).toEqual({ value: 8, max: 8 });
});

test("undoing a blow stops at a maximum that an edited type has lowered since, and applying it again gives the old HP", async () => {
  const blow = await does(async () => {
    const traits = [{ name: "Tough", when: "always", results: [{ do: "modifier", what: "maxHp", by: 5 }] }];
    const type = await add({ name: "Brute", type: "characterType", system: { traits } });
    await hero.changeHp(5);
    const { id } = await deathbringer.damage(6, { targets: [hero] });
    await type.update({ "system.traits": [] });
    return id;
  });
  expect(await hp()).toEqual({ value: 7, max: 8 });
  await setState(blow, "undone");
  expect(await hp()).toEqual({ value: 8, max: 8 });
  await setState(blow, "applied");
  expect(await hp()).toEqual({ value: 7, max: 8 });
});

test("what was taken from a stash that has since been deleted is not undone into nowhere", async () => {
  const cards = await does(async () => {
    const chest = await Actor.create({ name: "Hoard", type: "stash", system: { purse: { gp: 10 } } });
    const gift = await seat.give(chest, await add({ name: "Crown", type: "gear" }, chest), hero);
    const split = await deathbringer.act("splitCoin", { actor: chest, targets: [hero] });
    await chest.delete();
    return [gift.id, split.id];
  });
  for (const card of cards) await setState(card, "undone");
  expect(await gm.run(() => [hero.items.getName("Crown")?.system.quantity, hero.system.purse.gp])).toEqual([1, 70]);
  for (const card of cards) expect(await whyNot(card, "undone")).toContain("no longer exists");
});

test("a gift to someone who has been deleted can be undone, but not given again", async () => {
  const gift = await does(async () => {
    const chest = await Actor.create({ name: "Hoard", type: "stash" });
    const { id } = await seat.give(hero, await add({ name: "Crown", type: "gear" }), chest);
    await chest.delete();
    return id;
  });
  await setState(gift, "undone");
  await setState(gift, "applied");
  expect(await gm.run(() => hero.items.getName("Crown")?.system.quantity)).toBe(1);
});

const hireMule = () =>
  does(async () => {
    globalThis.mule = await deathbringer.command("hire", { choices: { follower: "mule", player: "Player 1" } });
  });

test("undoing a hire does not delete a mule that has been loaded since", async () => {
  await hireMule();
  await does(async () => void (await seat.give(hero, await add({ name: "Crown", type: "gear" }), mule)));
  await does(() => deathbringer.command("undo").then(Boolean));
  expect(await gm.run(() => game.actors.get(mule.id)?.items.getName("Crown")?.name)).toBe("Crown");
});

test("undoing a change of wage keeps a name that was typed since", async () => {
  await hireMule();
  await does(async () => {
    await deathbringer.command("followerTerms", { actor: mule, choices: { wage: 3 } });
    await mule.update({ name: "Bess", "prototypeToken.name": "Bess" });
    await deathbringer.command("undo");
  });
  expect(await gm.run(() => [mule.name, mule.prototypeToken.name, mule.flags.deathbringer.follower.wage])).toEqual([
    "Bess",
    "Bess",
    0,
  ]);
});

test("a follower who is renamed on their sheet goes by the new name on cards", async () => {
  await hireMule();
  const name = await does(async () => {
    await mule.update({ name: "Bess" });
    return (await deathbringer.damage(1, { targets: [mule] })).system.rows[0].target.name;
  });
  expect(name).toBe("Bess");
});

/** Hero 1 has 60 gp, 5 sp and 3 cp, and the wage is 100 gp. */
async function payTooMuch() {
  await hireMule();
  return does(async () => {
    await deathbringer.command("followerTerms", { actor: mule, choices: { wage: 1000 } });
    return (await deathbringer.command("payWages", { choices: { days: 1 } })).id;
  });
}
const finances = () =>
  gm.run(() => {
    const { gp, sp, cp } = hero.system.purse;
    const debts = hero.itemTypes.condition.filter(({ system }) => system.key === "debt");
    return { copper: gp * 100 + sp * 10 + cp, owed: debts.map(({ system }) => Number(system.detail)) };
  });

test("a bill's unpaid remainder goes with its undo, and outlasts the chat log", async () => {
  const bill = await payTooMuch();
  await setState(bill, "undone");
  expect(await finances()).toEqual({ copper: 6053, owed: [] });
  await setState(bill, "applied");
  await does(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(Boolean));
  expect(await finances()).toEqual({ copper: 0, owed: [3947] });
});

const giveGold = (from, to) =>
  does(
    async (names) => {
      const [actor, target] = names.map(seat.named);
      return (await deathbringer.act("giveCoin", { actor, targets: [target], choices: { gp: 10 } })).id;
    },
    [from, to],
  );

test("coin that an undo returns is not swallowed by a later bill that emptied the purse", async () => {
  const gift = await giveGold("Hero 1", "Hero 2");
  await payTooMuch();
  await setState(gift, "undone");
  expect((await finances()).copper).toBe(1000);
});

test("a gift of coin that has paid a bill cannot also be taken back", async () => {
  const gift = await giveGold("Hero 2", "Hero 1");
  await payTooMuch();
  await setState(gift, "undone");
  expect(await gm.run(() => seat.named("Hero 2").system.purse.gp)).toBe(50);
});

test("a bribe that has been found on a body cannot also be taken back", async () => {
  const bribe = await giveGold("Hero 1", "Ghoul");
  await does(() => deathbringer.damage(30, { targets: [seat.named("Ghoul")] }).then(Boolean));
  await does(() => game.combats.contents[0].delete().then(Boolean));
  await does(() => deathbringer.command("searchDead").then(Boolean));
  await setState(bribe, "undone");
  const stashed = await gm.run(() => game.actors.find(({ flags }) => flags.deathbringer?.search).system.purse.gp);
  expect([stashed, (await finances()).copper]).toEqual([15, 5053]);
});

test("a card's condition is the same on a token as on a character, whatever the GM's own are called", async () => {
  const borne = await does(async () => {
    const description = "<p>It itches.</p>";
    const [rot] = await Item.createDocuments([
      { name: "Rot", type: "condition", system: { description } },
      { name: "Poisoned", type: "condition", system: { modifiers: { attack: -1 } } },
    ]);
    const origin = `own-${rot.id}`;
    const results = [
      { do: "condition", condition: origin, own: [{ origin, name: "Rot" }] },
      { do: "condition", condition: "poisoned" },
    ];
    const traits = [{ name: "Hex", when: "used", whom: "picked", results }];
    const rod = await add({ name: "Rod", type: "gear", system: { reusable: true, traits } });
    const ghoul = seat.named("Ghoul");
    for (let uses = 0; uses < 2; uses++) await deathbringer.use(rod, { actor: hero, targets: [ghoul] });
    await Item.deleteDocuments([], { deleteAll: true });
    return ghoul.itemTypes.condition.map(({ name, system }) => [name, system.description]).sort();
  });
  expect(borne).toEqual([
    ["Poisoned", ""],
    ["Rot", "<p>It itches.</p>"],
  ]);
});

test("undoing the use of one of two wands does not lose the spare once the empty one has been deleted", async () => {
  const use = await does(async () => {
    const results = [{ do: "heal", amount: "1" }];
    const traits = [{ name: "", when: "used", whom: "bearer", uses: { count: 1, per: "charges" }, results }];
    const wand = await add({ name: "Wand", type: "gear", system: { quantity: 2, charges: 1, traits } });
    const { id } = await deathbringer.use(wand, { actor: hero, targets: [] });
    await wand.delete();
    return id;
  });
  await setState(use, "undone");
  const charges = () => hero.items.filter(({ name }) => name === "Wand").map(({ system }) => system.charges);
  expect(await gm.run(charges)).toEqual([1]);
});
