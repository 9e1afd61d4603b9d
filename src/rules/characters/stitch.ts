import { draft, type Action, type Situation } from "../engine/action.ts";
import { refuseHelpless } from "../combat/attack.ts";
import { conditionOn } from "../conditions/condition-rules.ts";
import { chance } from "../d20/d20.ts";
import { rollTerm } from "../engine/dice.ts";
import { tick } from "../engine/field.ts";
import { isExpert } from "../items/gear.ts";
import { dealHealing } from "../combat/damage.ts";
import { who, type Who } from "../engine/snapshot.ts";
import { judge, saver, takeTest, testFields, testOf, type Tester } from "../d20/tn-test.ts";
import { warnIfUnhurt } from "./fighter.ts";
import { giveCondition } from "../conditions/give-condition.ts";

const STITCHING_TN = 5;

const patientIn = ({ actor, targets }: Situation) => targets[0] ?? actor;

function facts({ actor, choices }: Situation): Tester {
  return { ...saver(actor, "int"), ...(choices.specialty && isExpert(actor) && { advantage: true }) };
}

/** A physician's one try on their target, or on themself (D27). */
export const stitch: Action<Tester, Who> = {
  page: "rest",
  refuse(situation) {
    const { actor } = situation;
    const patient = patientIn(situation);
    const values = { name: patient.name };
    if (patient.dead) return { key: "refuse.dead", values, final: true };
    if (!actor.physician && !actor.monster) return { key: "refuse.notPhysician", values: { name: actor.name } };
    if (conditionOn(patient, "stitched")) return { key: "refuse.stitched", values };
    // A monster's HP is never given away (X3).
    return refuseHelpless(situation) ?? (patient.monster ? undefined : warnIfUnhurt(patient));
  },
  facts,
  target: who,
  places: (situation) => [patientIn(situation)],
  fields: (situation) => [
    ...testFields(facts(situation), STITCHING_TN, situation.choices),
    ...(isExpert(situation.actor) ? [tick("specialty")] : []),
  ],
  odds: ({ facts, choices }) => [chance(testOf(facts, STITCHING_TN, choices))],
  run(input) {
    const patient = input.targets[0]!;
    const test = draft(input, "main", patient.id === input.facts.id ? null : patient);
    const result = takeTest(test, input.facts, STITCHING_TN);
    judge(test, result);
    if (result.passed) {
      dealHealing(test, [rollTerm(test.dice, "healing", 1, 6)], patient);
      test.row.effects.push({ actor: patient.id, kind: "cure", occasion: "stitching" });
    }
    test.row.effects.push(giveCondition(patient.id, "stitched", { cost: true }));
    return { title: { key: "move.stitch" }, rows: [test.row] };
  },
};
