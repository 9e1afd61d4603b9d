import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, gm, one, two;

const everyoneBack = async () => {
  await Promise.all(table.windows.filter(({ connected }) => !connected).map(table.rejoin));
  await table.idle();
};
const read = (name, path) => gm.run(([name, path]) => foundry.utils.getProperty(seat.named(name), path), [name, path]);
const hp = (name) => read(name, "system.hp.value");
const update = (window, name, changes) =>
  window.run(async ([name, changes]) => void (await seat.named(name).update(changes)), [name, changes]);
const holders = (window) =>
  window.run(() => seat.everyone().flatMap(({ name, items }) => (items.getName("Idol") ? [name] : [])));
const giveIdol = (to) =>
  one.run(async (to) => {
    const giver = seat.named("Hero 1");
    const [idol] = await giver.createEmbeddedDocuments("Item", [{ name: "Idol", type: "gear" }]);
    return (await seat.give(giver, idol, seat.named(to))).id;
  }, to);

/** The GM's window is held up in a job for another character while this work is done. */
async function whileBusy(work) {
  await gm.call("stall");
  const job = gm.run(() => seat.named("Hero 5").changeHp(-1));
  await sleep(100);
  await work();
  await gm.call("unstall");
  await job;
  await table.idle();
}

beforeAll(async () => {
  table = await openTable({ delay: 2 });
  [gm, one, two] = await Promise.all(["Gamemaster", "Player 1", "Player 2"].map(table.join));
}, 60_000);
afterAll(() => table?.close());
beforeEach(async () => {
  await gm.call("setStage");
  await table.idle();
});
afterEach(async () => {
  await everyoneBack();
  expect(table.takeErrors()).toEqual([]);
});

test("of two values typed while the GM's window is busy, the last wins", async () => {
  await whileBusy(async () => {
    for (const value of [4, 5]) {
      void update(two, "Hero 2", { "system.hp.value": value });
      await sleep(50);
    }
  });
  expect(await hp("Hero 2")).toBe(5);
});

test("a request that has timed out is not carried out later", async () => {
  await whileBusy(() => update(two, "Hero 2", { "system.hp.value": 4 }));
  expect([two.notices.at(-1).message, await hp("Hero 2")]).toEqual([expect.stringContaining("did not answer"), 11]);
});

test("HP stop at the maximum, or at a new one that is set with them", async () => {
  await update(one, "Hero 1", { "system.hp.value": 50 });
  await update(two, "Hero 2", { "system.hp": { value: 15, max: 16 } });
  expect([await hp("Hero 1"), await hp("Hero 2")]).toEqual([8, 15]);
});

test("two quick changes on a token's bar both count", async () => {
  await two.run(async () => {
    await Promise.all([1, 2].map((by) => seat.named("Hero 2").modifyTokenAttribute("stress", by, true, false)));
  });
  expect(await read("Hero 2", "system.stress")).toBe(2 + 1 + 2);
});

test("a gift to someone absent arrives though its giver tries to delete the card", async () => {
  await Promise.all([gm.disconnect(), two.disconnect()]);
  await table.idle();
  const card = await giveIdol("Hero 2");
  await one.run(async (card) => void (await game.messages.get(card).delete()), card);
  await table.rejoin(two);
  await table.idle();
  expect(await holders(two)).toEqual(["Hero 2"]);
  await one.run(async (card) => void (await game.messages.get(card).delete()), card);
  expect(await one.run((card) => game.messages.has(card), card)).toBe(false);
});

test("flushing the log first delivers a gift that lies far back in it", async () => {
  await gm.disconnect();
  await table.idle();
  await giveIdol("Hero 3");
  await one.run(async () => void (await ChatMessage.createDocuments(Array(201).fill({ content: "Hello" }))));
  await everyoneBack();
  await gm.run(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  await table.idle();
  expect([await holders(gm), await gm.run(() => game.messages.size)]).toEqual([["Hero 3"], 0]);
});

test("a torch burns out though the clock was wound back and the log flushed", async () => {
  const wind = async (seconds) => {
    await gm.run(async (seconds) => void (await game.time.advance(seconds)), seconds);
    await table.idle();
    return gm.run(() => seat.named("Hero 1").statuses.has("lit"));
  };
  await one.run(async () => void (await deathbringer.use(seat.named("Hero 1").items.getName("Torch"))));
  expect([await wind(7200), await wind(-7200)]).toEqual([false, true]);
  await gm.run(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  expect(await wind(7200)).toBe(false);
});

test("a character's new name goes to the tokens that bore the old one, and a monster's to none", async () => {
  await gm.run(async () => {
    const disguised = await seat.named("Hero 1").getTokenDocument({ name: "Stranger" });
    await game.scenes.active.createEmbeddedDocuments("Token", [disguised.toObject()]);
  });
  await update(one, "Hero 1", { name: "Ada" });
  await update(gm, "Giant", { name: "Giant" });
  await update(gm, "Giant", { name: "The King" });
  await table.idle();
  const names = await gm.run(() => game.scenes.active.tokens.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(["Ada", "Stranger", "Giant"]));
  expect(await read("Ada", "prototypeToken.name")).toBe("Ada");
});

test("the API reads numbers given as text, and refuses a modifier that is no number", async () => {
  const choices = await one.run(async () => {
    const card = await deathbringer.test("dex", "15", { choices: { modifier: "2", advantage: "false" } });
    return card?.system.choices;
  });
  expect(choices).toMatchObject({ tn: 15, modifier: 2, advantage: false });
  expect(
    await one.run(async () => (await deathbringer.test("dex", 15, { choices: { modifier: "two" } }))?.id),
  ).toBeFalsy();
  expect(one.notices.at(-1).message).toContain("whole number");
});

test("the API takes tokens, their UUIDs and a set of them as actors and targets", async () => {
  await gm.run(async () => {
    const [ghoul, hero] = ["Ghoul", "Hero 2"].map((name) => game.scenes.active.tokens.getName(name));
    await deathbringer.damage(1, { actor: hero, targets: [ghoul] });
    await deathbringer.damage(2, { actor: ghoul.uuid, targets: new Set([hero.uuid, ghoul]) });
  });
  expect([await hp("Ghoul"), await hp("Other Ghoul"), await hp("Hero 2")]).toEqual([6, 9, 9]);
});

test("a hook on attacks reaches routines and mobs, and a hook on every roll counts once", async () => {
  const cards = await gm.run(async () => {
    const hook = Hooks.on("deathbringer.preRoll", (action, { choices }) => {
      if (action === "attack") choices.disadvantage = true;
      choices.modifier = (choices.modifier ?? 0) + 1;
    });
    const targets = [seat.named("Hero 5")];
    const routine = await deathbringer.act("routine", { actor: seat.named("Ghoul"), targets });
    const mob = await deathbringer.command("mobAttack", { targets: [seat.named("Hero 4")] });
    Hooks.off("deathbringer.preRoll", hook);
    const d20s = ({ rolls }) => rolls.flatMap(({ dice }) => dice).find(({ faces }) => faces === 20).results.length;
    return [routine, mob].map((card) => [card.system.choices.disadvantage, card.system.choices.modifier, d20s(card)]);
  });
  expect(cards).toEqual([
    [true, 1, 2],
    [true, 1, 2],
  ]);
});
