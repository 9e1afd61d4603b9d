import { choiceOf, chosenOption, ownerOf, type Draft } from "../../engine/action.ts";
import type { Who } from "../../engine/snapshot.ts";
import { CONDITIONS, HINDRANCE } from "./conditions.ts";
import { giveCondition } from "../../conditions/give-condition.ts";

export const FORCED = Object.keys(CONDITIONS).filter((key) => key !== "shaken");
const LONGEST_NAME = 100;

/** A natural 20 forces a condition, won or lost (G6). A typed one takes the place of a picked one. */
export function forceCondition(draft: Draft, from: Who, on: Who): void {
  const { row, choices } = draft;
  const by = ownerOf(draft, from);
  const [pickChoice, typeChoice] = [choiceOf(by, "forced"), choiceOf(by, "forcedName")];
  const name = [...String(choices[typeChoice] ?? "").trim()].slice(0, LONGEST_NAME).join("");
  const key = name ? null : chosenOption(choices, pickChoice, FORCED, null);
  const values = { name: from.name, other: on.name };

  if (!name)
    row.offers.push({
      kind: "choice",
      by,
      choice: pickChoice,
      options: FORCED,
      words: "forced",
      now: key,
      label: "forced",
    });
  row.offers.push({ kind: "choice", by, choice: typeChoice, ask: "text", now: name, label: "forcedName" });
  if (name) row.lines.push({ key: "danger.forced", values: { ...values, condition: name } });
  else if (key) row.lines.push({ key: "danger.forced", values, words: { condition: `condition.${key}.name` } });
  else return void row.lines.push({ key: "danger.mayForce", values });

  const condition = key ? { key } : { key: "", name, modifiers: HINDRANCE };
  row.effects.push(giveCondition(on.id, condition, { stacks: true }));
}
