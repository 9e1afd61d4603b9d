import { receiptsOf } from "../../models/snapshot.ts";
import { actorAt, type Posted } from "../../cards/card-status.ts";

/** The ids of an actor's death cards, oldest first. */
export const deathCardsOf = (actor: Actor.Implementation): string[] =>
  receiptsOf(actor).flatMap(({ followUps }) => followUps.flatMap(({ id, action }) => (action === "death" ? id : [])));

/** An unconfirmed death that a surgeon or the GM has answered. The blow itself stands. */
export function wasRevived({ message, card }: Posted): boolean {
  const actor = card.action === "death" && !card.choices.buried && actorAt(card.actor);
  if (!actor) return false;
  return !actor.statuses.has("dead") || deathCardsOf(actor).slice(0, -1).includes(message.id!);
}
