import { actorAt, type Posted } from "../../cards/card-status.ts";
import { currentActors, currentTargets } from "../../cards/targets.ts";
import { refuse } from "../../foundry/words.ts";
import type { Offer, Row, Start } from "../../rules/engine/outcome.ts";
import { stableId } from "../../rules/engine/stable-id.ts";
import { sharedAction } from "../../rules/engine/find-action.ts";

// Whom and what an offer is taken with. Drawing a button and pressing it both ask here, so that they agree.

export function actorFor({ by }: Offer, { card }: Posted, row: Row): Actor.Implementation | null {
  if (by === "anyone") return currentActors()[0] ?? refuse("noActor");
  const uuid = by === "target" ? row.target?.id : card.actor;
  return uuid ? (actorAt(uuid) ?? refuse("gone")) : null;
}

export function participantsFor(offer: Start, posted: Posted, row: Row) {
  const actor = actorFor(offer, posted, row);
  const item = offer.item ? (actor?.items.get(offer.item) ?? refuse("noItem")) : undefined;
  const targets = offer.at
    ? [actorAt(offer.at) ?? refuse("gone")]
    : currentTargets().filter((target) => target !== actor && !target.statuses.has("dead"));
  // A free attack, a riposte or a turn's next attack is made once.
  const once = sharedAction(offer.start)?.offeredOnce
    ? stableId(`${posted.message.id}.${row.id}.${offer.label}`)
    : undefined;
  return { actor, item, targets, choices: offer.choices, once };
}
