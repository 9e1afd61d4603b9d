import type { Rules, RuleSet } from "./rule-set.ts";
import { dangerAsDamage } from "../sets/danger-as-damage/set.ts";
import { deathbringer } from "../sets/deathbringer/set.ts";
import { killingInTheName } from "../sets/killing-in-the-name/set.ts";

/** The first is the default. */
export const RULE_SETS: readonly RuleSet[] = [deathbringer, killingInTheName, dangerAsDamage];

export function ruleSet(id: string): RuleSet {
  const found = RULE_SETS.find((set) => set.id === id);
  if (!found)
    throw new Error(
      `There is no rule set called "${id}". Choose one of: ${RULE_SETS.map((set) => set.id).join(", ")}.`,
    );
  return found;
}

export async function loadRules(id: string): Promise<Rules> {
  const set = ruleSet(id);
  return { ...set, ...(await set.load()).combat };
}
