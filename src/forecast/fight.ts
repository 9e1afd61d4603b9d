import { maxHp } from "../rules/characters/abilities.ts";
import { ruleOf } from "../rules/conditions/condition-rules.ts";
import { moraleTriggers } from "../rules/gm/morale.ts";
import { TABLES } from "../rules/gm/tables.ts";
import { lookUp } from "../rules/engine/roll-table.ts";
import { ROUND } from "../rules/engine/time.ts";
import { cardsDue, isBleeding } from "../rules/traits/moments.ts";
import type { Arena } from "./arena.ts";
import { situationOf, take } from "./cards.ts";
import type { Fighter } from "./fighter.ts";
import { takeTurn, tend } from "./tactics.ts";

/** A fight that is still undecided after this many rounds is neither won nor lost. */
export const MOST_ROUNDS = 50;

export interface Ending {
  won: boolean;
  /** No one in the party stands, and a foe does. */
  overrun: boolean;
  rounds: number;
}

const anyStanding = (side: Fighter[]): boolean => side.some(({ standing }) => standing);

/** The clock moves on, conditions run out, and those that act each round come up. */
function startRound(arena: Arena): void {
  arena.now = arena.encounter.now + arena.round++ * ROUND;
  for (const fighter of arena.everyone)
    for (const condition of fighter.actor.conditions) {
      const { onExpiry = "expire" } = ruleOf(condition);
      const wound = cardsDue(fighter.actor, "round").find(
        (card) => card.source === condition.id && card.action !== "trait",
      );
      const action = condition.until != null && condition.until <= arena.now ? onExpiry : wound?.action;
      if (action && !fighter.actor.dead) take(arena, action, situationOf(arena, fighter, { condition }));
    }
}

function actInTurn(arena: Arena, order: Fighter[]): void {
  for (const fighter of order) if (fighter.standing) takeTurn(arena, fighter, false);
}

function actBySides(arena: Arena): void {
  const { party, foes, dice } = arena;
  const lead = dice.die(6) - dice.die(6);
  if (lead === 0) {
    for (const fighter of arena.everyone.filter(({ standing }) => standing)) takeTurn(arena, fighter, true);
  } else {
    actInTurn(arena, lead > 0 ? party : foes);
    actInTurn(arena, lead > 0 ? foes : party);
  }
}

/** Highest first. The party goes first on a tie. */
function fixedOrder({ rules, everyone }: Arena): Fighter[] | undefined {
  const places = rules.initiative && new Map(everyone.map((one) => [one, rules.initiative!(one.entrant.actor)]));
  return places && everyone.toSorted((one, other) => places.get(other)! - places.get(one)!);
}

/** How many of the occasions for a morale roll have come about. */
const shocks = (foes: Fighter[]): number =>
  moraleTriggers(
    foes.map(({ standing, entrant, actor }) => ({
      fallen: !standing,
      leader: Boolean(entrant.leader),
      hp: actor.counts.hp,
      maxHp: maxHp(actor),
    })),
  ).length;

const breaks = ({ dice }: Arena): boolean =>
  ["surrender", "retreat"].includes(lookUp(TABLES.morale, dice.die(6) + dice.die(6)).key);

/** Once the foes are gone, the bleeding still live or die. */
function playAftermath(arena: Arena): void {
  const bleeds = ({ actor }: Fighter) => !actor.dead && isBleeding(actor);
  for (let round = 0; round < MOST_ROUNDS && arena.party.some(bleeds); round++) {
    startRound(arena);
    for (const fighter of arena.party) tend(arena, fighter, false);
  }
}

/** Gives the function that plays one more fight. Afterwards, the arena's fighters show how each of them fared. */
export function fightsIn(arena: Arena): () => Ending {
  const { party, foes } = arena;
  const order = fixedOrder(arena);
  return () => {
    for (const fighter of arena.everyone) fighter.reset();
    arena.round = 0;
    let [tested, routed] = [0, false];
    while (!routed && arena.round < MOST_ROUNDS && anyStanding(party) && anyStanding(foes)) {
      startRound(arena);
      if (order) actInTurn(arena, order);
      else actBySides(arena);
      if (!arena.encounter.tactics.morale || !anyStanding(party)) continue;
      for (const due = shocks(foes); tested < due; tested++) routed ||= breaks(arena);
    }
    const [holds, opposed] = [anyStanding(party), anyStanding(foes) && !routed];
    const ending = { won: holds && !opposed, overrun: !holds && opposed, rounds: arena.round };
    if (!opposed) playAftermath(arena);
    return ending;
  };
}
