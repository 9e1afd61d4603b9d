import type { Effect } from "../ledger/effect.ts";
import type { Row } from "../engine/outcome.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import type { HeldTrait } from "../traits/held.ts";
import type { Trait } from "../traits/trait.ts";

/** How many of its item's charges a trait takes each time. */
export const chargesFor = ({ uses }: Trait): number => (uses?.per === "charges" ? uses.count : 0);

/** How many more times an item's charges will pay for a trait. */
export const usesInCharges = (actor: Snapshot, trait: HeldTrait): number =>
  Math.floor((actor.gear.find(({ id }) => id === trait.source)?.charges ?? 0) / chargesFor(trait));

export const spendCharges = (trait: HeldTrait, actor: string): Effect => ({
  actor,
  kind: "charge",
  item: trait.source,
  amount: chargesFor(trait),
  cost: true,
});

/** How many of a trait's uses these rows have taken, counting those of other traits that share its charges. */
export function usesTaken(trait: HeldTrait, actor: string, rows: readonly Row[]): number {
  let spent = 0;
  for (const it of rows.flatMap(({ effects }) => effects))
    if (it.kind === "charge" && it.actor === actor && it.item === trait.source) spent += it.amount;
  return Math.ceil(spent / chargesFor(trait));
}
