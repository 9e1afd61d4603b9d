import type { Change } from "./effect.ts";
import { countGear, newId, record, type Landing } from "./landing.ts";
import type { Gear, GearCounter } from "./snapshot.ts";

/** Only goods that are alike in all but number stack. Weapons and armor never join one another. */
export const areAlike = (one: Gear, other: Gear): boolean =>
  Boolean(one.likeness) &&
  one.likeness === other.likeness &&
  one.broken === other.broken &&
  one.dropped === other.dropped;

/** A card that has landed `before` puts its goods where it did then, whatever has been edited since. */
function stackFor({ actor }: Landing, gear: Gear, before: readonly Change[]): Gear | undefined {
  const joined = before.find((change) => change.kind === "gearCount" && change.what === "quantity" && change.by > 0);
  const stack = joined && actor.gear.find(({ id }) => "item" in joined && id === joined.item);
  if (stack || before.some((change) => change.kind === "gear" && change.held)) return stack;
  return actor.gear.find((held) => areAlike(held, gear));
}

export function gainGear(landing: Landing, gear: Gear, before: readonly Change[] = []): void {
  const stack = stackFor(landing, gear, before);
  if (stack) countGear(landing, stack, "quantity", gear.quantity);
  else record(landing, { kind: "gear", thing: { ...gear, id: newId(landing, gear.slug) }, held: true });
}

function splitOff(landing: Landing, stack: Gear, part: Partial<Gear> & { quantity: number }): void {
  const thing = { ...stack, ...part, id: newId(landing, stack.id), copyOf: stack.id } as Gear;
  countGear(landing, stack, "quantity", -part.quantity);
  record(landing, { kind: "gear", thing, held: true });
}

/**
 * Breaks, wears, loads or fires one item of a stack. Whichever part stays in use keeps the id that cards and macros
 * know. A stack is dropped whole, since it fills one slot.
 */
export function markOne(landing: Landing, gear: Gear, what: GearCounter, by: number): void {
  if (by && gear.quantity > 1) {
    if (what === "broken" && by > 0) return splitOff(landing, gear, { quantity: 1, broken: 1 });
    if (what === "wear") splitOff(landing, gear, { quantity: gear.quantity - 1, equipped: 0 });
    if (what === "unloaded") splitOff(landing, gear, { quantity: gear.quantity - 1 });
  }
  countGear(landing, gear, what, by);
}
