/** The name that the GM knows an actor by on the map and in a fight. */
export const tokenName = (actor: Actor.Implementation): string =>
  actor.type === "monster" ? (actor.token?.name ?? actor.prototypeToken.name) || actor.name : actor.name;

const tokensOf = (actor: Actor.Implementation) =>
  actor.token
    ? [actor.token]
    : game.scenes.contents.flatMap(({ tokens }) =>
        tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id),
      );

/** A monster that the GM has hidden, on the map or in the tracker. */
export function isUnseen(actor: Actor.Implementation): boolean {
  if (actor.type !== "monster" || actor.hasPlayerOwner) return false;
  const combatants = game.combats.contents.flatMap(({ combatants }) => combatants.filter((one) => one.actor === actor));
  const allHidden = (all: { hidden: boolean }[]) => all.length > 0 && all.every(({ hidden }) => hidden);
  if (allHidden(combatants)) return true;
  const fighting = combatants.flatMap(({ token }) => token ?? []);
  return allHidden(fighting.length ? fighting : tokensOf(actor));
}

/** Players know a monster by its token's name only, and a hidden one by none. Cards store this name. */
export const publicName = (actor: Actor.Implementation, unseen = isUnseen(actor)): string =>
  unseen ? game.i18n.localize("DB.card.unseen") : tokenName(actor);

/** For what only this user will read. */
export const knownName = (actor: Actor.Implementation): string => (game.user.isGM ? tokenName : publicName)(actor);
