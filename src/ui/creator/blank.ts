import type { CharacterModel } from "../../models/actors.ts";
import { isGear } from "../../models/snapshot.ts";

/** A new sheet's, before any are rolled. */
const UNROLLED_HP = 6;

/** No one has been made of this sheet yet, though it may have been named, written on or given things. */
export function isUnmade(actor: Actor.Implementation): boolean {
  if (actor.type !== "character" || actor.statuses.has("dead")) return false;
  const { level, hp, abilities, birthplace } = actor.system._source as unknown as CharacterModel;
  return level === 1 && hp.max === UNROLLED_HP && !birthplace && Object.values(abilities).every(({ value }) => !value);
}

/** It waits to be filled, and is no member of the party. With gear it may be a plain character made by hand. */
export const isBlank = (actor: Actor.Implementation): boolean => isUnmade(actor) && !actor.items.some(isGear);

/** The name on a sheet that waits to be filled, unless it is Foundry's own. */
export function typedName(actor: Actor.Implementation | null): string {
  // "Character (2)" is Foundry's second "Character".
  const stem = actor?.name.replace(/ \(\d+\)$/, "");
  return actor && isUnmade(actor) && stem !== game.i18n.localize("TYPES.Actor.character") ? actor.name : "";
}
