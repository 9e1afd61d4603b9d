import { giveCondition } from "../conditions/give-condition.ts";
import type { Effect } from "../ledger/effect.ts";

/** Pays so many coppers, or empties the purse. The rest becomes a condition, so that it outlasts the card. */
export function payOrOwe(actor: string, copper: number, purse: number): Effect[] {
  const payment: Effect = { actor, kind: "pay", amount: Math.min(copper, purse) };
  if (copper <= purse) return [payment];
  return [payment, giveCondition(actor, { key: "debt", detail: String(copper - purse) }, { stacks: true })];
}
