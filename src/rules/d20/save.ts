import { choiceOf, chosenFlag, toggle, type Draft } from "../engine/action.ts";
import { dealDamage, judgeDamage, victim, type Blow, type Victim } from "../combat/damage.ts";
import { total } from "../engine/outcome.ts";
import type { Rules } from "../engine/rule-set.ts";
import { ABILITIES, type Ability, type Snapshot } from "../engine/snapshot.ts";
import { judge, saver, takeTest, type Result, type Tester } from "./tn-test.ts";

/** A target who may have to make any of the six saves. */
export interface Saving extends Victim, Omit<Tester, "terms"> {
  /** The bonus for each ability. */
  saves: number[];
}

export function saving(target: Snapshot, magic = false): Saving {
  const { terms: _, ...rest } = saver(target, "wis");
  return { ...rest, ...victim(target), saves: ABILITIES.map((ability) => total(saver(target, ability, magic).terms)) };
}

export function saveOf(target: Saving, ability: Ability): Tester {
  const bonus = target.saves[ABILITIES.indexOf(ability)]!;
  return { ...target, terms: bonus ? [["save", bonus]] : [] };
}

/** Whether the row's target has rolled yet. A player clicks for their own dice; a monster needs no asking. */
export function answered({ row, choices }: Draft, from: Tester, label = "save"): boolean {
  const choice = choiceOf("target", "roll");
  if (!from.lucky || chosenFlag(choices, choice)) return true;
  row.verdict = { key: "verdict.toRoll" };
  row.offers.push({ kind: "choice", by: "target", choice, to: true, label });
  return false;
}

/** The usual save against damage: all or nothing (D24). Says whether it failed. */
export function saveOrSuffer(draft: Draft, from: Tester, tn: number, blow: (result: Result) => Blow): boolean {
  const result = takeTest(draft, from, tn);
  judge(draft, result);
  if (!result.passed) judgeDamage(draft, dealDamage(draft, blow(result)));
  return !result.passed;
}

/** Whether a failed save deals its margin in place of the dice. */
export const dealsMargin = (rules: Rules): boolean => rules.saveOrSuffer !== saveOrSuffer;

/** The row's target saves from the card, unless the GM waives it. Says whether the effect has got through. */
export function getsThrough(draft: Draft, rules: Rules, from: Tester, tn: number, blow?: () => Blow): boolean {
  if (toggle(draft, "gm", "noSave")) {
    if (blow) judgeDamage(draft, dealDamage(draft, blow()));
    return true;
  }
  if (!answered(draft, from)) return false;
  if (blow) return rules.saveOrSuffer(draft, from, tn, blow);
  const result = takeTest(draft, from, tn);
  judge(draft, result);
  return !result.passed;
}
