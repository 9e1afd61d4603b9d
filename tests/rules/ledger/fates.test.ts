import { describe, expect, test } from "vitest";
import { fatesOf } from "../../../src/rules/ledger/fates.ts";
import { groundsOf } from "../../../src/rules/ledger/grounds.ts";
import { effectsOn } from "../../../src/rules/ledger/receipts.ts";
import { character, play, RULES, spell } from "../kit.ts";
import { condition, damage, heal, ledger, luck } from "./book.ts";
import { loadActions } from "../../../src/rules/engine/find-action.ts";

/** Lands one row for each effect, and gives what each row came to. */
function fates(actor, effects, book = ledger(actor)) {
  const rows = effects.map((effect, id) => ({ id: `${id}`, effects: [{ ...effect, actor: "hero" }] }));
  book.set("card", effectsOn("hero", rows, {}));
  return rows.map((row) => fatesOf(row, rows, {}, "hero", book.receipt("card")));
}

describe("a card that kills", () => {
  test("says so on the one row that did it", () => {
    expect(fates(character({ hp: 4 }), [3, 3, 3].map(damage)).map(({ dies }) => dies)).toEqual([false, true, false]);
  });

  test.each(["deathbringer", "dangerAsDamage"])("calls for no injury of the corpse under %s", (ruleSet) => {
    const book = ledger(character({ hp: 4 }), ruleSet);
    book.set("routine", [4, 2, 2].map(damage));
    expect(book.receipt("routine").followUps.map(({ action }) => action)).toEqual(["death"]);
  });

  test("leaves no live injury, though the card of one arrives after it", () => {
    const book = ledger(character({ hp: 4 }));
    book.set("first", [damage(4)]);
    book.set("second", [damage(1)]);
    book.set(book.receipt("first").followUps[0].id, [condition("bleedingOut")], { cause: "first" });
    expect(book.actor.conditions).toEqual([]);
    book.set("second", []);
    expect(book.actor.conditions).toMatchObject([{ key: "bleedingOut" }]);
  });
});

test.each([
  ["all of it", { hp: 2 }, { gained: 6 }],
  ["what was missing", { hp: 7 }, { gained: 3, limit: "full" }],
  ["what the toll leaves", { hp: 5, toll: 3 }, { gained: 2, limit: "toll" }],
  ["1 HP for a bleeder", { hp: 0, conditions: ["bleedingOut"] }, { gained: 1, limit: "bleeding" }],
  ["nothing for the dead", { hp: -1, dead: true }, { gained: 0, limit: "dead" }],
])("a healing of 6 records that it gave %s", (_, state, healed) => {
  expect(fates(character(state), [heal(6)])[0].healed).toEqual(healed);
});

test.each(Object.keys(RULES))("a Cleric who heals himself with his last HP does not fall under %s", async (ruleSet) => {
  const actor = character({ type: "cleric", hp: 1, morality: 1 });
  const item = spell({ type: "miracle", effect: "healing", dice: 1, cost: 1 });
  const dice = { test: [15], effect: [4] };
  const { after, followUps } = await play("cast", { actor, item, targets: [actor], dice, ruleSet });
  expect([after.hero.counts.hp, followUps.hero]).toEqual([4, []]);
});

test.each(["deathbringer", "dangerAsDamage"])(
  "X1: a Deep Gash at −2 HP bleeds on but does not kill under %s",
  async (ruleSet) => {
    const actor = character({ hp: -2, conditions: ["deepGash"] });
    const { after, followUps } = await play("bloodLoss", { actor, dice: { test: [2], blood: [3] }, ruleSet });
    expect([after.hero.dead, after.hero.counts.hp, followUps.hero]).toEqual([false, -5, []]);
  },
);

const ACTIONS = await loadActions(RULES.deathbringer);

describe.each(Object.keys(RULES))("what follows from a condition under %s", (ruleSet) => {
  function afflicted(...keys) {
    const book = ledger(character({ hp: 0 }), ruleSet);
    for (const key of keys) book.set(key, [condition(key)]);
    return book;
  }
  const needsOf = (card) => ({
    needs: groundsOf(ACTIONS[card.action], { actor: "hero", choices: {}, facts: [{ value: {} }], ...card }, "hero"),
  });

  test("a fatal bleeding test lapses with the bleeding, gives back its Luck, and returns with it", () => {
    const book = afflicted("bleedingOut");
    book.set("test", [luck(1), { kind: "die" }], needsOf({ action: "bleed" }));
    book.set("bleedingOut", []);
    expect(book.actor).toMatchObject({ dead: false, counts: { luck: 1 } });
    book.set("bleedingOut", [condition("bleedingOut")]);
    expect(book.actor).toMatchObject({ dead: true, counts: { luck: 0 } });
  });

  test("waking lapses with the faint", () => {
    const book = afflicted("waking");
    const [{ id }] = book.actor.conditions;
    const card = { action: "wake", item: `Actor.hero.Item.${id}`, choices: { due: 12 } };
    book.set("wake", [{ kind: "cure", id }, { kind: "toOne" }], needsOf(card));
    expect(book.actor.counts.hp).toBe(1);
    book.set("waking", []);
    expect(book.actor.counts.hp).toBe(0);
  });

  test("of two wounds that bled on one card, only the undone one gives its blood back", async () => {
    const book = afflicted("lightGash", "deepGash");
    const dice = { test: [2], "0:blood": [1], "1:blood": [5] };
    const { rows } = await play("bloodLoss", { actor: book.actor, dice, ruleSet });
    const card = { action: "bloodLoss", facts: [{ value: { bleeds: book.actor.conditions } }] };
    book.set("round", effectsOn("hero", rows, {}), needsOf(card));
    expect(book.actor.counts.hp).toBe(-6);
    book.set("deepGash", []);
    expect(book.actor.counts.hp).toBe(-1);
  });
});
