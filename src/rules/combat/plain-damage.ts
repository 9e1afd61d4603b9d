import { chosenFlag, draft, type Action, type Situation } from "../engine/action.ts";
import { rollFormula } from "../engine/dice.ts";
import { isBlank, parseFormula, type Formula } from "../engine/formula.ts";
import { dealDamage, dealHealing, judgeDamage, victim, type Victim } from "./damage.ts";
import type { Snapshot } from "../engine/snapshot.ts";

const formulaIn = ({ choices }: Situation<Snapshot | null>) => parseFormula(String(choices.formula ?? ""));

/** Damage or `healing` from a `formula`, rolled once for all its targets. */
export const plainDamage: Action<Formula, Victim, Snapshot | null> = {
  refuse(situation) {
    const formula = formulaIn(situation);
    if (formula && !isBlank(formula)) return undefined;
    return { key: "refuse.plainFormula", values: { formula: String(situation.choices.formula ?? "") }, final: true };
  },
  facts: (situation) => formulaIn(situation)!,
  target: victim,
  places: ({ targets }) => (targets.length ? targets : [null]),
  run(input) {
    const healing = chosenFlag(input.choices, "healing");
    const sum = rollFormula(input.dice, "amount", input.facts);
    const rows = input.targets.map((to, place) => {
      const blow = draft(input, String(place), to);
      if (healing) dealHealing(blow, sum, to);
      else judgeDamage(blow, dealDamage(blow, { sum, to, from: String(input.choices.from ?? "") }));
      blow.row.offers.push({ kind: "aim", by: to ? "gm" : "actor", aim: place });
      return blow.row;
    });
    return { title: { key: healing ? "title.healing" : "title.damage" }, rows };
  },
};
