import { chosenNumber, draft } from "../engine/action.ts";
import { rollTerm } from "../engine/dice.ts";
import type { Choices } from "../ledger/effect.ts";
import { total, type Term } from "../engine/outcome.ts";
import { lookUp } from "../engine/roll-table.ts";
import { TABLES } from "./tables.ts";
import { icon } from "../engine/icon.ts";
import { number } from "../engine/field.ts";
import { gmAction, type GmAction, type GmControls } from "./gm-action.ts";

/** 2d6 on one of the GM's tables. A total past either end reads as that end (D30). */
export const tableRoll = (
  id: "reaction" | "morale" | "battle",
  controls: GmControls,
  usualModifier: (choices: Choices) => number = () => 0,
): GmAction<null> =>
  gmAction({
    ...controls,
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

const choices = [number("modifier", 0, -12, 12)];

export const reaction = tableRoll("reaction", {
  choices,
  tool: { section: "strangers", fields: ["modifier"], buttons: [{}, { command: "morale" }] },
  macros: [{ slug: "reaction", icon: icon("conversation") }],
});

export const morale = tableRoll("morale", { choices, macros: [{ slug: "morale", icon: icon("flying-flag") }] });
