import { ROLL_THE_SAVE } from "../rules/d20/save.ts";
import { choiceOf } from "../rules/engine/action.ts";
import type { Effect } from "../rules/ledger/effect.ts";
import type { Offer, Row } from "../rules/engine/outcome.ts";
import { stateOf } from "../rules/ledger/receipts.ts";
import { owns, type Posted } from "./card-status.ts";

// Once a secret blow has been applied, its victim's player may answer it, without learning how it was rolled.

/** Every row on which its target saves lets the GM waive the save. */
export const isSave = ({ offers }: Row): boolean =>
  offers.some((offer) => offer.kind === "choice" && offer.choice === "noSave");

export function isAnswer(offer: Offer, row: Row): boolean {
  if (offer.kind !== "choice") return false;
  if (isSave(row) && [ROLL_THE_SAVE, choiceOf("target", "luck")].includes(offer.choice)) return true;
  return Boolean(offer.sacrifice || (offer.luck && offer.choice.endsWith("absorb")));
}

/** A blow that has been answered in full leaves only the price of the answer. */
const isSuffered = (effect: Effect) =>
  effect.kind === "damage" ||
  (effect.kind === "spend" && effect.what === "luck") ||
  (effect.kind === "mark" && effect.what === "broken");

/** The UUID of this user's actor, if the row has dealt it a blow. */
export function victimIn(user: User.Implementation, { card }: Posted, row: Row): string | undefined {
  const state = stateOf(card.choices, row);
  if (user.isGM || state === "undone") return undefined;
  // Harm that waits for its victim's Apply is not being kept from them.
  if (isSave(row) && (state === "applied" || card.choices.state === "asking"))
    return owns(user, row.target?.id) ? row.target?.id : undefined;
  if (state !== "applied") return undefined;
  if (!row.lines.some(({ key }) => key === "line.damage")) return undefined;
  const hurt = row.effects.find(({ kind }) => kind === "damage")?.actor;
  return row.effects.find((one) => one.actor === (hurt ?? one.actor) && isSuffered(one) && owns(user, one.actor))
    ?.actor;
}

export const isStruckBy = (user: User.Implementation, posted: Posted): boolean =>
  posted.card.rows.some((row) => victimIn(user, posted, row));
