import { isBuried, publicName, snapshot } from "../models/snapshot.ts";
import { maxHp } from "../rules/characters/abilities.ts";
import type { Line } from "../rules/engine/outcome.ts";
import type { Snapshot } from "../rules/engine/snapshot.ts";
import { COPPER_IN } from "../rules/items/price.ts";
import type { Receipt } from "../rules/ledger/effect.ts";
import { stateOf } from "../rules/ledger/receipts.ts";
import type { Claim } from "../rules/ledger/settle.ts";
import { rerun } from "../cards/card-edit.ts";
import { dueOn, postedAs } from "../cards/apply-card.ts";
import {
  actorAt,
  claimOn,
  hasLapsed,
  owns,
  receiptFor,
  secondsDue,
  waitingOn,
  type Posted,
} from "../cards/card-status.ts";
import { updateCard } from "../cards/update-card.ts";
import { isWriterOf } from "../socket/election.ts";
import { carryOut, disturbsGrave, foresee, losesSpare, plan, takesEditedGift, type Plan } from "./plan.ts";
import { loadAction } from "../cards/situation.ts";
import { refuse, Refused } from "../foundry/words.ts";
import { cutToMaximum } from "./typed-counts.ts";

/** Such a claim asks for nothing, so the first time that it lands it need not be tried out beforehand. */
const isFree = ({ effects }: Claim) =>
  effects.every(({ kind }) => ["damage", "heal", "condition", "cure"].includes(kind));

/** Goods or coin would leave someone for an actor who has been deleted, and so be lost. */
function sendsNowhere(posted: Posted, waiting: string[]): boolean {
  const { rows, choices } = posted.card;
  return rows.some((row) => {
    const givers = row.effects.filter(({ kind }) => kind === "lose" || kind === "pay");
    const takers = row.effects.filter((one) => one.kind === "gain" || (one.kind === "count" && one.what in COPPER_IN));
    const [from, to] = stateOf(choices, row) === "undone" ? [takers, givers] : [givers, takers];
    return from.some(({ actor }) => waiting.includes(actor)) && to.some(({ actor }) => !actorAt(actor));
  });
}

/** Why a card cannot be as it reads, such as a cost that cannot be met or a confirmed death. Any window may ask. */
export async function refusalOf(posted: Posted, workOut = foresee): Promise<Line | undefined> {
  const lapsed = hasLapsed(posted);
  const waiting = waitingOn(posted);
  if (sendsNowhere(posted, waiting)) return { key: "refuse.sendsNowhere" };
  for (const uuid of waiting) {
    const actor = actorAt(uuid)!;
    const claim = claimOn(uuid, posted, lapsed);
    if (isFree(claim) && !receiptFor(actor, claim.card) && !isBuried(actor)) continue;
    const next = await workOut(actor, claim);
    const values = { name: publicName(actor) };
    if (next && disturbsGrave(next)) return { key: "refuse.buried", values };
    if (next && takesEditedGift(next, posted.card)) return { key: "refuse.editedGift", values };
    if (next && losesSpare(next)) return { key: "refuse.losesSpare", values };
    if (next?.settlement.short) return { key: `short.${next.settlement.short}`, values };
  }
  return undefined;
}

/** Refuses before anything is written. */
export async function checkCosts(posted: Posted): Promise<void> {
  const refusal = await refusalOf(posted, plan);
  if (refusal) throw new Refused(refusal);
}

/** An author can rewrite their own card, so a player's reaches others only with the effects that the rules give it. */
async function isHonest({ message, card }: Posted): Promise<boolean> {
  const { author } = message;
  if (author?.isGM) return true;
  if (!author || !owns(author, card.actor) || (await loadAction(card.action, card.ruleSet)).action.gm) return false;
  const again = await rerun(card, message.rolls, false);
  // Format 1 stored a condition's effect with no `living`, and with `seconds` of 0 for none.
  const meant = (key: string, value: unknown) =>
    key === "living" || (key === "seconds" && !value) ? undefined : value;
  const claims = ({ rows, seconds }: typeof card) =>
    JSON.stringify([seconds, rows.map(({ effects }) => effects)], meant);
  return again.rolls.length === message.rolls.length && claims(again.card) === claims(card);
}

/** The card and the clock cannot be written as one, so the card holds the move (in `clockMoves`) until it has been made. */
async function moveClock(posted: Posted): Promise<void> {
  const { message, card } = posted;
  const [unfinished] = card.clockMoves ?? [];
  const [from, due] = [game.time.worldTime, secondsDue(posted)];
  if (!unfinished && !due) return;
  const by = due + (unfinished?.from === from ? unfinished.by : 0);
  await updateCard(message, { system: { elapsed: card.elapsed + due, clockMoves: [{ from, by }] } });
  if (by) await game.time.advance(by);
  await updateCard(message, { system: { clockMoves: [] } });
}

/** Lowering the house's limit takes no HP, so it does not count here. */
function hpOverMaximum(now: Snapshot): number {
  return Math.max(0, now.counts.hp - maxHp({ ...now, house: { maxHp: Infinity } }));
}

/** Writes a plan. A condition that it ends may take maximum HP with it, and an undo may pass one lowered since. */
async function land(next: Plan): Promise<Receipt[]> {
  const changed = await carryOut(next);
  const { actor, before } = next;
  // A snapshot is dear, and this is rare.
  const { hp } = actor.system as { hp?: { value: number; max: number } };
  if (hp && hp.value > hp.max && isWriterOf(actor) && hpOverMaximum(snapshot(actor)) > hpOverMaximum(before))
    await cutToMaximum(actor);
  return changed;
}

/** Brings the actors that this user writes, and the clock, into line with a card. A GM's word `vouches` for it. */
export async function writeCard(posted: Posted, vouched: boolean): Promise<void> {
  const { message } = posted;
  const mine = new Set(waitingOn(posted).filter((uuid) => isWriterOf(actorAt(uuid)!)));
  const reachesOthers =
    (game.user.isGM && secondsDue(posted)) || [...mine].some((uuid) => !message.author || !owns(message.author, uuid));
  if (reachesOthers && !vouched && !(await isHonest(posted))) refuse("needsGm");

  for (let due; (due = dueOn(posted).filter((uuid) => mine.delete(uuid))).length;)
    for (const uuid of due) {
      const actor = actorAt(uuid);
      const next = actor && (await plan(actor, claimOn(uuid, posted)));
      for (const { card: id } of next ? await land(next) : []) {
        const followUp = postedAs(game.messages.get(id));
        if (followUp) await writeCard(followUp, false);
      }
    }
  if (game.user.isGM && isWriterOf(message)) await moveClock(postedAs(message)!);
}
