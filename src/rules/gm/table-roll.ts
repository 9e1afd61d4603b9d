import { chosenNumber, draft, type Action } from "../engine/action.ts";
import { rollTerm } from "../engine/dice.ts";
import type { Choices } from "../ledger/effect.ts";
import { total, type Term } from "../engine/outcome.ts";
import { lookUp } from "../engine/roll-table.ts";
import { TABLES } from "./tables.ts";

/** 2d6 on one of the GM's tables. A total past either end reads as that end (D30). */
export const tableRoll = (
  id: "reaction" | "morale" | "battle",
  usualModifier: (choices: Choices) => number = () => 0,
): Action<null, never, null> => ({
  facts: () => null,
  run(input) {
    const { row, dice, choices } = draft(input);
    const modifier = chosenNumber(choices, "modifier", usualModifier(choices));
    const sum: Term[] = [rollTerm(dice, id, 2, 6)];
    if (modifier) sum.push(["modifier", modifier]);
    const { key } = lookUp(TABLES[id], total(sum));
    row.verdict = { key: `table.${id}.${key}.name` };
    row.lines.push({ key: "line.roll", sum }, { key: `table.${id}.${key}.text` });
    row.offers.push({
      kind: "choice",
      by: "gm",
      choice: "modifier",
      ask: "number",
      now: modifier,
      label: "tableModifier",
    });
    return { title: { key: `table.${id}.name` }, rows: [row] };
  },
});
