import { ruleOf } from "../conditions/condition-rules.ts";
import type { Draft, Situation } from "../engine/action.ts";
import { houseStriker } from "../house/strikes.ts";
import type { Effect } from "../ledger/effect.ts";
import type { Victim } from "./damage.ts";
import { startLanding } from "../ledger/changes.ts";
import type { Offer, Row } from "../engine/outcome.ts";
import type { Rules } from "../engine/rule-set.ts";
import type { Snapshot, Weapon } from "../engine/snapshot.ts";
import type { Striker } from "./striker.ts";
import type { Tester } from "../d20/tn-test.ts";
import { struck, wielder, type Struck } from "../traits/fighters.ts";

/** What someone brings to a card of several strikes, where the earlier bear on the later. */
export interface InSeries extends Victim, Pick<Tester, "stunt"> {
  /** The damage that takes them out of the fight. It gives away their HP, so no line may show it. */
  fallsAt?: number;
  /** Initiative is tied, so nothing on the card stops their strikes. */
  stillActs?: boolean;
  /** How many there are of each weapon or shield that they hold several of, by id. */
  stacks?: Record<string, number>;
}

/** Left out for someone who is out already, or whom no loss of HP stops. */
export function fallsAt(actor: Snapshot, rules: Pick<Rules, "fall" | "isDown">): number | undefined {
  if (actor.dead || actor.counts.hp <= 0) return undefined;
  const felled = { ...actor, counts: { ...actor.counts, hp: 0 } };
  rules.fall(startLanding(felled, "", 0), { amount: actor.counts.hp });
  return felled.dead || rules.isDown(felled) ? actor.counts.hp : undefined;
}

function withStacks<T extends object>(one: T, { gear }: Snapshot): T {
  const several = gear.filter(({ type, quantity }) => type !== "gear" && quantity > 1);
  return several.length ? { ...one, stacks: Object.fromEntries(several.map((it) => [it.id, it.quantity])) } : one;
}

/** With tied initiative, someone who falls still makes all of their strikes (D31). */
export function asAttacker(weapon: Weapon, { actor, rules, stillActs }: Situation): Striker {
  const attacker = { ...rules.attacker(actor, weapon), ...wielder(actor, weapon), ...houseStriker(rules) };
  return withStacks({ ...attacker, ...(stillActs ? { stillActs } : { fallsAt: fallsAt(actor, rules) }) }, actor);
}

export const asDefender = (target: Snapshot, rules: Rules): Struck =>
  withStacks({ ...struck(target), ...rules.defender(target) }, target);

function effectsOn({ id }: InSeries, rows: readonly Row[]): Effect[] {
  const found: Effect[] = [];
  for (const { effects } of rows) for (const effect of effects) if (effect.actor === id) found.push(effect);
  return found;
}

/** Whether these rows leave someone down, dead or helpless. */
export function hasFallen(one: InSeries, rows: readonly Row[]): boolean {
  if (one.stillActs) return false;
  let [damage, asleep] = [0, false];
  for (const effect of effectsOn(one, rows)) {
    if (effect.kind === "die") return true;
    if (effect.kind === "damage") [damage, asleep] = [damage + effect.amount, false];
    else if (effect.kind === "condition" && ruleOf(effect.condition).helpless) {
      if (!ruleOf(effect.condition).endsWith?.includes("hurt")) return true;
      asleep = true;
    }
  }
  return asleep || damage >= (one.fallsAt ?? Infinity);
}

/** Someone as the earlier rows leave them. A stunt carries into one roll only (D4). */
export function after<T extends InSeries>(one: T, rows: readonly Row[]): T {
  if (!rows.length || !(one.stunt || one.fallsAt)) return one;
  const spent = effectsOn(one, rows).some((effect) => effect.kind === "cure" && effect.id === one.stunt?.id);
  return { ...one, ...(spent && { stunt: undefined }), ...(hasFallen(one, rows) && { helpless: true }) };
}

export function strikeNoMore({ row }: Draft, { name }: InSeries): void {
  row.verdict = { key: "strikes.none" };
  row.lines.push({ key: "strikes.fallen", values: { name } });
}

const isBreak = (effect: Effect): boolean => effect.kind === "mark" && effect.what === "broken";

/** One object stops one blow, so no row offers what another has given up. */
export function withdrawSacrifices(rows: readonly Row[], people: readonly (InSeries | null)[]): void {
  if (rows.length < 2 || !rows.some(({ effects }) => effects.some(isBreak))) return;
  const breaks = rows.flatMap(({ effects }) => effects.filter(isBreak));
  const isGone = (offer: Offer, row: Row): boolean => {
    if (!("sacrifice" in offer)) return false;
    const owner = people.find((one) => row.effects.some((it) => it.kind === "damage" && it.actor === one?.id));
    const item = typeof offer.to === "string" ? offer.to : (owner?.shield ?? "");
    const lost = breaks.filter((it) => it.actor === owner?.id && "item" in it && it.item === item);
    return lost.length >= (owner?.stacks?.[item] ?? 1);
  };
  for (const row of rows) row.offers = row.offers.filter((offer) => !isGone(offer, row));
}
