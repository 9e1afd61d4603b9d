import { ability } from "../characters/abilities.ts";
import { ruleOf } from "../conditions/condition-rules.ts";
import type { Figure } from "../engine/rule-set.ts";
import type { Condition, Gear, Snapshot } from "../engine/snapshot.ts";

/** How many of this item share one slot. */
export type PerSlot = (gear: Gear) => number;

/** Everyone has ten item slots, plus STR (G7). */
export const slotsOf = (actor: Snapshot): number => 10 + ability(actor, "str");

/** Small gear and bare hands take none, nor does what is dropped, destroyed or used up. */
export const takesSlot = (gear: Gear): boolean =>
  !gear.small && !gear.dropped && !gear.broken && gear.quantity > 0 && !(gear.type === "weapon" && gear.unarmed);

export const fillsSlot = (condition: Pick<Condition, "key">): boolean => !ruleOf(condition).benign;

/** An item or stack takes one slot. Items that pack several to a slot are counted singly, and share slots. */
export function slotsUsed(actor: Snapshot, perSlot: PerSlot = () => 1): number {
  let used = actor.conditions.filter(fillsSlot).length;
  for (const gear of actor.gear.filter(takesSlot)) used += perSlot(gear) > 1 ? gear.quantity / perSlot(gear) : 1;
  // Thirds do not add up exactly.
  return Math.ceil(Number(used.toFixed(6)));
}

/** The sheet's figure. Only characters count slots, and being over is only a notice. */
export function slotFigures(actor: Snapshot, perSlot?: PerSlot): Figure[] {
  if (actor.kind !== "character") return [];
  const [used, slots] = [slotsUsed(actor, perSlot), slotsOf(actor)];
  return [{ key: "slots", value: `${used}/${slots}`, alarm: used > slots }];
}
