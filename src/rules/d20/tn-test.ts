import { ability, added, clamp } from "../characters/abilities.ts";
import { choiceOf, chosenFlag, chosenNumber, ownerOf, toggle, type Draft } from "../engine/action.ts";
import { conditionWith, ruleOf } from "../conditions/condition-rules.ts";
import { diceFor, keptDie, passes, reached, TN_STEP } from "./d20.ts";
import type { Test } from "../engine/dice.ts";
import type { Choices } from "../ledger/effect.ts";
import { number, pick, tick, type Field } from "../engine/field.ts";
import { person, spendLuck, withdrawLuck, type Person } from "./luck.ts";
import { total, type Term } from "../engine/outcome.ts";
import type { Ability, Snapshot } from "../engine/snapshot.ts";

/** What someone brings to a d20 roll. What does not apply is left out, to keep cards small. */
export interface Tester extends Person {
  terms: Term[];
  /** From conditions, and may be unticked for one roll (G7). */
  penalty?: number;
  advantage?: boolean;
  disadvantage?: boolean;
  skilled?: boolean;
  stunt?: { id: string; worth: number };
}

export function tester(actor: Snapshot, terms: Term[]): Tester {
  const stunt = conditionWith(actor, "stunt");
  const penalty = added(actor, "tests");
  const from: Tester = Object.assign(person(actor), { terms: terms.filter(([, value]) => value !== 0) });
  if (penalty) from.penalty = penalty;
  if (conditionWith(actor, "disadvantage")) from.disadvantage = true;
  if (stunt) from.stunt = { id: stunt.id, worth: ruleOf(stunt).stunt! };
  return from;
}

export const abilityTerm = (actor: Snapshot, which: Ability): Term => [
  actor.monster ? "save" : which,
  ability(actor, which),
];

/** Magic Users and Clerics get +5 against magic (D24). */
export const magicBonus = ({ type }: Snapshot): number => (type === "magicUser" || type === "cleric" ? TN_STEP : 0);

export const saver = (actor: Snapshot, which: Ability, magic = false): Tester =>
  tester(actor, [abilityTerm(actor, which), ["caster", magic ? magicBonus(actor) : 0]]);

/** The dialog's names for the dice levels −1 to 2. */
export const EDGES = ["disadvantage", "normal", "advantage", "triple"] as const;

/** D4, unless the dialog has set it outright. */
export function diceLevel(from: Pick<Tester, "advantage" | "disadvantage" | "stunt">, choices: Choices): number {
  if (choices.edge) return clamp(EDGES.findIndex((edge) => edge === choices.edge) - 1, -1, 2);
  const stunt = from.stunt?.worth ?? 0;
  const up = Number(Boolean(from.advantage || choices.advantage)) + Number(stunt > 0);
  return up - Number(Boolean(from.disadvantage || choices.disadvantage) || stunt < 0);
}

export function bonusTerms(from: Tester, choices: Choices): Term[] {
  const terms = [...from.terms];
  if (from.penalty && chosenFlag(choices, "penalty", true)) terms.push(["conditions", from.penalty]);
  if (choices.modifier) terms.push(["modifier", chosenNumber(choices, "modifier", 0)]);
  return terms;
}

/** Cover raises the TN a step, and skill lowers it one (D2). */
export function testOf(from: Tester, usualTn: number | null, choices: Choices): Test {
  const tn = chosenNumber(choices, "tn", usualTn);
  return {
    level: diceLevel(from, choices),
    bonus: total(bonusTerms(from, choices)),
    tn: tn === null ? null : tn + (choices.cover ? TN_STEP : 0),
    skilled: chosenFlag(choices, "skilled", from.skilled),
  };
}

/** The dialog's choices for any d20 roll. */
export function rollFields(from: Tester, choices: Choices): Field[] {
  return [
    pick("edge", EDGES, EDGES[diceLevel(from, choices) + 1]),
    number("modifier", 0),
    tick("skilled", from.skilled),
    ...(from.penalty ? [tick("penalty", true)] : []),
  ];
}

export function testFields(from: Tester, tn: number | null, choices: Choices): Field[] {
  return [{ name: "tn", kind: "number", initial: tn, secret: true }, ...rollFields(from, choices), tick("cover")];
}

/** Rolls the d20s, using up any stunt (D4). */
export function rollD20({ row, dice }: Draft, from: Tester, test: Test, name = "test") {
  const faces = dice(name, diceFor(test.level), 20, test);
  if (from.stunt) row.effects.push({ actor: from.id, kind: "cure", id: from.stunt.id, cost: true });
  return { natural: keptDie(faces, test), faces: faces.length > 1 ? faces : undefined };
}

export interface Result {
  natural: number;
  /** The TN that it would have met, skill counted. */
  reach: number;
  /** Null with no TN. */
  passed: boolean | null;
}

/** A whole roll-over test: its dice, lines, Luck and the GM's rulings. */
export function takeTest(draft: Draft, from: Tester, usualTn: number | null, called = "tn"): Result {
  const { row, choices } = draft;
  const test = testOf(from, usualTn, choices);
  const { natural, faces } = rollD20(draft, from, test, ownerOf(draft, from) === "target" ? "save" : "test");
  const luck = natural === 1 || natural === 20 ? 0 : spendLuck(draft, from, "luck");

  const sum: Term[] = [["d20", natural], ...bonusTerms(from, choices)];
  if (luck) sum.push(["luck", luck]);
  row.lines.push({ key: "line.roll", sum, faces });
  if (test.tn !== null) {
    const values = { tn: test.tn, need: test.tn - TN_STEP };
    row.lines.push({ key: `line.${called}${test.skilled ? "Skilled" : ""}`, values, secret: "tn" });
  }
  row.offers.push({ kind: "choice", by: "gm", choice: "tn", ask: "number", now: chosenNumber(choices, "tn", usualTn) });
  toggle(draft, "gm", "skilled", from.skilled);
  const passed = passes(test, natural, luck);
  if (passed) withdrawLuck(row, choiceOf(ownerOf(draft, from), "luck"));
  return { natural, reach: total(sum) + (test.skilled ? TN_STEP : 0), passed };
}

/** The plain verdict on a test. */
export function judge({ row }: Draft, { natural, reach, passed }: Result): void {
  const tn = reached(reach);
  if (passed === null) row.verdict = { key: tn ? "verdict.reached" : "verdict.reachedNothing", values: { tn } };
  else if (natural === 20) row.verdict = { key: "verdict.criticalSuccess" };
  else if (natural === 1) row.verdict = { key: "verdict.criticalFailure" };
  else row.verdict = { key: passed ? "verdict.success" : "verdict.failure" };
  if (passed) row.tone = "good";
}
