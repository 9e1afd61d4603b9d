import type { AnyAction, Situation } from "./action.ts";
import type { Snapshot, Who } from "./snapshot.ts";

/** Who is in each of a card's places for a target. */
export const placesOf = (action: AnyAction, situation: Situation<Snapshot | null>): (Snapshot | null)[] =>
  action.target ? (action.places?.(situation) ?? situation.targets) : [];

/** The part of a card that is fixed when it is rolled, as it will read once stored. */
export function freeze(action: AnyAction, situation: Situation<Snapshot | null>) {
  const targets = placesOf(action, situation).map((target) => target && action.target!(target, situation.rules));
  const frozen = { facts: action.facts(situation) ?? null, targets };
  return JSON.parse(JSON.stringify(frozen)) as { facts: unknown; targets: (Who | null)[] };
}
