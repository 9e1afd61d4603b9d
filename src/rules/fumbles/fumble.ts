import type { Striker } from "../combat/striker.ts";
import { chosenOption, type Draft } from "../engine/action.ts";
import { roll } from "../engine/dice.ts";
import { lookUp } from "../engine/roll-table.ts";
import { TABLES, type Mishandling } from "../sets/deathbringer/tables.ts";

const strays = (result: Mishandling) => result === "strays" || result === "straysHard";

/** Rolls on the fumble table. Only a `breakable` weapon is dropped or broken, which claws and fists are not. */
export function fumble({ row, dice, choices }: Draft, attacker: Striker & { breakable?: boolean }): void {
  const { id: actor, weapon, breakable } = attacker;
  const face = roll(dice, "fumble", 1, 20);
  const found = lookUp(TABLES.fumble, face);
  const range = weapon.range === "missile" ? "missile" : "melee";
  const feet = found.key === "dropped" && range === "melee" ? roll(dice, "feet", 1, 6) : 0;
  row.verdict = { key: "verdict.fumble" };
  row.lines.push(
    { key: `table.fumble.${found.key}.name`, sum: [["d20", face]] },
    { key: `fumble.${found.key}.${range}`, values: { feet } },
  );

  const options = found[range].filter((one) => breakable || strays(one));
  const result = chosenOption(choices, "fumbled", options, options[0]);
  if (!result) return;
  if (options.length > 1)
    row.offers.push({ kind: "choice", by: "gm", choice: "fumbled", options, words: "fumbled", now: result });
  const item = weapon.id;
  if (strays(result))
    row.effects.push({ actor, kind: "followUp", action: "strayShot", choices: { item, hard: result !== "strays" } });
  else row.effects.push({ actor, kind: "mark", item, what: result === "drops" ? "dropped" : "broken", to: 1 });
  if (result === "drops")
    row.offers.push({
      kind: "start",
      by: "actor",
      start: "pickUp",
      item,
      label: range === "melee" ? "pickUp" : "restring",
    });
}
