import type { Refusal } from "../engine/action.ts";
import type { Armor, Gear, Snapshot, Weapon } from "../engine/snapshot.ts";

export const usable = (gear: Gear): boolean => gear.quantity > 0 && !gear.broken && !gear.dropped;

export const inUse = (gear: Gear): boolean => gear.equipped > 0 && usable(gear);

/** Some weapons serve only certain types of character. */
export function refuseWielder({ type, name }: Snapshot, gear?: Gear): Refusal | undefined {
  if (!type || gear?.type !== "weapon" || !gear.onlyFor || gear.onlyFor.includes(type)) return undefined;
  return { key: "goods.refuse.wielder", values: { name, item: gear.name } };
}

export const plainDefense = (armor: Armor): number => armor.defense + armor.magic;

/** Only the best piece in each slot counts (D10). */
export function worn(actor: Snapshot, slot: Armor["slot"], worth = plainDefense): Armor | undefined {
  let best: Armor | undefined;
  for (const gear of actor.gear)
    if (gear.type === "armor" && gear.slot === slot && inUse(gear) && (!best || worth(gear) > worth(best))) best = gear;
  return best;
}

export const wearsArmor = (actor: Snapshot): boolean => actor.gear.some((gear) => gear.type === "armor" && inUse(gear));

export function wearsBodyArmor(actor: Snapshot, ...weights: Armor["weight"][]): boolean {
  return actor.gear.some(
    (gear) => gear.type === "armor" && gear.slot === "body" && inUse(gear) && weights.includes(gear.weight),
  );
}

/** A Specialist's features work only in Light armor or less (D13). */
export const isExpert = (actor: Snapshot): boolean =>
  actor.type === "specialist" && !wearsBodyArmor(actor, "medium", "heavy");

export const ammunitionFor = (actor: Snapshot, weapon: Weapon): Gear[] =>
  weapon.ammunition ? actor.gear.filter((gear) => gear.slug === weapon.ammunition && usable(gear)) : [];

export const shotsLeft = (actor: Snapshot, weapon: Weapon): number =>
  ammunitionFor(actor, weapon).reduce((sum, gear) => sum + gear.quantity, 0);

/** A Fighter's bare hands deal d4. */
export const damageFormula = (actor: Snapshot, weapon: Weapon): string =>
  weapon.unarmed && actor.type === "fighter" ? "1d4" : weapon.damage;

export const isStrangePotion = (gear: Gear): boolean =>
  gear.type === "gear" && Boolean(gear.potion && gear.unidentified) && usable(gear);
