import { leaderOf } from "../engine/action.ts";
import type { CardChoices, Consequence, Receipt, RowState } from "./effect.ts";
import type { Row } from "../engine/outcome.ts";

/** A card whose state is "asking" holds only the rows that do harm (X4). */
export function stateOf(choices: CardChoices, { id, effects }: Row): RowState {
  const stateOfRow = (row: string) => choices[`${row}:state`] as RowState | null | undefined;
  const leaders = stateOfRow(leaderOf(id));
  if (leaders === "undone") return leaders;
  const state = stateOfRow(id) ?? (choices.state === "asking" ? null : leaders) ?? choices.state ?? "applied";
  if (state !== "asking") return state;
  return effects.some(({ kind }) => kind === "damage") ? "held" : "applied";
}

/** What a card's rows want done to one actor. */
export function effectsOn(actor: string, rows: readonly Row[], choices: CardChoices): Consequence[] {
  return rows.flatMap((row) => {
    if (!row.effects.some((effect) => effect.actor === actor)) return [];
    const state = stateOf(choices, row);
    return row.effects.flatMap(({ actor: on, cost, ...effect }) =>
      on === actor && (state === "applied" || (state === "held" && cost)) ? [effect] : [],
    );
  });
}

export const actorsIn = (rows: readonly Row[]): string[] => [
  ...new Set(rows.flatMap(({ effects }) => effects.map(({ actor }) => actor))),
];

/** A follow-up always leaves a receipt, which is how the actor knows that it has been posted. */
export function isSettled(
  receipt: Receipt | undefined,
  { effects, cause, held }: Pick<Receipt, "effects" | "cause" | "held">,
): boolean {
  if (!receipt) return effects.length === 0 && !cause;
  if (receipt.held && !held) return false;
  return JSON.stringify(receipt.effects) === JSON.stringify(effects);
}

const COSTS = ["spend", "toll", "pay", "use", "charge", "lose", "mark"];

const isCost = (effect: Consequence) =>
  COSTS.includes(effect.kind) || (effect.kind === "condition" && Boolean(effect.condition.useOf));

/** Grows with whatever a card takes in payment. It is only for comparing two states of one card. */
export function costOf(claim?: Pick<Receipt, "effects">): number {
  const costs = claim?.effects.filter(isCost) ?? [];
  return costs.reduce((sum, one) => sum + ("amount" in one ? one.amount : 1), 0);
}

/** Outside a fight there is no round to have been hurt in. */
export function wasHurtIn(round: string, receipts: readonly Receipt[]): boolean {
  if (!round) return false;
  return receipts.some(
    (receipt) =>
      receipt.round === round &&
      !receipt.lapsed &&
      receipt.effects.some((effect) => effect.kind === "damage" || (effect.kind === "edit" && effect.by < 0)),
  );
}
