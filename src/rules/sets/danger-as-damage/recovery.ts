import { ownerOf, type Draft } from "../../engine/action.ts";
import { ruleOf } from "../../conditions/condition-rules.ts";
import type { RestRules } from "../../engine/rule-set.ts";
import { fillsSlot } from "../../items/slots.ts";
import type { Condition, Who } from "../../engine/snapshot.ts";

/** A snapshot will do, though a card need store no more than this. */
export interface Sleeper extends Who {
  conditions: Pick<Condition, "id" | "key" | "name">[];
}

/** Neither permanent, nor one that ends in a way of its own. */
const restsAway = (condition: Pick<Condition, "key">): boolean =>
  fillsSlot(condition) && !ruleOf(condition).permanent && !ruleOf(condition).endsWith;

/** Rest clears shaken, and one other condition a day: the first listed, unless the player picks another (G8). */
export function recover(rest: Draft, sleeper: Sleeper, days = 1): void {
  const { row, choices } = rest;
  const clear = ({ id, key, name = "" }: Sleeper["conditions"][number]) => {
    row.effects.push({ actor: sleeper.id, kind: "cure", id });
    const words = { condition: `condition.${key}.name` };
    row.lines.push({ key: "danger.recovers", ...(key ? { words } : { values: { condition: name } }) });
  };
  sleeper.conditions.filter(({ key }) => key === "shaken").forEach(clear);

  let left = sleeper.conditions.filter(restsAway);
  const mustChoose = left.length > days;
  for (let day = 1; day <= days && left.length; day++) {
    const choice = `recover${day}`;
    const cured = left.find(({ id }) => id === choices[choice]) ?? left[0]!;
    const options = left.map(({ id, key, name }) => ({ id, name: name ?? key }));
    if (mustChoose)
      row.offers.push({ kind: "choice", by: ownerOf(rest, sleeper), choice, options, now: cured.id, label: "recover" });
    clear(cured);
    left = left.filter((condition) => condition !== cured);
  }
}

export const rest: RestRules<Sleeper> = {
  sleeper: ({ id, name, conditions }) => ({
    id,
    name,
    conditions: conditions.map(({ id, key, name }) => ({ id, key, name })),
  }),
  daysNeeded: ({ conditions }) => conditions.filter(restsAway).length,
  recover,
};
