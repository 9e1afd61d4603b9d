import { ruleOf } from "../conditions/condition-rules.ts";
import type { Ability, DailyUse, Gear, Modifier, Snapshot } from "../engine/snapshot.ts";
import { dayOf } from "../engine/time.ts";
import { houseNumber } from "../house/numbers.ts";
import { inUse } from "../items/usable.ts";
import { eachStanding } from "../traits/held.ts";
import type { Feature } from "./character-type.ts";

/** The lowest and highest 3d6 total that gives each modifier from −3 to +3. */
// prettier-ignore
const BANDS = [[3, 3], [4, 6], [7, 8], [9, 12], [13, 15], [16, 17], [18, 18]] as const;

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export const modifierFor = (total: number): number => BANDS.findIndex(([, high]) => Math.min(total, 18) <= high) - 3;

/** All that effects, conditions and traits add to one figure. */
export function added(actor: Snapshot, what: Modifier): number {
  let sum = actor.bonus[what] ?? 0;
  for (const condition of actor.conditions)
    sum += (ruleOf(condition).modifiers?.[what] ?? 0) + (condition.modifiers?.[what] ?? 0);
  eachStanding(actor, (result) => void (result.do === "modifier" && result.what === what && (sum += result.by)));
  return sum;
}

/** The 3d6 total held inside the stored modifier's band, less wounds (K8). */
export function fullScore(actor: Snapshot, which: Ability): number {
  const [low, high] = BANDS[clamp(actor.counts[which], -3, 3) + 3]!;
  return clamp(actor.rolled[which] ?? Math.ceil((low + high) / 2), low, high) + added(actor, `${which}Score`);
}

/** The modifier in play. A monster has its save bonus for all six (D33). */
export function ability(actor: Snapshot, which: Ability): number {
  if (actor.monster) return actor.monster.save + added(actor, which);
  const stored = actor.counts[which];
  const wounds = modifierFor(fullScore(actor, which)) - clamp(stored, -3, 3);
  return stored + wounds + added(actor, which);
}

export function hpFromGear(gear: readonly Gear[]): number {
  let sum = 0;
  for (const one of gear) if (one.addsHp && inUse(one)) sum += one.addsHp;
  return sum;
}

export function maxHp(actor: Snapshot): number {
  const most = actor.monster ? Infinity : houseNumber(actor, "maxHp");
  return clamp(actor.counts.maxHp + added(actor, "maxHp") + hpFromGear(actor.gear), 1, most);
}

export const level = (actor: Snapshot): number =>
  actor.monster ? actor.counts.level : Math.max(1, actor.counts.level + added(actor, "level"));

export const maxLuck = (actor: Snapshot): number => level(actor) * houseNumber(actor, "luckPerLevel");

/** How many times their type has given them a feature by their level in play. */
export function timesGiven(actor: Snapshot, feature: Feature): number {
  let times = 0;
  for (const grant of actor.characterType?.features ?? [])
    if (grant.key === feature && (grant.level <= 1 || grant.level <= level(actor))) times++;
  return times;
}

export const has = (actor: Snapshot, feature: Feature): boolean => timesGiven(actor, feature) > 0;

export const attacksPerRound = (actor: Snapshot): number => 1 + timesGiven(actor, "extraAttack");

export function usesLeft(actor: Snapshot, what: DailyUse, now: number): number {
  const allowed = what === "miracles" ? houseNumber(actor, "miracles") : what === "rests" ? level(actor) : 1;
  return Math.max(0, allowed - (actor.counts.day === dayOf(now) ? actor.counts[what] : 0));
}
