import type { Draft } from "../engine/action.ts";
import { payOrOwe } from "../items/debt.ts";
import { GOLD, inCopper } from "../items/purse.ts";
import { who, type Snapshot, type Who } from "../engine/snapshot.ts";

export interface Payer extends Who {
  /** In copper pieces. */
  purse: number;
}

export const payer = (actor: Snapshot): Payer => ({ ...who(actor), purse: inCopper(actor.counts) });

/** Those besides the patients who could foot a bill: an action's `extra`. */
export const payersIn = (patients: Snapshot[], others: Snapshot[] = []): Payer[] =>
  [...new Map([...patients, ...others].map((one) => [one.id, one])).values()].map(payer);

/** Each pays their own fee in gold, until the GM names one payer. A short purse is emptied and the debt named. */
export function charge({ row, choices }: Draft, fees: [Payer, number][], payers: Payer[], usual = "patient"): void {
  const gp = fees.reduce((sum, [, fee]) => sum + fee, 0);
  const host = payers.find(({ id }) => id === choices.payer);
  row.verdict ??= { key: "screen.bill", values: { gp } };
  for (const [{ id, name, purse }, fee] of host ? [[host, gp] as const] : fees) {
    if (!fee) continue;
    const amount = Math.round(fee * GOLD);
    const owed = Math.max(0, amount - purse);
    const money = { paid: amount - owed, owed };
    row.lines.push({ key: owed ? "goods.line.owes" : "goods.line.pays", values: { name }, money });
    row.effects.push(...payOrOwe(id, amount, purse));
  }
  if (payers.length < 2) return;
  const options = [usual, ...payers.map(who)];
  row.offers.push({
    kind: "choice",
    by: "gm",
    choice: "payer",
    options,
    words: "screen.payer",
    now: host?.id ?? usual,
    urgent: true,
  });
}
