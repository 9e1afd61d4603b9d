import { choiceOf, chosenNumber, draft, ownerOf, toggle, type Action, type Draft } from "../../engine/action.ts";
import { abilityIn, abilityTest } from "../../d20/ability-test.ts";
import { TN_STEP } from "../../d20/d20.ts";
import type { Choices } from "../../ledger/effect.ts";
import { dealDamage, judgeDamage, victim, type Blow, type Victim } from "../../combat/damage.ts";
import { withdrawLuck } from "../../d20/luck.ts";
import { total } from "../../engine/outcome.ts";
import type { Result, Tester } from "../../d20/tn-test.ts";
import { addLuck, chanceOfWinning, contest, fixedStance, rollStance, stanceOf } from "./contest.ts";

const hazard = (tn: number, choices: Choices) =>
  fixedStance([["", chosenNumber(choices, "tn", tn) + (choices.cover ? TN_STEP : 0)]]);

/** A save against damage, where the difference replaces the dice. Only the totals count. Says whether it failed. */
export function saveOrSuffer(save: Draft, from: Tester, tn: number, blow: (result: Result) => Blow): boolean {
  const { row, choices } = save;
  const name = ownerOf(save, from) === "target" ? "save" : "test";
  const { one, other, margin } = contest(save, stanceOf(from, choices), hazard(tn, choices), name);
  row.lines.push({ key: "line.roll", sum: one.sum, faces: one.faces });
  row.lines.push(
    other.sum.length > 1
      ? { key: "danger.tiedDc", sum: other.sum, secret: "tn" }
      : { key: "danger.dc", values: { tn: total(other.sum) }, secret: "tn" },
  );
  row.offers.push({
    kind: "choice",
    by: "gm",
    choice: "tn",
    ask: "number",
    now: chosenNumber(choices, "tn", tn),
    label: "dc",
  });
  toggle(save, "gm", "skilled", from.skilled);
  if (margin > 0) {
    withdrawLuck(row, choiceOf(ownerOf(save, from), "luck"));
    row.verdict = { key: "danger.unharmed" };
    row.tone = "good";
    return false;
  }
  const harm = blow({ natural: one.natural, reach: total(one.sum), passed: false });
  judgeDamage(save, dealDamage(save, { ...harm, sum: [["margin", -margin]] }));
  return true;
}

function awaitDc(test: Draft, from: Tester): void {
  const stance = stanceOf(from, test.choices);
  const rolled = rollStance(test, stance, "test");
  addLuck(test, stance, rolled);
  test.row.verdict = { key: "danger.rolled", values: { total: total(rolled.sum) } };
  test.row.lines.push({ key: "line.roll", sum: rolled.sum, faces: rolled.faces }, { key: "danger.awaitsDc" });
  test.row.offers.push({ kind: "choice", by: "gm", choice: "tn", ask: "number", now: null, label: "dc", urgent: true });
}

/** A test of an `ability` against the DC in `tn`. With no DC, the card waits for the GM to give one. */
export const danger: Action<Tester & Victim> = {
  page: "danger",
  facts: (situation) => ({ ...abilityTest.facts(situation), ...victim(situation.actor) }),
  fields: (situation) =>
    abilityTest.fields!(situation).map((field) => (field.name === "tn" ? { ...field, label: "dc" } : field)),
  odds({ facts, choices }) {
    const tn = chosenNumber(choices, "tn", null);
    return tn === null ? [] : [chanceOfWinning(stanceOf(facts, choices), hazard(tn, choices))];
  },
  run(input) {
    const { facts } = input;
    const test = draft(input);
    const tn = chosenNumber(test.choices, "tn", null);
    if (tn === null) awaitDc(test, facts);
    else saveOrSuffer(test, facts, tn, () => ({ sum: [], to: facts, from: "DB.danger.peril" }));
    const words = { ability: `ability.${abilityIn(input.choices)}.name` };
    return { title: { key: "title.danger", words }, rows: [test.row] };
  },
};
