import type { Choices } from "../ledger/effect.ts";
import { castingOf } from "./casting.ts";
import type { Line } from "../engine/outcome.ts";
import type { Snapshot, Spell } from "../engine/snapshot.ts";

/** Each way in which a casting's figures are not what this caster and spell would usually have. */
export function departures(actor: Snapshot, spell: Spell, choices: Choices): Line[] {
  const cast = castingOf(actor, spell, choices);
  // A miracle asked for in one's own words has no effect of its own.
  const effect = spell.id ? null : choices.effect;
  const usual = castingOf(actor, spell, { effect, component: choices.component });
  const usualCost = castingOf(actor, spell, { ...choices, cost: null }).cost;
  const { hp } = actor.counts;
  const lines: (Line | false)[] = [
    cast.effect !== usual.effect && { key: "departure.effect", words: { usual: `effect.${usual.effect}` } },
    cast.effect !== "none" &&
      cast.dice !== usual.dice && { key: "departure.dice", values: { dice: cast.dice, usual: usual.dice } },
    cast.cost !== usualCost && { key: "departure.cost", values: { cost: cast.cost, usual: usualCost } },
    !actor.monster && !cast.cost && !usualCost && { key: "departure.free" },
    cast.cost > Math.max(0, hp) && { key: "departure.short", values: { cost: cast.cost } },
  ];
  return lines.filter((line) => line !== false);
}
