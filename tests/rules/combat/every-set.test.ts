import { describe, expect, test } from "vitest";
import { character, monster, play, RULES, weapon } from "../kit.ts";

const blade = weapon({
  traits: [
    { name: "", when: "critical", text: "Guts a foe" },
    { name: "", when: "fumble", text: "Guts a friend" },
  ],
});
const actor = character({ type: "cleric", str: 1, gear: [blade] });

/** The attacker's d20 shows this face, and every other die a 2. */
const swing = (ruleSet, face, targets) =>
  play("attack", {
    ruleSet,
    actor,
    item: blade,
    targets,
    dice: (name, count) => Array(count).fill(/:(test|attack)$/.test(name) ? face : 2),
  });

const texts = ({ row }) => row.lines.flatMap(({ key, values }) => (key === "line.text" ? [values.text] : []));

describe.each([
  // 9 + 1 STR, for 2 + 1.
  ["deathbringer", 20, 1, { key: "verdict.reachFor", values: { reach: 10, amount: 3 } }],
  // 9 is two under 10 + 1 STR.
  ["killingInTheName", 1, 20, { key: "killing.beatsFor", values: { beats: 2, amount: 3 } }],
  // 9 + 1 STR + the weapon's 2.
  ["dangerAsDamage", 20, 1, { key: "danger.rolled", values: { total: 12 } }],
])("under %s", (ruleSet, critical, fumble, reached) => {
  test.each([[[monster()]], [[]]])("X2: a magic weapon tells of its critical and its fumble alone", async (targets) => {
    const told = await Promise.all([critical, fumble, 9].map((face) => swing(ruleSet, face, targets)));
    expect(told.map(texts)).toEqual([["Guts a foe"], ["Guts a friend"], []]);
  });

  test("an attack on no one shows what it reached, and can be aimed afterwards", async () => {
    const { row } = await swing(ruleSet, 9, []);
    expect(row.verdict).toEqual(reached);
    expect(row.offers).toContainEqual({ kind: "aim", by: "actor", aim: 0 });
    expect(row.effects).toEqual([]);
  });
});

test("with no target, the odds follow a typed TN or AC", () => {
  const odds = (id, choices) => RULES[id].odds(RULES[id].attacker(actor, blade), null, choices);
  expect(Object.keys(RULES).map((id) => odds(id, {}))).toEqual([null, null, null]);
  // 14 to 20, and 1 to 7.
  expect(odds("deathbringer", { tn: 15 })).toBeCloseTo(7 / 20);
  expect(odds("killingInTheName", { armorClass: 4 })).toBeCloseTo(7 / 20);
});
