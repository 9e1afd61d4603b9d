import type { AnyAction } from "../rules/engine/action.ts";
import { loadActions } from "../rules/engine/find-action.ts";
import type { Rules } from "../rules/engine/rule-set.ts";
import { loadRules } from "../rules/engine/rule-sets.ts";
import type { Encounter } from "./encounter.ts";
import { Fighter } from "./fighter.ts";
import { SeededDice } from "./seeded-dice.ts";

/** What stands in for the table: one encounter under one rule set, fought again and again. */
export interface Arena {
  encounter: Encounter;
  rules: Rules;
  actions: Record<string, AnyAction>;
  dice: SeededDice;
  party: Fighter[];
  foes: Fighter[];
  everyone: Fighter[];
  byId: Map<string, Fighter>;
  round: number;
  now: number;
  /** Counts the effects landed, so that each makes ids of its own. */
  landed: number;
}

export async function openArena(encounter: Encounter, ruleSet: string): Promise<Arena> {
  const rules = await loadRules(ruleSet);
  const party = encounter.party.map((entrant) => new Fighter(entrant, rules));
  const foes = encounter.foes.map((entrant) => new Fighter(entrant, rules));
  const everyone = [...party, ...foes];
  return {
    encounter,
    rules,
    actions: await loadActions(rules),
    dice: new SeededDice(encounter.seed),
    party,
    foes,
    everyone,
    byId: new Map(everyone.map((fighter) => [fighter.actor.id, fighter])),
    round: 0,
    now: encounter.now,
    landed: 0,
  };
}
