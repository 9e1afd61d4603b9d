import { play, RULES } from "../../kit.ts";

export const rules = RULES.dangerAsDamage;

export const act = (id, given) => play(id, { ruleSet: "dangerAsDamage", ...given });

/** An attack with the first thing that the actor carries. */
export const attack = (actor, target, dice, choices = {}) =>
  act("attack", { actor, item: actor.gear[0], targets: target ? [target] : [], dice, choices });

/** The HP that an actor lost. */
export const lost = ({ after }, actor) => actor.counts.hp - after[actor.id].counts.hp;

export const offered = ({ row }, choice) => row.offers.filter((offer) => offer.choice === choice);

export const keysOn = ({ after }, actor) => after[actor.id].conditions.map(({ key }) => key);
