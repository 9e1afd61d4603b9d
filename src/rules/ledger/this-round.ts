import type { Situation } from "../engine/action.ts";
import { refuseHelpless } from "../combat/attack.ts";
import type { Receipt } from "./effect.ts";
import { wasHurtIn } from "./receipts.ts";
import type { Rules } from "../engine/rule-set.ts";
import type { Snapshot } from "../engine/snapshot.ts";

/** An actor's HP, life and conditions, without what this round's cards have done to them. */
function beforeRound(actor: Snapshot, round: string, receipts: readonly Receipt[]): Snapshot {
  const before = { ...actor, counts: { ...actor.counts } };
  const changes = receipts.flatMap((receipt) => (receipt.round === round ? receipt.changes : []));
  for (const change of changes.reverse()) {
    if (change.kind === "dead") before.dead = !change.to;
    if (change.kind === "count") before.counts[change.what] -= change.by;
    if (change.kind === "condition") {
      const others = before.conditions.filter(({ id }) => id !== change.thing.id);
      before.conditions = change.held ? others : [...others, change.thing];
    }
  }
  return before;
}

/** With tied initiative all act at once, so only what befell someone before the round can stop them (D31). */
export function standingInRound(
  actor: Snapshot,
  receipts: readonly Receipt[],
  { round, tied, rules }: { round: string; tied: boolean; rules: Rules },
): Pick<Situation, "stillActs" | "hurtThisRound"> {
  if (!tied) return wasHurtIn(round, receipts) ? { hurtThisRound: true } : {};
  return refuseHelpless({ actor: beforeRound(actor, round, receipts), rules }) ? {} : { stillActs: true };
}
