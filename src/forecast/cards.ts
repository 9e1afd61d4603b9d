import type { AnyAction, Situation } from "../rules/engine/action.ts";
import { placesOf } from "../rules/engine/freeze.ts";
import type { Row } from "../rules/engine/outcome.ts";
import type { Snapshot } from "../rules/engine/snapshot.ts";
import { outlivesActor } from "../rules/ledger/changes.ts";
import type { Choices } from "../rules/ledger/effect.ts";
import { answerTo } from "./answers.ts";
import type { Arena } from "./arena.ts";
import type { Fighter } from "./fighter.ts";
import { gistOf, type Answer, type Gist } from "./gist.ts";
import { NOWHERE, type Cell } from "./memory.ts";
import { reachedBy } from "./reach.ts";
import { inSeat, seated, SELF, type Seats } from "./seats.ts";

export const NO_CHOICES: Choices = {};

/** All of a card but its targets and dice. */
export interface Card {
  action: AnyAction;
  facts: unknown;
  choices: Choices;
  /** By its targets, the root of what has come of it before. A card that will seldom come again has none. */
  past?: Map<Targets, Cell>;
}

/** What a card stores of its targets. */
export interface Targets {
  stored: unknown[];
  recur: boolean;
}

/** Cards that store the same are one card, whoever makes them. */
export function cardFor({ arena, form }: Fighter, id: string, situation: Situation): Card {
  const action = arena.actions[id]!;
  const { choices } = situation;
  const facts: unknown = action.facts(situation);
  if (!form.recurs) return { action, facts, choices, past: undefined };
  return arena.memory.shared(JSON.stringify([id, facts, choices]), () => ({ action, facts, choices, past: new Map() }));
}

export function targetsFor(arena: Arena, action: AnyAction, places: (Snapshot | null)[], recur: boolean): Targets {
  const stored = places.map((target): unknown => target && action.target!(target, arena.rules));
  return recur ? arena.memory.shared(JSON.stringify(stored), () => ({ stored, recur })) : { stored, recur };
}

export function situationOf(by: Fighter, given: Partial<Situation>, at: readonly Fighter[] = []): Situation {
  const { rules, now } = by.arena;
  const { item, condition, hurtThisRound, stillActs, choices = NO_CHOICES } = given;
  const targets = at.map((one, place) => (one === by ? by.actor : seated(one.actor, place)));
  return { actor: by.actor, item, condition, targets, choices, rules, now, hurtThisRound, stillActs };
}

function amended(choices: Choices, { row, offer }: Answer): Choices {
  return Object.assign({}, choices, { [`${row}:${offer.choice}`]: offer.to });
}

/** Rolls a card and answers it as its players would. The rules are run only on faces that it has not had before. */
function rollCard(arena: Arena, card: Card, targets: Targets, seats: Seats): Gist {
  const { rules, dice, memory } = arena;
  const { action, facts, past } = card;
  let { choices } = card;
  let root = past && targets.recur ? past.get(targets) : NOWHERE;
  if (root === undefined) past!.set(targets, (root = memory.newRoot()));
  const answers: Answer[] = [];
  let runs = 0;
  dice.startCard();
  for (;;) {
    const first = dice.drawn;
    let end: Cell = root && memory.recall(root, dice);
    let rows: Row[] | undefined;
    // The card as it stood before each answer tells the dice their names.
    for (; !end && runs <= answers.length; runs++) {
      if (runs) choices = amended(choices, answers[runs - 1]!);
      ({ rows } = action.run({ facts, targets: targets.stored, choices, rules, dice: runs ? dice.kept : dice.fresh }));
    }
    const fresh = rows && gistOf(rows);
    if (fresh) end = root && memory.keep(root, dice, first, fresh);
    const gist = end ? memory.gistAt(end) : fresh!;
    const answer = arena.encounter.tactics.luck && answerTo(gist, seats);
    if (!answer) return gist;
    answers.push(answer);
    root = end && memory.rootAfter(end, answer);
  }
}

/** Rolls one card and lands it. What follows from it waits for `followUp`. */
export function playCard(arena: Arena, card: Card, targets: Targets, seats: Seats): Gist {
  const gist = rollCard(arena, card, targets, seats);
  for (const effect of gist.effects) {
    const fighter = inSeat(seats, effect.actor);
    if (effect.kind === "summon") arena.summon(fighter, effect.creature, effect.count);
    else fighter.land(effect);
  }
  if (gist.starts)
    for (const offer of gist.starts) if (offer.by === "anyone" && offer.at) inSeat(seats, offer.at).plea = offer;
  return gist;
}

function followUpOn(fighter: Fighter, other?: Fighter): void {
  const { landing } = fighter;
  if (!landing) return;
  fighter.landing = undefined;
  for (const due of landing.followUps) {
    // A death's card is only for the GM to read.
    if (due.action === "death" || (fighter.actor.dead && !outlivesActor(due))) continue;
    const { action, choices } = due;
    take(fighter, action, { choices }, action === "trait" ? reachedBy(fighter, choices, other) : []);
  }
}

/** Plays the cards that have come up for those on a card, such as an injury or a trait for a death. */
export function followUp({ by, targets }: Seats): void {
  for (const target of targets) followUpOn(target, by);
  followUpOn(by, targets[0]);
}

/** A card with its targets, or null where the rules refuse it or warn against it. */
function draw(by: Fighter, id: string, given: Partial<Situation>, at: readonly Fighter[], recur: boolean) {
  const { arena } = by;
  const action = arena.actions[id]!;
  const situation = situationOf(by, given, at);
  if (action.refuse?.(situation)) return null;
  return { card: cardFor(by, id, situation), targets: targetsFor(arena, action, placesOf(action, situation), recur) };
}

/** All that a card hangs on. That may be its maker's HP while they have any, but never a target's. */
function occasion(by: Fighter, id: string, given: Partial<Situation>, at: readonly Fighter[]): string {
  const { item, condition, hurtThisRound, stillActs, choices } = given;
  const parts = [
    by.form.number,
    id,
    Math.max(0, by.actor.counts.hp),
    (item ?? condition)?.id,
    hurtThisRound,
    stillActs,
  ];
  for (const target of at) parts.push(target === by ? SELF : target.form.number);
  for (const name in choices) parts.push(name, String(choices[name]));
  return parts.join();
}

/** Takes an action if the rules allow it. Says whether it was taken. */
export function take(by: Fighter, id: string, given: Partial<Situation>, at: readonly Fighter[] = []): boolean {
  const drawn =
    by.form.recurs && at.every(({ form }) => form.recurs)
      ? by.arena.memory.shared(occasion(by, id, given, at), () => draw(by, id, given, at, true))
      : draw(by, id, given, at, false);
  if (!drawn) return false;
  const seats = { by, targets: at };
  playCard(by.arena, drawn.card, drawn.targets, seats);
  followUp(seats);
  return true;
}
