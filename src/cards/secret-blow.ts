import type { Effect } from "../rules/ledger/effect.ts";
import type { Offer, Row } from "../rules/engine/outcome.ts";
import { stateOf } from "../rules/ledger/receipts.ts";
import { owns, type Posted } from "./card-status.ts";

// Once a secret blow has been applied, its victim's player may answer it, without learning how it was rolled.

export const isAnswer = (offer: Offer): boolean =>
  offer.kind === "choice" && Boolean(offer.sacrifice || (offer.luck && offer.choice.endsWith("absorb")));

/** A blow that has been answered in full leaves only the price of the answer. */
const isSuffered = (effect: Effect) =>
  effect.kind === "damage" ||
  (effect.kind === "spend" && effect.what === "luck") ||
  (effect.kind === "mark" && effect.what === "broken");

/** The UUID of this user's actor, if the row has dealt it a blow. */
export function victimIn(user: User.Implementation, { card }: Posted, row: Row): string | undefined {
  if (user.isGM || stateOf(card.choices, row) !== "applied") return undefined;
  if (!row.lines.some(({ key }) => key === "line.damage")) return undefined;
  const hurt = row.effects.find(({ kind }) => kind === "damage")?.actor;
  return row.effects.find((one) => one.actor === (hurt ?? one.actor) && isSuffered(one) && owns(user, one.actor))
    ?.actor;
}

export const isStruckBy = (user: User.Implementation, posted: Posted): boolean =>
  posted.card.rows.some((row) => victimIn(user, posted, row));
