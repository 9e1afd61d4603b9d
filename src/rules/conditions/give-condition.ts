import type { Condition } from "../engine/snapshot.ts";
import type { Effect } from "../ledger/effect.ts";

type Terms = Omit<Extract<Effect, { kind: "condition" }>, "actor" | "kind" | "condition">;

/** The effect that gives an actor a condition, which may be named by its key alone. */
export const giveCondition = (actor: string, condition: string | Omit<Condition, "id">, terms: Terms = {}): Effect => ({
  actor,
  kind: "condition",
  condition: typeof condition === "string" ? { key: condition } : condition,
  ...terms,
});
