import { factsOf, type Card } from "../models/card.ts";
import { knownName } from "../models/names.ts";
import { sharedAction } from "../rules/engine/find-action.ts";
import { readFacts } from "../rules/engine/stored-facts.ts";
import type { Line } from "../rules/engine/outcome.ts";
import { snapshot } from "../models/snapshot.ts";
import { refuseHelpless } from "../rules/combat/attack.ts";
import { picksVictim } from "../rules/traits/moments.ts";
import { activeRuleSet } from "../foundry/settings.ts";
import { actorAt } from "./card-status.ts";

/** Who strikes at each of a card's targets, if the card is an attack. */
export const strikersOn = (card: Card): string[] =>
  readFacts(
    card,
    (stored) => sharedAction(card.action)?.strikers?.(stored) ?? [],
    () => [],
  );

/** Why no one can be put in this empty place: a gaze or the like comes up each round, even while its bearer sleeps. */
export function bearerObstacle(card: Card, place: number): Line | undefined {
  const facts = factsOf(card, "trait");
  const bearer = facts && !facts.ofCondition && card.targets[place] === null && actorAt(card.actor);
  if (!bearer || !picksVictim(card.choices)) return undefined;
  return refuseHelpless({ actor: snapshot(bearer), rules: activeRuleSet() });
}

/** Why this actor cannot be put in this place of a card's targets. */
export function aimObstacle(card: Card, place: number, actor: Actor.Implementation): Line | undefined {
  const values = { name: knownName(actor) };
  if (actor.statuses.has("dead")) return { key: "refuse.dead", values };
  const striker = strikersOn(card)[place];
  if (striker === actor.uuid) return { key: "refuse.ownTarget", values };
  // Several strikes may fall on one target, but a spell reaches each once.
  const rivals = striker ? [card.rows.find(({ id }) => id === String(place))?.target] : card.targets;
  return rivals.some((target) => target?.id === actor.uuid) ? { key: "refuse.onCard", values } : undefined;
}
