import { maxHp } from "../rules/characters/abilities.ts";
import { castingOf, type Casting } from "../rules/magic/casting.ts";
import type { Spell } from "../rules/engine/snapshot.ts";
import { isBoon } from "../rules/traits/action.ts";
import { idOf, isReady, traitsAt, type HeldTrait } from "../rules/traits/held.ts";
import { whomOf } from "../rules/traits/trait.ts";
import { attackWith } from "./attacks.ts";
import { take } from "./cards.ts";
import type { Fighter } from "./fighter.ts";
import { isCast, isPlayed } from "./played.ts";
import { health, reachedBy, targetOf } from "./reach.ts";
import { stepsOf, stepWith } from "./weapons.ts";

/** Those that harm or heal, with the most dice first. */
function spellsOf({ actor, entrant }: Fighter): [Spell, Casting][] {
  return (entrant.spells ?? [])
    .filter((spell) => isCast(actor, spell))
    .map((spell): [Spell, Casting] => [spell, castingOf(actor, spell)])
    .sort(([, one], [, other]) => other.dice - one.dice);
}

/** The best spell of this kind that leaves the caster more than half of their HP. */
function affordable(fighter: Fighter, wanted: Casting["effect"]): Spell | undefined {
  const { actor } = fighter;
  for (const [spell, { effect, cost }] of (fighter.form.spells ??= spellsOf(fighter)))
    if (effect === wanted && (!cost || actor.counts.hp - cost > maxHp(actor) / 2)) return spell;
  return undefined;
}

/** Heals a friend who is down, or else harms a foe. A monster pays no HP, so it casts only once in a fight. */
function cast(fighter: Fighter, tied: boolean): boolean {
  if (!fighter.entrant.spells?.length || (fighter.actor.monster && fighter.hasCast)) return false;
  const patient = fighter.friends.find(({ standing, actor }) => !standing && !actor.dead && actor.counts.hp <= 0);
  const healing = patient && affordable(fighter, "healing");
  const item = healing ?? affordable(fighter, "damage");
  const target = healing ? patient : item && targetOf(fighter);
  if (!target) return false;
  const given = { item, hurtThisRound: !tied && fighter.hurtIn === fighter.arena.round, stillActs: tied };
  return (fighter.hasCast = take(fighter, "cast", given, [target]));
}

/** One friend a round tries the help that a card has offered. While the fight is on, only the fallen get it. */
export function tend(fighter: Fighter, fighting: boolean): boolean {
  if (fighter.actor.kind !== "character" || !fighter.standing) return false;
  for (const patient of fighter.friends) {
    const { plea } = patient;
    if (!plea || patient.actor.dead || (fighting && patient.standing)) continue;
    if (!take(fighter, plea.start, { choices: plea.choices }, [patient])) continue;
    patient.plea = undefined;
    return true;
  }
  return false;
}

const usableBy = ({ actor, arena }: Fighter): HeldTrait[] =>
  traitsAt(actor, "used").filter((trait) => isReady(trait) && isPlayed(actor, trait, arena.encounter.creatures));

/** Healing waits for someone under half HP, and any other help is given once. */
function isWorthUsing(fighter: Fighter, trait: HeldTrait): boolean {
  if (!isBoon(trait)) return true;
  if (!trait.results!.some((result) => result.do === "heal")) return !fighter.used?.includes(idOf(trait));
  const patients = whomOf(trait) === "bearer" ? [fighter] : fighter.friends;
  return patients.some((one) => !one.actor.dead && health(one) < 0.5);
}

/** A trait takes the turn. Someone with a weapon attacks in between, and their traits take turns. */
function useTrait(fighter: Fighter, armed: boolean, tied: boolean): boolean {
  const usable = (fighter.form.usable ??= usableBy(fighter));
  const { round } = fighter.arena;
  if (!usable.length || (armed && fighter.usedIn === round - 1)) return false;
  const lastUse = (trait: HeldTrait) => fighter.used?.lastIndexOf(idOf(trait)) ?? -1;
  for (const trait of usable.toSorted((one, other) => lastUse(one) - lastUse(other))) {
    if (!isWorthUsing(fighter, trait)) continue;
    const choices = { moment: "used", source: trait.source, place: trait.place };
    const reached = reachedBy(fighter, choices);
    if (!reached.length && whomOf(trait) !== "bearer") continue;
    if (!take(fighter, "trait", { choices, stillActs: tied }, reached)) continue;
    (fighter.used ??= []).push(idOf(trait));
    fighter.usedIn = round;
    return true;
  }
  return false;
}

/** With initiative `tied`, someone who has fallen this round still takes their turn (D31). */
export function takeTurn(fighter: Fighter, tied: boolean): void {
  const steps = (fighter.form.turn ??= stepsOf(fighter));
  if (useTrait(fighter, steps.length > 0, tied)) return;
  if (fighter.arena.encounter.tactics.casting && cast(fighter, tied)) return;
  if (tend(fighter, true)) return;
  const { form } = fighter;
  for (const step of steps) {
    const now = form === fighter.form ? step : stepWith(fighter, step.item.id);
    if (now?.card.action === step.card.action) attackWith(fighter, now, tied);
  }
}
