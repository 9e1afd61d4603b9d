import { houseNumbers } from "../models/house-numbers.ts";
import { COUNTER_PATHS, receiptsOf, snapshot } from "../models/snapshot.ts";
import { level, maxHp } from "../rules/characters/abilities.ts";
import { houseNumber } from "../rules/house/numbers.ts";
import type { Consequence } from "../rules/ledger/effect.ts";
import { movedSince, valueAfter, type Counted, type Entry, type Moves } from "../rules/engine/typed-count.ts";
import type { Snapshot } from "../rules/engine/snapshot.ts";
import { actorAt, owns, receiptFor } from "../cards/card-status.ts";
import { roundOf } from "../documents/combat.ts";
import { isWriterOf } from "../socket/election.ts";
import { activeRuleSet } from "../foundry/settings.ts";
import { carryOut, plan } from "./plan.ts";
import { refuse } from "../foundry/words.ts";

/** A count changed outside a card. `seen` is what cards had done to it when its new value was typed. */
export type Edit = { id: string; actor: string; seen?: Moves } & Counted & Entry;

type What = Counted["what"];

/** These run out, as a bar does. Anything else that is asked for more than it has was mistyped. */
const STOP_AT_NOTHING: What[] = ["luck", "stress", "toll"];

function mostOf(actor: Snapshot, what: What, isChange: boolean): number {
  if (what === "hp" || what === "toll") return maxHp(actor);
  if (what === "maxHp" && !actor.monster) return houseNumber(actor, "maxHp");
  return what === "luck" && isChange ? level(actor) * houseNumber(actor, "luckPerLevel") : Infinity;
}

/** For the changes that the rules have a say in. The receipt makes a repeated request harmless. */
export async function landByHand(actor: Actor.Implementation, id: string, effects: Consequence[]): Promise<void> {
  const when = { now: game.time.worldTime, round: roundOf(actor), posted: 0 };
  const next = await plan(actor, { card: id, ruleSet: activeRuleSet().id, ...when, ...houseNumbers(), effects });
  if (next) await carryOut(next);
  if (!isWriterOf(actor)) refuse("noAnswer");
}

export async function cutToMaximum(actor: Actor.Implementation): Promise<void> {
  const now = snapshot(actor);
  if (now.counts.hp > maxHp(now)) await landByHand(actor, foundry.utils.randomID(), [{ kind: "toMaximum" }]);
}

/** Stores a typed count, as the actor's writer. The last value typed wins, with what cards did meanwhile on top. */
export async function enter(edit: Edit, sender: User.Implementation): Promise<void> {
  const { id, what, seen } = edit;
  const actor = actorAt(edit.actor) ?? refuse("gone");
  if (!owns(sender, edit.actor)) refuse("notOwner");
  if (receiptFor(actor, id)) return;
  if (!isWriterOf(actor)) refuse("noAnswer");

  const holder = what === "quantity" ? (actor.items.get(edit.item) ?? refuse("noItem")) : actor;
  const path = what === "quantity" ? what : COUNTER_PATHS[what];
  const now = foundry.utils.getProperty(holder.system._source, path) as number;
  const wanted = valueAfter(edit, now) + (seen ? movedSince(seen, receiptsOf(actor), edit) : 0);
  if (!Number.isSafeInteger(wanted)) refuse("wholeNumber", { text: String(wanted) });
  const least = (holder.system.schema.getField(path) as { min?: number }).min ?? -Infinity;
  if (wanted < least && !STOP_AT_NOTHING.includes(what)) refuse("tooLow", { value: wanted, least });
  const most = Math.max(mostOf(snapshot(actor), what, "by" in edit), "by" in edit ? now : -Infinity);
  const to = Math.max(least, Math.min(wanted, most));

  if (to === now) return sayIfCut(edit, most);
  if (what === "hp") await landByHand(actor, id, [{ kind: "edit", by: to - now }]);
  else if (what === "stress" && to >= houseNumber(houseNumbers(), "stressLimit") && to > now)
    // However far typed stress jumps, it is one heart attack.
    await landByHand(actor, id, [
      { kind: "set", what, to: to - 1 },
      { kind: "count", what, by: 1 },
    ]);
  else await (holder as Actor.Implementation).update({ [`system.${path}`]: to });
  sayIfCut(edit, most);
}

function sayIfCut(entry: Entry, most: number): void {
  if ("to" in entry && entry.to > most) refuse("cutToMost", { value: entry.to, most });
}
