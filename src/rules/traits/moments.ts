import { maxHp } from "../characters/abilities.ts";
import { conditionOn } from "../conditions/condition-rules.ts";
import type { ActionId } from "../engine/action-id.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import type { Choices } from "../ledger/effect.ts";
import { isReady, traitsAt, type HeldTrait } from "./held.ts";
import { MOMENTS, whomOf, type Moment, type Trait } from "./trait.ts";

/** A card that comes up by itself. */
export interface DueCard {
  action: ActionId;
  /** The id of the item or condition that brings it up, or `OWN`. */
  source: string;
  choices: Choices;
}

/** The other side fills a card's places, so a trait that is for them shares no card with one that asks for a victim. */
function mayShareCard(traits: readonly Trait[]): boolean {
  const aims = new Set(traits.map(whomOf));
  return !(aims.has("enemies") && (aims.has("target") || aims.has("picked")));
}

/** Healing that comes round by itself makes no card while there is nothing to heal. */
function isIdle(trait: Trait, actor: Snapshot): boolean {
  // Its card is what uses up the mark of having been stopped.
  if (trait.unless?.length && conditionOn(actor, "stopped")) return false;
  const onlyHeals = trait.results?.length === 1 && trait.results[0]!.do === "heal" && !trait.save && !trait.text;
  return trait.when === "round" && onlyHeals && whomOf(trait) === "bearer" && actor.counts.hp >= maxHp(actor);
}

export const comesUp = (trait: HeldTrait, actor: Snapshot): boolean => isReady(trait) && !isIdle(trait, actor);

/** Each item and condition, and the actor itself, brings up one card for all of its traits at a moment. */
export function cardsDue(actor: Snapshot, moment: Moment): DueCard[] {
  const ready = traitsAt(actor, moment).filter((trait) => comesUp(trait, actor));
  const cards: DueCard[] = [];
  for (const trait of ready) {
    const { source, place, card } = trait;
    const fellows = ready.filter((other) => other.source === source && !other.card);
    if (card) cards.push({ action: card, source, choices: {} });
    else if (!mayShareCard(fellows)) cards.push({ action: "trait", source, choices: { moment, source, place } });
    else if (trait === fellows[0]) cards.push({ action: "trait", source, choices: { moment, source } });
  }
  return cards;
}

export const momentIn = ({ moment }: Choices): Moment => MOMENTS.find((one) => one === moment) ?? "used";

/** At these moments nothing brings a victim to the bearer, who must be able to act in order to pick one. */
export const picksVictim = (choices: Choices): boolean => ["round", "fightStart"].includes(momentIn(choices));

/** The traits of one `source` for one `moment`, or with `place` just one of them. */
export const traitsOfCard = (actor: Snapshot, choices: Choices): HeldTrait[] =>
  traitsAt(actor, momentIn(choices)).filter(
    ({ source, place, card }) => !card && source === choices.source && place === (choices.place ?? place),
  );

/** They have a wound that calls for a test each round. */
export const isBleeding = (actor: Snapshot): boolean => traitsAt(actor, "round").some(({ card }) => card);
