import type { Row } from "../../engine/outcome.ts";
import type { Condition } from "../../engine/snapshot.ts";
import type { ConditionKey } from "./conditions.ts";
import { giveCondition } from "../../conditions/give-condition.ts";

/** A state, which no one can be in twice. */
export function gain(row: Row, actor: string, key: ConditionKey, seconds?: number): void {
  row.effects.push(giveCondition(actor, key, { seconds }));
}

/** A wound, of which there may be many. */
export function suffer(
  row: Row,
  actor: string,
  key: ConditionKey,
  state?: Pick<Condition, "detail" | "modifiers">,
): void {
  row.effects.push(giveCondition(actor, { key, ...state }, { stacks: true }));
}
