import { CardModel } from "../models/card.ts";
import { applyCard, postedAs } from "../cards/apply-card.ts";
import { actorAt, receiptFor, secondsDue, waitingOn, type Posted } from "../cards/card-status.ts";
import { Refused, t, warn } from "../foundry/words.ts";

/** Whether a card can be finished unasked. A blow that never landed is left for a click: the moment may have passed. */
export function needsNoClick(posted: Posted): boolean {
  const { message, card } = posted;
  const effects = card.rows.flatMap((row) => row.effects);
  return waitingOn(posted).every(
    (uuid) => receiptFor(actorAt(uuid), message.id) || effects.every(({ actor, cost }) => cost || actor !== uuid),
  );
}

/** It has reached someone, and still owes someone else, or the clock. */
function isHalfDone(message: ChatMessage.Implementation): boolean {
  const posted = postedAs(message)!;
  const { touched, clockMoves } = posted.card;
  if (clockMoves?.length) return true;
  const begun = touched.some((uuid) => receiptFor(actorAt(uuid), message.id));
  return begun && Boolean(waitingOn(posted).length || secondsDue(posted)) && needsNoClick(posted);
}

/** Only its card knows of a gift or payment on its way, so that card is seen through before it is deleted, or it stays. */
export class SafelyDeletedCard extends CardModel {
  protected override async _preDelete(...given: Parameters<CardModel["_preDelete"]>) {
    const message = this.parent;
    try {
      if (isHalfDone(message)) await applyCard(message, true);
      if (!isHalfDone(message)) return await super._preDelete(...given);
    } catch (error) {
      // A GM may be rid of a card that is unreadable, or that the rules will never let finish.
      if (game.user.isGM && !(error instanceof Refused && error.line.key === "refuse.noAnswer")) return;
    }
    warn(t("refuse.halfDone"));
    return false;
  }
}
