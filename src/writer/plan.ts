import { cardOf, type Card } from "../models/card.ts";
import { isBuried, receiptsOf, snapshot } from "../models/snapshot.ts";
import type { Receipt } from "../rules/ledger/effect.ts";
import { groundsOf } from "../rules/ledger/grounds.ts";
import { withId } from "../rules/ledger/hand-edits.ts";
import { loadRules } from "../rules/engine/rule-sets.ts";
import { settle, type Claim, type Settlement } from "../rules/ledger/settle.ts";
import type { Gear, Snapshot } from "../rules/engine/snapshot.ts";
import { keepTokensHp, spareTokens } from "../documents/base-actor.ts";
import { receiptFor } from "../cards/card-status.ts";
import { updateCard } from "../cards/update-card.ts";
import { postFollowUps } from "./follow-ups.ts";
import { isWriterOf } from "../socket/election.ts";
import { refuse } from "../foundry/words.ts";
import { sweep, writeActor } from "./write-actor.ts";
import { findAction } from "../rules/engine/find-action.ts";
import type { AnyAction } from "../rules/engine/action.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "deathbringer.preDamage": (actor: Actor.Implementation, amount: number, cardId: string) => boolean | void;
      "deathbringer.damage": (actor: Actor.Implementation, amount: number, cardId: string) => void;
    }
  }
}

export interface Plan {
  actor: Actor.Implementation;
  card: string;
  claim: Claim;
  before: Snapshot;
  settlement: Settlement;
}

/** Receipts of format 1 do not say what they follow from, so each is told by its card for as long as that lasts. */
function withGrounds<T extends Claim>(
  actor: Actor.Implementation,
  claim: T,
  actions: Map<string, AnyAction | undefined>,
): T {
  const card = cardOf(game.messages.get(claim.card));
  const needs = card && groundsOf(actions.get(card.action), card, actor.uuid);
  return needs ? { ...claim, needs } : claim;
}

/** Works out a claim, and writes nothing. Null if nothing is to be done. */
export async function foresee(actor: Actor.Implementation, claim: Claim): Promise<Plan | null> {
  const sets = new Set([claim, ...receiptsOf(actor)].map(({ ruleSet }) => ruleSet));
  const rules = new Map(await Promise.all([...sets].map(async (id) => [id, await loadRules(id)] as const)));
  const rulesOf = (id: string) => rules.get(id) ?? rules.get(claim.ruleSet)!;
  const ids = new Set(
    [claim, ...receiptsOf(actor)].flatMap(({ card }) => cardOf(game.messages.get(card))?.action ?? []),
  );
  const actions = new Map(await Promise.all([...ids].map(async (id) => [id, await findAction(id)] as const)));
  const before = snapshot(actor);
  const receipts = receiptsOf(actor).map((receipt) => withGrounds(actor, receipt, actions));
  const settlement = settle(before, receipts, withGrounds(actor, claim, actions), rulesOf);
  return settlement && { actor, card: claim.card, claim, before, settlement };
}

/** As `foresee`, once any write that was cut short has been finished. */
export async function plan(actor: Actor.Implementation, claim: Claim): Promise<Plan | null> {
  if (isWriterOf(actor)) await sweep(actor);
  return foresee(actor, claim);
}

const diesIn = ({ followUps }: Receipt) => followUps.some(({ action }) => action === "death");

/** Once the GM has confirmed a death, nothing lifts it, moves it to another card or answers a blow that led to it. */
export function disturbsGrave({ actor, card, settlement }: Plan): boolean {
  if (!isBuried(actor)) return false;
  const struck = receiptFor(actor, card)?.effects.some(({ kind }) => kind === "damage" || kind === "die");
  const moved = settlement.receipts.some(
    (receipt) => diesIn(receipt) !== diesIn(receiptFor(actor, receipt.card) ?? { ...receipt, followUps: [] }),
  );
  return struck || moved || !settlement.actor.dead;
}

/** Its giver would get a gift back as it was given, so whatever has been written on it since would be lost. */
export function takesEditedGift({ actor, card, before, settlement }: Plan, { rows }: Card): boolean {
  if (!rows.some(({ effects }) => effects.some(({ kind }) => kind === "lose"))) return false;
  const gifts = receiptFor(actor, card)?.effects.flatMap((one) => (one.kind === "gain" && one.gear.likeness) || []);
  const isTaken = ({ id, quantity }: Gear) => (withId(settlement.actor.gear, id)?.quantity ?? 0) < quantity;
  return Boolean(gifts?.length) && before.gear.some((gear) => isTaken(gear) && !gifts!.includes(gear.likeness!));
}

/** What a card split off a stack goes back into it on undo, and so would be lost if the stack has been deleted. */
export function losesSpare({ actor, card, before, settlement }: Plan): boolean {
  const isGone = (id: string) => !withId(settlement.actor.gear, id);
  const made = receiptFor(actor, card)?.changes.flatMap((one) => (one.kind === "gear" && one.held ? one.thing : []));
  return Boolean(made?.some(({ id, copyOf }) => copyOf && withId(before.gear, id) && isGone(id) && isGone(copyOf)));
}

/** Gives the cards that have lapsed or come back, whose effects on others must follow suit. */
export async function carryOut(planned: Plan, isSecondTry = false): Promise<Receipt[]> {
  const { actor, card, claim, before, settlement } = planned;
  const lost = before.counts.hp - settlement.actor.counts.hp;
  if (!isWriterOf(actor)) return [];
  if (disturbsGrave(planned)) refuse("buried", { name: actor.name });
  if (lost > 0 && !Hooks.call("deathbringer.preDamage", actor, lost, card)) return [];
  const lapsed = new Map(receiptsOf(actor).map((receipt) => [receipt.card, Boolean(receipt.lapsed)]));
  const byCard = settlement.receipts.some((receipt) => receipt.card === card && receipt.posted);
  if (lost && (byCard || settlement.actor.dead)) await keepTokensHp(actor);
  try {
    await writeActor(actor, before, settlement);
  } catch (error) {
    if (isSecondTry) throw error;
    // Someone may have marked a death by hand at that very moment. Nothing counts yet, so it starts from what they did.
    const again = await plan(actor, claim);
    return again ? carryOut(again, true) : [];
  }
  await sweep(actor);
  await spareTokens(actor);
  if (lost > 0) Hooks.callAll("deathbringer.damage", actor, lost, card);
  // A card that closes while lapsed must remember so for itself.
  for (const [id, was] of lapsed) {
    const message = was && !receiptFor(actor, id) && game.messages.get(id);
    if (message && isWriterOf(message)) await updateCard(message, { system: { choices: { lapsed: true } } });
  }
  // Not awaited: their dice may wait on a person, and the queue never does.
  void postFollowUps(actor);
  return settlement.receipts.filter((receipt) => lapsed.get(receipt.card) === !receipt.lapsed);
}
