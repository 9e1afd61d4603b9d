import type { Card } from "../models/card.ts";
import { knownName } from "../models/names.ts";
import type { Routine } from "../rules/combat/routine-and-mob.ts";
import type { Line } from "../rules/engine/outcome.ts";

/** Who strikes at this slot of a card's targets, if the card is an attack. */
function strikerAt({ action, actor, facts }: Card, slot: number): string | undefined {
  if (action === "attack" || action === "routine") return actor;
  if (action !== "mobAttack") return undefined;
  const attacks = (facts[0].value as { routines: Routine[] }).routines.flatMap(({ attacks }) => attacks);
  return attacks.flatMap(({ striker, strikes }) => Array<string>(strikes).fill(striker.id))[slot];
}

/** Why this actor cannot be put in this slot of a card's targets. */
export function aimObstacle(card: Card, slot: number, actor: Actor.Implementation): Line | undefined {
  const values = { name: knownName(actor) };
  if (actor.statuses.has("dead")) return { key: "refuse.dead", values };
  const striker = strikerAt(card, slot);
  if (striker === actor.uuid) return { key: "refuse.ownTarget", values };
  // Several strikes may fall on one target, but a spell reaches each once.
  const rivals = striker ? [card.rows.find(({ id }) => id === String(slot))?.target] : card.targets;
  return rivals.some((target) => target?.id === actor.uuid) ? { key: "refuse.onCard", values } : undefined;
}
