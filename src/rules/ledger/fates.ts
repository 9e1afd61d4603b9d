import type { Choices, Healing, Receipt } from "./effect.ts";
import type { Row } from "../engine/outcome.ts";
import { effectsOn } from "./receipts.ts";

export interface Fates {
  dies: boolean;
  /** Absent until the row has landed, and from receipts of format 1. */
  healed?: Healing;
}

/** Format 1 did not note which effect killed, so its last harmful one stands for it. */
function killerIn({ killedBy, changes, effects }: Receipt): number {
  if (!changes.some((change) => change.kind === "dead" && change.to)) return -1;
  return killedBy ?? effects.findLastIndex(({ kind }) => kind === "damage" || kind === "die" || kind === "toll");
}

/** What one of a card's rows came to when it landed on an actor, by that actor's receipt for the card. */
export function fatesOf(row: Row, rows: readonly Row[], choices: Choices, actor: string, receipt?: Receipt): Fates {
  if (!receipt || receipt.effects.length !== effectsOn(actor, rows, choices).length) return { dies: false };
  const above = rows.slice(
    0,
    rows.findIndex(({ id }) => id === row.id),
  );
  const first = effectsOn(actor, above, choices).length;
  const isOwn = (index: number) => index >= first && index < first + effectsOn(actor, [row], choices).length;
  const healed = receipt.healed?.find(({ effect }) => isOwn(effect));
  return { dies: isOwn(killerIn(receipt)), healed: healed && { gained: healed.gained, limit: healed.limit } };
}
