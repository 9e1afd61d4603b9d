import { clamp, maxHp, usesLeft } from "../characters/abilities.ts";
import { conditionOn, countsAs } from "../conditions/condition-rules.ts";
import { houseNumber } from "../house/numbers.ts";
import type { Consequence } from "./effect.ts";
import { gainCondition } from "../conditions/gain-condition.ts";
import {
  addCondition,
  count,
  countGear,
  endConditions,
  followUp,
  isForFall,
  kill,
  record,
  removeConditions,
  revive,
  setCount,
  type Landing,
} from "./changes.ts";
import { afterPaying, COINS, inCopper } from "../items/purse.ts";
import type { Rules } from "../engine/rule-set.ts";
import { ABILITIES, DAILY_USES, type Condition, type Counter, type DailyUse, type Gear } from "../engine/snapshot.ts";
import { gainGear, isChangedSince, markOne } from "../items/stacks.ts";
import { dayOf } from "../engine/time.ts";

/** Counters that never go below 0. */
export const UNSIGNED: readonly Counter[] = ["toll", "luck", "xp", "stress", ...COINS, ...DAILY_USES];

/** Gives as much of a cost as can be met, and notes any shortfall. */
function afford(landing: Landing, what: string, wanted: number, held: number): number {
  if (wanted > held) landing.short = what;
  return clamp(held, 0, wanted);
}

function hurt(landing: Landing, rules: Rules, harm: { amount: number; from?: string; bleeding?: boolean }): void {
  if (harm.amount <= 0 || (harm.bleeding && landing.actor.dead)) return;
  count(landing, "hp", -harm.amount);
  endConditions(landing, "hurt");
  if (!landing.actor.dead) rules.fall(landing, harm);
}

function raiseHp(landing: Landing, rules: Rules, to: number): void {
  const { actor } = landing;
  if (to <= actor.counts.hp) return;
  setCount(landing, "hp", to);
  // The toll is a part of the HP that are missing.
  setCount(landing, "toll", clamp(maxHp(actor) - to, 0, actor.counts.toll));
  if (to <= 0) return;
  endConditions(landing, "healing");
  // Whoever pays their last HP and is healed by the same card never falls.
  landing.followUps = landing.followUps.filter((call) => !isForFall(call, rules));
}

function heal(landing: Landing, rules: Rules, amount: number, rest = false): void {
  const { actor } = landing;
  if (actor.dead) landing.healed = { gained: 0, limit: "dead" };
  if (actor.dead || amount <= 0) return;
  // Someone who is down counts as at 0 (X1), and healing a bleeder gives back just 1 HP.
  const from = rules.isDown(actor) ? Math.max(0, actor.counts.hp) : actor.counts.hp;
  const gain = !rest && conditionOn(actor, "bleedingOut") ? 1 : amount;
  if (rest) count(landing, "toll", -Math.min(amount, actor.counts.toll));
  removeConditions(landing, ({ key }) => key === "bleedingOut");
  raiseHp(landing, rules, Math.min(from + gain, maxHp(actor) - actor.counts.toll));
  const gained = Math.max(0, actor.counts.hp - from);
  const limit = gained === gain ? "bleeding" : actor.counts.hp < maxHp(actor) ? "toll" : "full";
  landing.healed = gained < amount ? { gained, limit } : { gained };
}

function useDaily(landing: Landing, what: DailyUse, amount: number): void {
  const { actor, now } = landing;
  if (actor.counts.day !== dayOf(now)) {
    setCount(landing, "day", dayOf(now));
    for (const use of DAILY_USES) setCount(landing, use, 0);
  }
  count(landing, what, afford(landing, what, amount, usesLeft(actor, what, now)));
}

function addTo(landing: Landing, what: Counter, by: number): void {
  const { actor } = landing;
  if (by > 0 && ABILITIES.some((one) => one === what))
    by = afford(landing, "ability", by, houseNumber(actor, "maxScore") - actor.counts[what]);
  count(landing, what, UNSIGNED.includes(what) ? Math.max(by, -actor.counts[what]) : by);
  // Stress at the breaking point brings on a heart attack (D28).
  const limit = houseNumber(actor, "stressLimit");
  if (what === "stress" && by > 0 && actor.counts.stress >= limit && !actor.dead)
    for (let point = Math.min(by, actor.counts.stress - limit + 1); point > 0; point--)
      followUp(landing, "heartAttack");
}

export const goodsKey = ({ id, slug, name }: Gear): string => `${id} ${slug} ${name}`;

/** A card that has landed before puts its goods where it did then, whatever has been edited since. */
function gain(landing: Landing, { gear, stacks = false, spent }: Extract<Consequence, { kind: "gain" }>): void {
  const id = landing.places?.get(goodsKey(gear));
  const stack = landing.actor.gear.find((held) => held.id === id);
  if (stack) countGear(landing, stack, "quantity", gear.quantity);
  else if (id) record(landing, { kind: "gear", thing: { ...gear, id }, held: true });
  else gainGear(landing, gear, stacks);
  if (spent) keepSpent(landing, gear, spent);
}

/** Marks the item that has just arrived with the uses that `given` had spent. A stack shares its uses. */
function keepSpent(landing: Landing, given: Gear, spent: Omit<Condition, "id">[]): void {
  const arrival = landing.changes.at(-1);
  const id = arrival?.kind === "gear" ? arrival.thing.id : arrival?.kind === "gearCount" && arrival.item;
  if (!id) return;
  const marked = landing.actor.conditions.map(({ useOf }) => useOf);
  for (const mark of spent) {
    const useOf = mark.useOf!.replace(given.id, id);
    if (marked.includes(useOf)) marked.splice(marked.indexOf(useOf), 1);
    else addCondition(landing, { ...mark, useOf });
  }
}

function landOnGear(landing: Landing, effect: Extract<Consequence, { item: string }>): void {
  const gear = landing.actor.gear.find(({ id }) => id === effect.item);
  if (effect.kind === "use" || effect.kind === "lose") {
    if (gear && effect.kind === "lose" && isChangedSince(gear, effect.was)) landing.short = "edited";
    const amount = afford(landing, "item", effect.amount, gear?.quantity ?? 0);
    if (gear && effect.kind === "lose" && amount === gear.quantity)
      record(landing, { kind: "gear", thing: gear, held: false });
    else if (gear) countGear(landing, gear, "quantity", -amount);
  } else if (gear && effect.kind === "wear") markOne(landing, gear, "wear", 1);
  else if (effect.kind === "charge") {
    const amount = afford(landing, "charges", effect.amount, gear?.charges ?? 0);
    if (gear) markOne(landing, gear, "charges", -amount);
  } else if (gear && effect.kind === "mark") {
    // One shield stops one blow.
    if (effect.what === "broken" && effect.to && gear.broken) landing.short = "whole";
    markOne(landing, gear, effect.what, effect.to - gear[effect.what]);
  }
}

const fallToMaximum = (landing: Landing) =>
  setCount(landing, "hp", Math.min(landing.actor.counts.hp, maxHp(landing.actor)));

/** Gear that comes or goes may lower its bearer's maximum, and HP fall with it. */
function keepingToMaximum(landing: Landing, changeGear: () => void): void {
  const { actor } = landing;
  const before = maxHp(actor);
  changeGear();
  if (maxHp(actor) < before) fallToMaximum(landing);
}

/** Works out what an effect does to the actor as it now is. It rolls nothing. */
export function applyEffect(landing: Landing, effect: Consequence, rules: Rules): void {
  const { actor } = landing;
  const { counts } = actor;
  switch (effect.kind) {
    case "damage":
      return hurt(landing, rules, effect);
    case "heal":
      return heal(landing, rules, effect.amount - (effect.upTo ? counts.hp : 0), effect.rest);
    case "toOne":
      return actor.dead ? undefined : raiseHp(landing, rules, 1);
    case "toMaximum":
      return fallToMaximum(landing);
    case "edit":
      if (effect.by < 0) return hurt(landing, rules, { amount: -effect.by });
      // Typing HP back above 0 corrects a mistake.
      if (counts.hp <= 0 && counts.hp + effect.by > 0) revive(landing);
      return raiseHp(landing, rules, counts.hp + effect.by);
    case "byHand":
      return record(landing, effect.change);
    case "toll": {
      const amount = afford(landing, "hp", effect.amount, counts.hp);
      count(landing, "hp", -amount);
      count(landing, "toll", amount);
      return amount && !actor.dead ? rules.fall(landing, { amount }) : undefined;
    }
    case "spend":
      if (effect.what !== "luck") return useDaily(landing, effect.what, effect.amount);
      return count(landing, "luck", -afford(landing, "luck", effect.amount, counts.luck));
    case "pay": {
      const held = inCopper(counts);
      const left = afterPaying(
        counts,
        effect.atMost ? Math.min(held, effect.amount) : afford(landing, "coin", effect.amount, held),
      );
      return COINS.forEach((coin) => setCount(landing, coin, left[coin]));
    }
    case "count":
      return addTo(landing, effect.what, effect.by);
    case "set":
      return setCount(landing, effect.what, effect.to);
    case "gain":
      return keepingToMaximum(landing, () => gain(landing, effect));
    case "condition":
      return gainCondition(landing, effect, rules);
    case "summon":
      return;
    case "cure":
      if (effect.occasion) return endConditions(landing, effect.occasion);
      return removeConditions(landing, (held) => held.id === effect.id || countsAs(held, effect.key));
    case "die":
      return kill(landing, effect.from);
    case "revive":
      return revive(landing);
    case "followUp":
      return effect.living && actor.dead ? undefined : followUp(landing, effect.action, effect.choices);
    default:
      return keepingToMaximum(landing, () => landOnGear(landing, effect));
  }
}
