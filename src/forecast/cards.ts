import type { AnyAction, Situation } from "../rules/engine/action.ts";
import type { Choices, FollowUp } from "../rules/ledger/effect.ts";
import { applyEffect } from "../rules/ledger/apply-effect.ts";
import { startLanding } from "../rules/ledger/changes.ts";
import type { Row } from "../rules/engine/outcome.ts";
import { answerTo } from "./answers.ts";
import type { Arena } from "./arena.ts";
import type { Fighter } from "./fighter.ts";
import { placesOf } from "../rules/engine/freeze.ts";

export const NO_CHOICES: Choices = {};

export function situationOf(arena: Arena, by: Fighter, given: Partial<Situation>, at?: Fighter): Situation {
  const { rules, now } = arena;
  const { item, condition, hurtThisRound, stillActs, choices = NO_CHOICES } = given;
  return {
    actor: by.actor,
    item,
    condition,
    targets: at ? [at.actor] : [],
    choices,
    rules,
    now,
    hurtThisRound,
    stillActs,
  };
}

function landRows(arena: Arena, rows: Row[]): void {
  const waiting: [Fighter, FollowUp][] = [];
  for (const { effects, offers } of rows) {
    for (const effect of effects) {
      const fighter = arena.byId.get(effect.actor)!;
      if (effect.kind === "damage") fighter.hurtIn = arena.round;
      else if ("item" in effect) fighter.copyGear(effect.item);
      const landing = startLanding(fighter.actor, String(arena.landed++), arena.now);
      applyEffect(landing, effect, arena.rules);
      fighter.note(landing.changes);
      for (const followUp of landing.followUps) waiting.push([fighter, followUp]);
    }
    for (const offer of offers)
      if (offer.by === "anyone" && offer.kind === "start" && offer.at) arena.byId.get(offer.at)!.plea = offer;
  }
  for (const [fighter, { action, choices }] of waiting) take(arena, action, situationOf(arena, fighter, { choices }));
}

/** Rolls one card, answers it as its players would, and lands it with all that follows. */
export function playCard(arena: Arena, action: AnyAction, facts: unknown, situation: Situation): Row[] {
  const { rules, dice, byId } = arena;
  const places = placesOf(action, situation);
  // What is known of a fighter ignores their HP, which count only from one strike of a card to the next.
  const targets = places.map(
    (target) => target && (places.length > 1 ? action.target!(target, rules) : byId.get(target.id)!.asTargetOf(action)),
  );
  let { choices } = situation;
  dice.startCard();
  let { rows } = action.run({ facts, targets, choices, rules, dice: dice.fresh });
  for (let answer = answerTo(arena, rows); answer; answer = answerTo(arena, rows)) {
    choices = { ...choices, ...answer };
    ({ rows } = action.run({ facts, targets, choices, rules, dice: dice.kept }));
  }
  landRows(arena, rows);
  return rows;
}

/** Takes an action unless the rules refuse it or warn against it. Says whether it was taken. */
export function take(arena: Arena, id: string, situation: Situation): boolean {
  const action = arena.actions[id]!;
  if (action.refuse?.(situation)) return false;
  playCard(arena, action, action.facts(situation), situation);
  return true;
}
