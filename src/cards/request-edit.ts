import { withEdit, rerun, type CardEdit } from "./card-edit.ts";
import { applyCard, postedAs } from "./apply-card.ts";
import { writerOf } from "../socket/election.ts";
import { askWriter } from "../socket/requests.ts";
import { refuse } from "../foundry/words.ts";

/** Changes a card as this user. Any new dice are rolled here, so that the writer's queue never waits on a person. */
export async function requestEdit(
  message: ChatMessage.Implementation,
  cardEdit: CardEdit,
  automatic = false,
): Promise<void> {
  const wanted = await withEdit(postedAs(message) ?? refuse("gone"), cardEdit, game.user);
  if (wanted) {
    if (!writerOf(message)) refuse("noWriter");
    const kept = [...message.rolls];
    const fresh = "state" in cardEdit ? [] : (await rerun(wanted, kept, !message.blind)).rolls.slice(kept.length);
    const rolls = fresh.map((roll) => JSON.stringify(roll));
    await askWriter(message, { job: "amend", card: message.id!, cardEdit, rolls });
  }
  await applyCard(message, automatic);
}
