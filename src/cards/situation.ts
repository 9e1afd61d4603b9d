import { conditionSnapshot, itemSnapshot, snapshot } from "../models/snapshot.ts";
import type { AnyAction, Refusal, Situation } from "../rules/engine/action.ts";
import type { Choices } from "../rules/ledger/effect.ts";
import { findAction } from "../rules/engine/find-action.ts";
import type { Rules } from "../rules/engine/rule-set.ts";
import { loadRules } from "../rules/engine/rule-sets.ts";
import type { Snapshot } from "../rules/engine/snapshot.ts";
import { activeRuleSet } from "../foundry/settings.ts";
import { thisRound } from "../documents/this-round.ts";
import { refuse } from "../foundry/words.ts";

/** The documents that an action is taken with. */
export interface Participants {
  actor?: Actor.Implementation | null;
  item?: Item.Implementation;
  targets?: Actor.Implementation[];
  choices?: Choices;
  extra?: unknown;
}

export async function loadAction(
  id: string,
  ruleSet = activeRuleSet().id,
): Promise<{ action: AnyAction; rules: Rules }> {
  const rules = await loadRules(ruleSet);
  return { rules, action: (await findAction(id, rules)) ?? refuse("noAction", { action: id }) };
}

export function situationOf(
  { actor, item, targets = [], choices = {}, extra }: Participants,
  rules: Rules,
): Situation<Snapshot | null> {
  return {
    actor: actor ? snapshot(actor) : null,
    ...(item && (item.type === "condition" ? { condition: conditionSnapshot(item) } : { item: itemSnapshot(item) })),
    targets: targets.map((target) => snapshot(target)),
    choices,
    rules,
    extra,
    now: game.time.worldTime,
    ...(actor && thisRound(actor, rules)),
  };
}

/** Why an action would be refused now. A warning can be answered, so it is no obstacle. */
export async function actionObstacle(
  id: string,
  participants: Participants,
  ruleSet?: string,
): Promise<Refusal | undefined> {
  const { action, rules } = await loadAction(id, ruleSet);
  const refusal = action.refuse?.(situationOf(participants, rules));
  return refusal?.warning ? undefined : refusal;
}

/** The part of a card that is fixed when it is rolled, as it will read once stored. */
export function freeze(action: AnyAction, situation: Situation<Snapshot | null>) {
  const slots = action.target ? (action.slots?.(situation) ?? situation.targets) : [];
  const targets = slots.map((target) => target && action.target!(target, situation.rules));
  return JSON.parse(JSON.stringify({ facts: action.facts(situation) ?? null, targets })) as {
    facts: unknown;
    targets: typeof targets;
  };
}
