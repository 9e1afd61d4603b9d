import { maxHp } from "../characters/abilities.ts";
import type { Change, Consequence, FollowUp, Receipt } from "./effect.ts";
import { copy, keepInBounds, redoEdit, takeBack, withId } from "./hand-edits.ts";
import { goodsKey, applyEffect } from "./apply-effect.ts";
import { applyChange, isForFall, outlivesActor, setCount, startLanding } from "./changes.ts";
import type { Rules } from "../engine/rule-set.ts";
import { GEAR_COUNTERS, type Condition, type Gear, type Snapshot } from "../engine/snapshot.ts";

/** What a card wants of one actor. */
export type Claim = Omit<Receipt, keyof Result | "left" | "shelved">;

/** What a claim came to. */
type Result = Pick<Receipt, "changes" | "followUps" | "lapsed" | "killedBy" | "healed">;

/** An actor at some point of its history, and the receipts that have brought it there. */
export interface History {
  actor: Snapshot;
  receipts: Receipt[];
}

/** A cost that a receipt cannot meet, and whether it could before. */
export interface Shortfall {
  receipt: Receipt;
  what: string;
  isNew: boolean;
}

const bears = ({ conditions }: Snapshot, wanted: string) =>
  conditions.some(({ id, key }) => id === wanted || key === wanted);

/** A follow-up is overtaken by a death since its cause, even a lifted one, and a fall's card by healing too. */
function isOvertaken(call: FollowUp, isDead: boolean, since: Change[], rules: Rules): boolean {
  if (outlivesActor(call)) return false;
  if (isDead || since.some((one) => one.kind === "dead" && one.to)) return true;
  return isForFall(call, rules) && since.some((one) => one.kind === "count" && one.what === "hp" && one.by > 0);
}

/** Whether the card `cause` still calls for this follow-up, after all these receipts. Posting and landing both ask. */
export function isCalledFor(card: string, cause: string, receipts: Receipt[], isDead: boolean, rules: Rules): boolean {
  const at = receipts.findIndex((receipt) => receipt.card === cause);
  const call = withId(receipts[at]?.followUps ?? [], card);
  const since = receipts.slice(at + 1).flatMap(({ changes }) => changes);
  return call !== undefined && !isOvertaken(call, isDead, since, rules);
}

export function hasLapsed(
  { card, cause, needs, lapsed }: Receipt,
  { actor, receipts }: History,
  rules: Rules,
): boolean {
  if (needs) return !needs.some((wanted) => bears(actor, wanted));
  if (!cause || !receipts.some((receipt) => receipt.card === cause)) return Boolean(lapsed);
  return !isCalledFor(card, cause, receipts, actor.dead, rules);
}

/** Which item each of a receipt's gains went to. */
function placesOf({ effects, changes, shelved = [] }: Receipt): Map<string, string> {
  const gains = effects.flatMap((effect) => (effect.kind === "gain" ? goodsKey(effect.gear) : []));
  const items = changes.flatMap((change) => {
    if (change.kind === "gear") return change.held && !change.thing.copyOf ? change.thing.id : [];
    return change.kind === "gearCount" && change.what === "quantity" && change.by > 0 ? change.item : [];
  });
  const places = new Map(shelved.map(({ key, thing }) => [key, thing.id]));
  if (gains.length === items.length) gains.forEach((key, index) => places.set(key, items[index]!));
  return places;
}

/** The items that a card once gave and has now taken back, as they were last seen. */
function shelve(places: Map<string, string>, now: Receipt, actor: Snapshot, known: Gear[]): Receipt["shelved"] {
  const given = now.effects.flatMap((effect) => (effect.kind === "gain" ? goodsKey(effect.gear) : []));
  const shelved = [...places].flatMap(([key, id]) => {
    const thing = !given.includes(key) && !withId(actor.gear, id) && withId(known, id);
    return thing ? { key, thing } : [];
  });
  return shelved.length ? shelved : undefined;
}

const isEdit = ({ kind }: Consequence) => kind === "edit" || kind === "byHand";

interface Setting {
  rules: Rules;
  places: Map<string, string>;
  known: Gear[];
  /** The HP that an edit may come to though they pass the maximum. */
  ceiling: number;
}

/** An edit passes the maximum only if it did before, and then no further. */
function ceilingOf({ effects, changes }: Receipt, before: Snapshot): number {
  if (!effects.some(isEdit)) return 0;
  const after = copy(before);
  for (const change of changes) applyChange(after, change);
  return after.counts.hp > maxHp(after) ? after.counts.hp : 0;
}

/** Lands a receipt on a copy of the actor. */
function tryOn(history: History, receipt: Receipt, { rules, places, known, ceiling }: Setting) {
  const actor = copy(history.actor);
  // A card lands by its own numbers, but an old maximum must not cut HP that have been gained since.
  actor.house = { ...receipt.house, maxHp: actor.house?.maxHp };
  const landing = Object.assign(startLanding(actor, receipt.card, receipt.now), { places });
  const lapsed = hasLapsed(receipt, history, rules);
  const shorts: string[] = [];
  const notes: Pick<Result, "killedBy" | "healed"> = { killedBy: undefined, healed: undefined };
  for (const [index, effect] of lapsed ? [] : receipt.effects.entries()) {
    const { dead } = actor;
    if (effect.kind === "byHand") redoEdit(landing, effect.change, known);
    else if (!effect.needs || bears(actor, effect.needs)) applyEffect(landing, effect, rules);
    if (actor.dead && !dead) notes.killedBy = index;
    if (landing.healed) (notes.healed ??= []).push({ effect: index, ...landing.healed });
    if (landing.short) shorts.push(landing.short);
    landing.short = landing.healed = undefined;
  }
  if (receipt.effects.some(isEdit)) {
    shorts.push(...keepInBounds(landing));
    const nearsMaximum = actor.counts.hp > history.actor.counts.hp || maxHp(actor) < maxHp(history.actor);
    if (nearsMaximum) setCount(landing, "hp", Math.min(actor.counts.hp, Math.max(ceiling, maxHp(actor))));
  }
  const result: Result = {
    lapsed: lapsed || undefined,
    changes: landing.changes,
    followUps: landing.followUps,
    ...notes,
  };
  return { result, shorts };
}

function extend(history: History, receipt: Receipt): void {
  for (const change of receipt.changes) applyChange(history.actor, change);
  history.receipts.push(receipt);
}

/** Every item and condition as it was last seen, the latest first. */
function lastSeen({ gear, conditions }: Snapshot, receipts: Receipt[]) {
  const known = { gear: [...gear], condition: [...conditions] };
  for (const change of receipts.flatMap(({ changes }) => changes).reverse())
    if ("thing" in change && !change.held) (known[change.kind] as (Gear | Condition)[]).push(change.thing);
  known.gear.push(...receipts.flatMap(({ shelved = [] }) => shelved.map(({ thing }) => thing)));
  return known;
}

/** Landing a card again makes its things afresh, but their names and figures may have been edited since. */
function keepEdits({ actor, receipts }: History, known: ReturnType<typeof lastSeen>): void {
  const condition = (one: Condition) => ({ ...one, ...withId(known.condition, one.id) });
  const gear = (one: Gear) =>
    ({
      ...one,
      ...withId(known.gear, one.id),
      ...Object.fromEntries(GEAR_COUNTERS.map((what) => [what, one[what]])),
    }) as Gear;
  actor.gear = actor.gear.map(gear);
  actor.conditions = actor.conditions.map(condition);
  for (const receipt of receipts)
    receipt.changes = receipt.changes.map((change) => {
      if (!("thing" in change) || change.held) return change;
      return change.kind === "gear"
        ? { ...change, thing: gear(change.thing) }
        : { ...change, thing: condition(change.thing) };
    });
}

/**
 * Takes the receipts back as far as a card's, lands its claim, and goes through the later ones again. Each of those
 * is tried on the actor as it was and as it now would be, and keeps its old result unless the two differ.
 */
export function replay(now: Snapshot, receipts: Receipt[], claim: Claim, rulesOf: (id: string) => Rules) {
  const found = receipts.findIndex(({ card }) => card === claim.card);
  const earlier = found < 0 ? receipts : receipts.slice(0, found);
  const later: Receipt[] = found < 0 ? [{ ...claim, effects: [], changes: [], followUps: [] }] : receipts.slice(found);
  const known = lastSeen(now, later);
  const start = copy(now);
  for (const { changes } of later.toReversed()) takeBack(start, changes);

  const was: History = { actor: copy(start), receipts: [...earlier] };
  const is: History = { actor: start, receipts: [...earlier] };
  const shortfalls: Shortfall[] = [];
  for (const old of later) {
    const isClaimed = old.card === claim.card;
    const receipt = isClaimed ? { ...old, ...claim, held: claim.held } : old;
    const ceiling = isClaimed ? Infinity : ceilingOf(old, was.actor);
    const setting = { rules: rulesOf(receipt.ruleSet), places: placesOf(old), known: known.gear, ceiling };
    const [before, after] = [tryOn(was, old, setting), tryOn(is, receipt, setting)];
    const unmoved = !isClaimed && JSON.stringify(before.result) === JSON.stringify(after.result);
    for (const what of after.shorts) shortfalls.push({ receipt, what, isNew: !before.shorts.includes(what) });
    extend(was, old);
    extend(is, unmoved ? { ...old } : { ...receipt, ...after.result });
  }
  const claimed = is.receipts[earlier.length]!;
  claimed.shelved = shelve(placesOf(later[0]!), claimed, is.actor, known.gear);
  // A card that lands for the first time, and last, has made nothing that could have been edited.
  if (found >= 0) keepEdits({ actor: is.actor, receipts: is.receipts.slice(earlier.length) }, known);
  return { ...is, shortfalls };
}
