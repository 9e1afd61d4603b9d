import { chosenFlag, draft, type Action } from "../engine/action.ts";
import { burialSteps } from "../characters/burial.ts";
import { who, type Who } from "../engine/snapshot.ts";
import { saver, takeTest, type Tester } from "../d20/tn-test.ts";

const HEART_ATTACK_TN = 20;

/** Comes up whenever a character dies, and lapses if Luck, a shield or an undo answers the blow. */
export const death: Action<Who & { pastSurgery?: boolean }> = {
  automatic: true,
  page: "injury",
  facts: ({ actor }) => ({ ...who(actor), ...(actor.counts.hp > 0 && { pastSurgery: true }) }),
  run(input) {
    const { row, choices } = draft(input);
    const { name, pastSurgery } = input.facts;
    row.verdict = { key: "verdict.dead", values: { name } };
    row.tone = "harm";
    const buried = chosenFlag(choices, "buried");
    row.lines.push({ key: buried ? "line.buried" : pastSurgery ? "line.unconfirmed" : "line.notFinal" });
    const [mourned, replaced] = [chosenFlag(choices, "mourned"), chosenFlag(choices, "replaced")];
    for (const command of burialSteps({ buried, mourned, replaced, operable: !pastSurgery }))
      row.offers.push({ kind: "command", by: "gm", command });
    return { title: { key: "title.death" }, rows: [row] };
  },
};

/** Too much stress calls for a save against death (D28). */
export const heartAttack: Action<Tester> = {
  automatic: true,
  page: "stress",
  facts: ({ actor }) => saver(actor, "con"),
  run(input) {
    const test = draft(input);
    const { passed } = takeTest(test, input.facts, HEART_ATTACK_TN);
    test.row.verdict = { key: passed ? "verdict.holdsOn" : "verdict.heartStops" };
    test.row.tone = passed ? "good" : "harm";
    if (!passed) test.row.effects.push({ actor: input.facts.id, kind: "die", from: "DB.title.heartAttack" });
    return { title: { key: "title.heartAttack" }, rows: [test.row] };
  },
};
