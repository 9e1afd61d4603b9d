import { draft, type Action } from "../engine/action.ts";
import { abilityIn, abilityTest } from "../d20/ability-test.ts";
import { refuseHelpless } from "../combat/attack.ts";
import { chance } from "../d20/d20.ts";
import { pick } from "../engine/field.ts";
import { ABILITIES } from "../engine/snapshot.ts";
import { judge, takeTest, testOf, type Tester } from "../d20/tn-test.ts";
import { giveCondition } from "../conditions/give-condition.ts";

const USUAL_TN = 10;

/** A test whose result carries into the next one (D4). */
export const stunt: Action<Tester> = {
  page: "tests",
  refuse: refuseHelpless,
  facts: abilityTest.facts,
  fields: (situation) => [
    pick("ability", ABILITIES, abilityIn(situation.choices), "abilityName"),
    ...abilityTest.fields!({ ...situation, choices: { tn: USUAL_TN, ...situation.choices } }).filter(
      ({ name }) => name !== "magic",
    ),
  ],
  odds: ({ facts, choices }) => [chance(testOf(facts, USUAL_TN, choices))],
  run(input) {
    const test = draft(input);
    const result = takeTest(test, input.facts, USUAL_TN);
    const key = result.passed ? "stuntWon" : "stuntLost";
    judge(test, result);
    test.row.lines.push({ key: `condition.${key}.text` });
    test.row.effects.push(giveCondition(input.facts.id, key, { cost: true }));
    return { title: { key: "move.stunt" }, rows: [test.row] };
  },
};
