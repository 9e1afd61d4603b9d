import { cardOf } from "../models/card.ts";
import { costOf } from "../rules/ledger/receipts.ts";
import { actorAt, claimOn, receiptFor, secondsDue, waitingOn, type Posted } from "./card-status.ts";
import { writerOf } from "../socket/election.ts";
import { ask } from "../socket/requests.ts";

export function postedAs(message: ChatMessage.Implementation | undefined): Posted | undefined {
  const card = cardOf(message);
  return card && message && { message, card };
}

/** Those who can be brought into line now. The card's actor pays first and is repaid last, so nothing is held twice. */
export function dueOn(posted: Posted): string[] {
  const { actor } = posted.card;
  const waiting = waitingOn(posted);
  if (!waiting.includes(actor)) return waiting;
  const others = waiting.filter((uuid) => uuid !== actor);
  const owed = costOf(claimOn(actor, posted)) - costOf(receiptFor(actorAt(actor), posted.message.id));
  return owed > 0 ? [actor] : owed < 0 && others.length ? others : [actor, ...others];
}

function writersOf(posted: Posted) {
  const clock = secondsDue(posted) || posted.card.clockMoves?.length ? [game.users.activeGM] : [];
  return [...dueOn(posted).map((uuid) => writerOf(actorAt(uuid)!)), ...clock];
}

/**
 * Asks each writer who is online to bring their actors into line with a card. The rest shows as waiting.
 * A GM's click vouches for a player's card, but not what their window does by itself (`automatic`).
 */
export async function applyCard(message: ChatMessage.Implementation, automatic = false): Promise<void> {
  const asked = new Set<User.Implementation>();
  let lastError: unknown;
  for (let posted; (posted = postedAs(message));) {
    const writers = writersOf(posted);
    const writer = writers.find((user) => user && !asked.has(user));
    if (!writer && lastError && writers.length) throw lastError;
    if (!writer) return;
    asked.add(writer);
    await ask(writer, { job: "settle", card: message.id!, automatic }).catch((error: unknown) => {
      // One who has left may have a successor.
      if (writer.active) throw error;
      lastError = error;
    });
  }
}
