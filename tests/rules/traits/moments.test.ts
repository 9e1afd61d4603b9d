import { describe, expect, test } from "vitest";
import { endsOn } from "../../../src/rules/conditions/condition-rules.ts";
import { timedFields, timingOf } from "../../../src/rules/conditions/timing.ts";
import { isBoon, traitAction } from "../../../src/rules/traits/action.ts";
import { cardsDue } from "../../../src/rules/traits/moments.ts";
import { character, monster, play } from "../kit.ts";

const harms = { name: "", when: "round", results: [{ do: "damage", amount: "1" }] };
const keys = ({ conditions }) => conditions.map(({ key }) => key);

async function useOn(victim, results, ruleSet = "deathbringer") {
  const actor = monster({ traits: [{ name: "Sting", when: "used", results }] });
  return (await play("trait", { actor, targets: [victim], choices: { source: "own" }, ruleSet })).after.hero ?? victim;
}

test("a wound that is also given harm each round still bleeds", () => {
  const actor = character({ conditions: [{ id: "wound", key: "bleedingOut", traits: [harms] }] });
  expect(cardsDue(actor, "round").map(({ action }) => action)).toEqual(["bleed", "trait"]);
});

test("a condition's card for a round stands only while its bearer has that condition", () => {
  const card = { actor: "hero", facts: { ofCondition: true, traits: [{ ...harms, source: "fire" }] }, targets: [] };
  expect([traitAction.grounds(card, "hero"), traitAction.grounds(card, "foe")]).toEqual([["fire"], undefined]);
});

test.each([
  [{ do: "death", kind: "poison" }],
  [{ do: "condition", condition: "poisoned" }],
  [{ do: "condition", condition: "asleep", kind: "poison" }],
  [{ do: "drain", what: "str", amount: "1", kind: "poison" }],
])("immunity to poison stops %j, and nothing else that comes with it", async (result) => {
  const immune = character({ traits: [{ name: "", when: "always", results: [{ do: "immune", to: ["poison"] }] }] });
  const after = await useOn(immune, [result, { do: "condition", condition: "grabbed" }]);
  expect([after.dead, keys(after)]).toEqual([false, ["grabbed"]]);
});

describe("prone", () => {
  const trip = [{ do: "condition", condition: "prone" }];

  test("takes the place of being knocked down, and standing up ends it", async () => {
    const actor = await useOn(character({ conditions: ["knockedDown"] }), trip, "killingInTheName");
    expect(keys(actor)).toEqual(["prone"]);
    expect(keys((await play("standUp", { actor, ruleSet: "killingInTheName" })).after.hero)).toEqual([]);
  });

  test("is no help to give oneself", () => expect(isBoon({ results: trip })).toBe(false));
});

test.each([
  ["paralysed", 18, true, true],
  ["frightened", 600, false, true],
  ["poisoned", 3 * 86_400, false, false],
  ["poisoned", null, false, true],
])("%s with %s seconds left: a fight's end ends it (%s), and a rest (%s)", (key, until, combat, rest) => {
  expect(["combat", "rest"].map((occasion) => endsOn({ key, until }, occasion, 0))).toEqual([combat, rest]);
});

test.each([
  { unit: "rounds", count: 3 },
  { unit: "minutes", count: 1 },
  { unit: "days", count: 2 },
  { unit: "fight" },
  { unit: "save", save: { ability: "dex", tn: 12 } },
])("a condition set to last %j reads as that, and keeps its harm", (timing) => {
  const fields = timedFields(timing, [harms], 500);
  expect([timingOf(fields, 500), fields.traits[0]]).toEqual([timing, harms]);
});
