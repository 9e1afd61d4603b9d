import type { CharacterModel } from "../../models/actors.ts";
import { isBuried } from "../../models/snapshot.ts";
import { graveOf, heirOf } from "../../writer/burial.ts";
import { isBlank } from "../creator/blank.ts";

export const isAway = (actor: Actor.Implementation): boolean => (actor.system as CharacterModel).away;

export const isAlive = (actor: Actor.Implementation): boolean => !actor.statuses.has("dead");

/** The players' characters who are neither blank nor buried. In a world where players own none, every character. */
export function party(): Actor.Implementation[] {
  const characters = game.actors.filter((actor) => actor.type === "character" && !isBuried(actor) && !isBlank(actor));
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length ? played : characters).sort((a, b) => a.name.localeCompare(b.name));
}

/** The buried whose players have no one else yet. */
export const unreplaced = (): Actor.Implementation[] =>
  game.actors.filter((actor) => isBuried(actor) && game.users.some(({ character }) => character === actor));

export const present = (): Actor.Implementation[] => party().filter((actor) => isAlive(actor) && !isAway(actor));

/** The replacement came too late to see the death. */
export const mournersOf = (dead: Actor.Implementation): Actor.Implementation[] =>
  present().filter(({ id }) => id !== heirOf(graveOf(dead)));

export const selected = (type: "character" | "monster"): Actor.Implementation[] =>
  canvas.ready
    ? [...new Set(canvas.tokens!.controlled.flatMap(({ actor }) => (actor?.type === type ? [actor] : [])))]
    : [];
