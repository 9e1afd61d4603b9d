import { inUse } from "../items/gear.ts";
import type { Snapshot, Weapon } from "../engine/snapshot.ts";

/** A monster's bonuses where none are printed (D33). */
export const usualAttack = (hitDice: number): number => Math.min(10, Math.floor(hitDice));

export const usualSave = (hitDice: number): number => Math.min(5, Math.floor(hitDice / 2));

/** A d8 for each whole Hit Die, and a smaller die for a part of one. */
export function usualDice(hitDice: number): string {
  const part = Math.round((hitDice % 1) * 8) || (hitDice ? 0 : 4);
  return [hitDice >= 1 && `${Math.floor(hitDice)}d8`, part && `1d${part}`].filter(Boolean).join("+");
}

/** The attacks that it makes in one turn: those equipped, or else its first. */
export function routineOf({ gear }: Snapshot): Weapon[] {
  const weapons = gear.filter((one) => one.type === "weapon");
  return weapons.some(inUse) ? weapons.filter(inUse) : weapons.slice(0, 1);
}
