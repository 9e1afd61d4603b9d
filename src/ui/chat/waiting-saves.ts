import { postedAs } from "../../cards/apply-card.ts";
import type { Posted } from "../../cards/card-status.ts";
import { requestEdit } from "../../cards/request-edit.ts";
import { refuse, t } from "../../foundry/words.ts";
import { ROLL_THE_SAVE } from "../../rules/d20/save.ts";
import type { Amendment, Offer, Row } from "../../rules/engine/outcome.ts";
import { stateOf } from "../../rules/ledger/receipts.ts";
import { offerObstacle } from "./obstacles.ts";

const rollsSave = (offer: Offer): offer is Amendment => offer.kind === "choice" && offer.choice === ROLL_THE_SAVE;

/** The row's button for its save, if that can be pressed now. */
async function openSave(posted: Posted, row: Row | undefined): Promise<Amendment | undefined> {
  const offer = row?.offers.find(rollsSave);
  if (!row || !offer || stateOf(posted.card.choices, row) === "undone") return undefined;
  return (await offerObstacle(offer, posted, row)) ? undefined : offer;
}

/** The label of the GM's button. One waiting save has a button of its own. */
export async function rollAllView(posted: Posted): Promise<string | false> {
  if (!game.user.isGM) return false;
  const count = (await Promise.all(posted.card.rows.map((row) => openSave(posted, row)))).filter(Boolean).length;
  return count > 1 && t("card.rollAll", { count });
}

/** One at a time, since a player may roll meanwhile, and one save may kill whoever is to make the next. */
export async function rollAll(message: ChatMessage.Implementation): Promise<void> {
  const current = () => postedAs(game.messages.get(message.id!)) ?? refuse("gone");
  for (const { id } of current().card.rows) {
    const posted = current();
    const offer = await openSave(
      posted,
      posted.card.rows.find((row) => row.id === id),
    );
    if (offer) await requestEdit(message, { row: id, choice: offer.choice, label: offer.label, to: true });
  }
}
