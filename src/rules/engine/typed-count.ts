import type { Receipt } from "../ledger/effect.ts";
import { DASHES } from "./formula.ts";
import type { Counter } from "./snapshot.ts";

/** A number typed by hand: a change, or a new value. */
export type Entry = { by: number } | { to: number };

/** One of an actor's counts, or the quantity of one of its items. */
export type Counted = { what: Counter; item?: undefined } | { what: "quantity"; item: string };

/** How far each card has moved a count, by the card's id. */
export type Moves = Record<string, number>;

/** A leading + or − changes a count and = sets it, as on a token's bar. A score that is signed by nature is only set. */
export function readEntry(text: string, isCount: boolean): Entry | undefined {
  // Such as "12", "+3", "-4", "0.5" and "=-2".
  // "12", "-3", "=-2" or "+ .5"
  const [, equals, sign, digits] =
    /^(=?)([+-]?)(\d{1,9}|\d{0,9}\.\d{1,3})$/.exec(text.replace(DASHES, "-").replace(/\s/g, "")) ?? [];
  if (!digits) return undefined;
  const value = Number(sign + digits) || 0;
  return isCount && sign && !equals ? { by: value } : { to: value };
}

export const valueAfter = (entry: Entry, now: number): number => ("by" in entry ? now + entry.by : entry.to);

export function movesOf(receipts: readonly Receipt[], { what, item }: Counted): Moves {
  const moves: Moves = {};
  for (const { card, changes } of receipts.filter(({ posted }) => posted))
    for (const change of changes)
      if ("what" in change && change.what === what && ("item" in change ? change.item : undefined) === item)
        moves[card] = (moves[card] ?? 0) + change.by;
  return moves;
}

/** What cards have done to a count since its moves were `seen`. A card whose receipt has gone has done nothing more. */
export function movedSince(seen: Moves, receipts: readonly Receipt[], counted: Counted): number {
  const now = movesOf(receipts, counted);
  return receipts.reduce((sum, { card }) => sum + (now[card] ?? 0) - (seen[card] ?? 0), 0);
}
