import { maxHp } from "../rules/characters/abilities.ts";
import { castingOf } from "../rules/magic/casting.ts";
import type { Row, Start } from "../rules/engine/outcome.ts";
import type { Spell } from "../rules/engine/snapshot.ts";
import type { Arena } from "./arena.ts";
import { NO_CHOICES, playCard, situationOf, take } from "./cards.ts";
import type { Fighter, Step } from "./fighter.ts";
import { stepsOf, stepWith } from "./weapons.ts";

/** The party gangs up on one foe at a time. Foes strike at random. No one strikes the fallen. */
function targetOf({ party, foes, dice }: Arena, fighter: Fighter): Fighter | undefined {
  if (party.includes(fighter)) return foes.find(({ standing }) => standing);
  const open = party.filter(({ standing }) => standing);
  return open.length > 1 ? open[dice.die(open.length) - 1] : open[0];
}

/** The further attacks that a card offers its maker: a Fighter's next one, and one for dropping a foe. */
function furtherAttacks(rows: Row[], dropped: boolean): Start[] {
  const further: Start[] = [];
  for (const { offers } of rows)
    for (const offer of offers)
      if (offer.by === "actor" && offer.kind === "start" && offer.start === "attack" && (dropped || !offer.onDrop))
        further.push(offer);
  return further;
}

/** The weapon may have broken since. */
function stepOffered(arena: Arena, fighter: Fighter, { item, choices }: Start): Step | undefined {
  const weapon = fighter.actor.gear.find(({ id }) => id === item);
  return weapon?.type === "weapon" ? stepWith(arena, fighter, weapon, choices) : undefined;
}

function attackWith(arena: Arena, fighter: Fighter, step: Step, tied: boolean, choices = NO_CHOICES): void {
  const target = (tied || fighter.standing) && targetOf(arena, fighter);
  if (!target) return;
  const { known } = fighter;
  const { action, item } = step;
  const situation = situationOf(arena, fighter, { item, choices, stillActs: tied }, target);
  // Whether they last through several strikes hangs on their HP now.
  const rows = playCard(arena, action, item.strikes > 1 ? action.facts(situation) : step.facts, situation);
  for (const offer of furtherAttacks(rows, !target.standing)) {
    const same = fighter.known === known && offer.item === step.item.id;
    const next = same ? step : stepOffered(arena, fighter, offer);
    if (next?.action === step.action) attackWith(arena, fighter, next, tied, offer.choices);
  }
}

const stepsFor = (arena: Arena, fighter: Fighter): Step[] => (fighter.known.steps ??= stepsOf(arena, fighter));

/** The spell of this kind with the most dice, among those that leave the caster more than half of their HP. */
function affordable({ actor, entrant }: Fighter, effect: Spell["effect"]): Spell | undefined {
  let best: Spell | undefined;
  let most = 0;
  for (const spell of entrant.spells ?? []) {
    if (spell.effect !== effect || spell.ritual) continue;
    const { dice, cost } = castingOf(actor, spell);
    if (dice > most && (!cost || actor.counts.hp - cost > maxHp(actor) / 2)) [best, most] = [spell, dice];
  }
  return best;
}

/** Heals a fallen friend, or else harms a foe. A monster pays no HP, so it casts only once in a fight. */
function cast(arena: Arena, fighter: Fighter, tied: boolean): boolean {
  if (!fighter.entrant.spells?.length || (fighter.actor.monster && fighter.hasCast)) return false;
  const friends = arena.party.includes(fighter) ? arena.party : arena.foes;
  const patient = friends.find(({ standing, actor }) => !standing && !actor.dead);
  const healing = patient && affordable(fighter, "healing");
  const item = healing ?? affordable(fighter, "damage");
  const target = healing ? patient : item && targetOf(arena, fighter);
  if (!target) return false;
  const given = { item, hurtThisRound: !tied && fighter.hurtIn === arena.round, stillActs: tied };
  return (fighter.hasCast = take(arena, "cast", situationOf(arena, fighter, given, target)));
}

/** One friend a round tries the help that a card has offered. While the fight is on, only the fallen get it. */
export function tend(arena: Arena, fighter: Fighter, fighting: boolean): boolean {
  for (const patient of arena.party) {
    const { plea } = patient;
    if (!plea || patient.actor.dead || (fighting && patient.standing)) continue;
    if (fighter.actor.kind !== "character" || !fighter.standing) return false;
    if (!take(arena, plea.start, situationOf(arena, fighter, { choices: plea.choices }, patient))) continue;
    patient.plea = undefined;
    return true;
  }
  return false;
}

/** With initiative `tied`, someone who has fallen this round still takes their turn (D31). */
export function takeTurn(arena: Arena, fighter: Fighter, tied: boolean): void {
  if (arena.encounter.tactics.casting && cast(arena, fighter, tied)) return;
  if (tend(arena, fighter, true)) return;
  for (const step of stepsFor(arena, fighter)) attackWith(arena, fighter, step, tied);
}
