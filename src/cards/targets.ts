import { actorAt } from "./card-status.ts";

/** Targets picked in the tracker that have no token in view, by actor UUID. The game needs no map. */
const picked = new Set<string>();

/** A player cannot pick a foe whose combatant or token is hidden. */
export const mayTarget = ({ actor, hidden, token, isOwner }: Combatant.Implementation): boolean =>
  Boolean(actor) && (isOwner || !(hidden || token?.hidden));

function dropLostTargets(): void {
  const combatants = picked.size ? game.combats.contents.flatMap(({ combatants }) => combatants.contents) : [];
  for (const uuid of picked)
    if (!combatants.some((one) => one.actor?.uuid === uuid && mayTarget(one))) picked.delete(uuid);
}

/** A pick does not come back when its monster is shown again, or joins another fight. */
export function watchTargets(): void {
  for (const hook of ["updateCombatant", "updateToken", "deleteCombatant", "deleteCombat"] as const)
    Hooks.on(hook, dropLostTargets);
}

export function currentTargets(): Actor.Implementation[] {
  dropLostTargets();
  const onMap = [...game.user.targets].filter(({ document }) => game.user.isGM || !document.hidden);
  const actors = [...onMap.map(({ actor }) => actor), ...[...picked].map(actorAt)];
  return [...new Set(actors.filter((actor) => actor != null))];
}

/** As on the map, a pick replaces the others unless it is to `add` to them. */
export function toggleTarget({ actor, token }: Combatant.Implementation, add: boolean): void {
  if (!actor) return;
  const wanted = !currentTargets().includes(actor);
  if (!add) {
    picked.clear();
    for (const target of [...game.user.targets]) target.setTarget(false, { releaseOthers: false });
  }
  picked.delete(actor.uuid);
  if (token?.object) token.object.setTarget(wanted, { releaseOthers: false });
  else if (wanted) picked.add(actor.uuid);
}

/** The actors of the selected tokens, or else the user's own character. */
export function currentActors(): Actor.Implementation[] {
  const selected = canvas.ready ? canvas.tokens!.controlled.flatMap(({ actor }) => actor ?? []) : [];
  return selected.length ? selected : game.user.character ? [game.user.character] : [];
}
