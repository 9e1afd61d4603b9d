import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, gm, one;

/** Runs work in a window whose every die shows this face, or its highest, and waits for all that follows. */
async function rolling(face, work, arg = undefined, window = gm) {
  await window.run((face) => {
    foundry.dice.terms.Die.prototype.randomFace = function () {
      return Math.min(face, this.faces);
    };
  }, face);
  const result = await window.run(work, arg);
  await table.idle();
  return result;
}

/** Whether a card's control is disabled, and why. */
const controlOn = (card, selector, window = gm) =>
  window.run(
    async ([card, selector]) => {
      const control = (await seat.draw(game.messages.get(card))).querySelector(selector);
      const why = control?.closest("[data-tooltip]")?.getAttribute("data-tooltip");
      return control && { disabled: control.hasAttribute("disabled"), why };
    },
    [card, selector],
  );
const press = (card, selector, face = 1) =>
  rolling(
    face,
    async ([card, selector]) => seat.press((await seat.draw(game.messages.get(card))).querySelector(selector)),
    [card, selector],
  );
const hit = (name, amount, face) =>
  rolling(face, async ([name, amount]) => (await deathbringer.damage(amount, { targets: [seat.named(name)] })).id, [
    name,
    amount,
  ]);
const luckOf = (name) => gm.run((name) => seat.named(name).system.luck.value, name);

beforeAll(async () => {
  table = await openTable();
  [gm, one] = await Promise.all(["Gamemaster", "Player 1"].map(table.join));
}, 60_000);
afterAll(() => table?.close());
beforeEach(async () => {
  // Dice that all show one face would tie the initiative.
  await gm.run(() => {
    let face = 0;
    foundry.dice.terms.Die.prototype.randomFace = function () {
      return (face++ % this.faces) + 1;
    };
  });
  await gm.call("setStage");
  await table.idle();
});
afterEach(() => expect(table.takeErrors()).toEqual([]));

test("a gift that has been edited is not undone, since its giver would get the plain one back", async () => {
  const card = await rolling(1, async () => {
    const giver = seat.named("Hero 1");
    const [ring] = await giver.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear" }]);
    return (await seat.give(giver, ring, seat.named("Hero 2"))).id;
  });
  expect(await controlOn(card, "[data-do=undone]")).toMatchObject({ disabled: false });

  await rolling(1, async () => void (await seat.named("Hero 2").items.getName("Ring").update({ name: "Signet" })));
  expect(await controlOn(card, "[data-do=undone]")).toEqual({
    disabled: true,
    why: "Hero 2 has edited this gift, and undoing would lose those edits. Give the item back instead.",
  });
  await one.call("setState", [card], "undone");
  await table.idle();
  expect(await gm.run(() => seat.named("Hero 2").items.getName("Signet")?.system.quantity)).toBe(1);
});

test("a spoiled casting cannot be ruled unspoiled if its caster lacks the HP to pay for it", async () => {
  await hit("Hero 2", 5, 1);
  const card = await rolling(10, async () => {
    const actor = seat.named("Hero 2");
    const blight = { name: "Blight", type: "power", system: { cost: 2, approved: true } };
    const [spell] = await actor.createEmbeddedDocuments("Item", [blight]);
    return (await deathbringer.use(spell, { actor, targets: [] })).id;
  });
  // Of 11 HP, 1 is then left, and the spell costs 2.
  await hit("Hero 2", 5, 1);
  expect(await controlOn(card, "[data-key*=spoiled]")).toMatchObject({
    disabled: true,
    why: expect.stringContaining("HP"),
  });
});

test.each(["deathbringer", "killingInTheName", "dangerAsDamage"])(
  "under %s, Luck cannot be added to a blow that has killed",
  async (ruleSet) => {
    await gm.call("setStage", { ruleSet });
    await rolling(1, async () => void (await seat.named("Ghoul").update({ "system.hp.value": 1 })));
    // Killing in the Name rolls low to hit.
    const card = await rolling(
      ruleSet === "killingInTheName" ? 6 : 18,
      async () => {
        const actor = seat.named("Hero 1");
        return (await deathbringer.use(actor.itemTypes.weapon[0], { actor, targets: [seat.named("Ghoul")] })).id;
      },
      undefined,
      one,
    );
    expect(await gm.run(() => seat.named("Ghoul").statuses.has("dead"))).toBe(true);
    expect((await controlOn(card, "[data-key*=luckDamage]", one))?.disabled ?? true).toBe(true);
  },
);

test("Luck spent on a failed Stabilise comes back when the blow that caused the bleeding is undone", async () => {
  // An 8 on the critical injury table is bleeding out.
  const blow = await hit("Hero 1", 8, 8);
  const aid = await rolling(2, async () => {
    return (await deathbringer.act("stabilise", { actor: seat.named("Hero 2"), targets: [seat.named("Hero 1")] })).id;
  });
  await press(aid, "button.lucky");
  expect(await luckOf("Hero 2")).toBe(1);
  await press(blow, "[data-do=undone]");
  expect(await luckOf("Hero 2")).toBe(2);
});

test("a card that is deleted as its undo is on its way leaves the blow standing, and the writer unharmed", async () => {
  const card = await hit("Hero 1", 3, 1);
  await rolling(
    1,
    async (card) => {
      // The deletion overtakes the update.
      const message = game.messages.get(card);
      message._preUpdate = () => message.delete();
      seat.press((await seat.draw(message)).querySelector("[data-do=undone]"));
    },
    card,
  );
  expect(await gm.run(() => seat.named("Hero 1").system.hp.value)).toBe(5);
  expect(gm.errors).toEqual([]);
  expect(gm.notices.splice(0).at(-1)).toEqual({ type: "warn", message: "That no longer exists." });
});

/** Under Danger as Damage, two heroes with no bonuses and a d6 stick each. Hero 1 has 1 HP left. */
async function armAlike() {
  await gm.call("setStage", { ruleSet: "dangerAsDamage", heroes: 2 });
  await rolling(1, async () => {
    const scores = Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((key) => [key, { value: 0 }]));
    for (const actor of seat.party()) {
      await actor.deleteEmbeddedDocuments("Item", [], { deleteAll: true });
      await actor.update({ system: { type: "none", abilities: scores } });
      const stick = { name: "Stick", type: "weapon", system: { damage: "1d6", equipped: true } };
      await actor.createEmbeddedDocuments("Item", [stick]);
    }
    await seat.named("Hero 1").changeHp(-7);
  });
}

test("Luck is not offered if only a high die would undo a confirmed death", async () => {
  await armAlike();
  // Hero 1 wins by 2. A Luck die of 6 would turn that into a counter of 4, and kill him a card earlier.
  const card = await rolling(5, async () => {
    const [actor, targets] = [seat.named("Hero 1"), [seat.named("Hero 2")]];
    return (await deathbringer.use(actor.items.getName("Stick"), { actor, targets, choices: { modifier: 2 } })).id;
  });
  await press(card, "[data-key*=luckDamage]");
  const guardsLuck = '[data-key="0 luck"]';
  expect(await controlOn(card, guardsLuck)).toMatchObject({ disabled: false });
  await hit("Hero 1", 5, 5);
  await rolling(5, async () => void (await deathbringer.command("bury", { actor: seat.named("Hero 1") })));
  expect(await controlOn(card, guardsLuck)).toEqual({ disabled: true, why: expect.stringContaining("confirmed") });
});

test("a sacrifice that would let a further strike be rolled is not offered for an object that has broken since", async () => {
  await armAlike();
  // The first strike wins by 3 and kills, so the second is not rolled. On like dice, that one would be a tie.
  const card = await rolling(5, async () => {
    const faces = [8];
    foundry.dice.terms.Die.prototype.randomFace = () => faces.shift() ?? 5;
    const actor = seat.named("Ghoul");
    await actor.update({ "system.save": 0 });
    return (await deathbringer.use(actor.items.getName("Claws"), { actor, targets: [seat.named("Hero 1")] })).id;
  });
  expect(await controlOn(card, "[data-key*=acrifice]")).toMatchObject({ disabled: false });
  await rolling(5, async () => {
    const hero = seat.named("Hero 1");
    await hero.changeHp(8);
    const blow = await deathbringer.use(seat.named("Hero 2").items.getName("Stick"), {
      actor: seat.named("Hero 2"),
      targets: [hero],
      choices: { modifier: 2 },
    });
    seat.press((await seat.draw(blow)).querySelector("[data-key*=acrifice]"));
  });
  expect(await controlOn(card, "[data-key*=acrifice]")).toEqual({
    disabled: true,
    why: expect.stringContaining("already"),
  });
});
