import type { AnyAction } from "./action.ts";
import type { Rules } from "./rule-set.ts";
import { RULE_SETS } from "./rule-sets.ts";

type Actions = Record<string, AnyAction> | undefined;

/** Nearest first, so that a fight never loads the rest. Other sets come last, for wounds that outlast a switch (X1). */
const SOURCES: (() => Promise<Actions>)[] = [
  async () => (await import("../combat/actions.ts")).ACTIONS,
  async () => (await import("../characters/actions.ts")).ACTIONS,
  async () => (await import("../items/actions.ts")).ACTIONS,
  async () => (await import("../gm/actions.ts")).ACTIONS,
  ...RULE_SETS.map((set) => async () => (await set.load()).combat.actions),
];

export async function findAction(id: string, rules: Rules): Promise<AnyAction | undefined> {
  for (const load of [async () => rules.actions, ...SOURCES]) {
    const actions = await load();
    if (actions && Object.hasOwn(actions, id)) return actions[id];
  }
  return undefined;
}

/** Every action at once, for a caller that cannot wait between cards. */
export async function loadActions(rules: Rules): Promise<Record<string, AnyAction>> {
  const groups = [rules.actions, ...(await Promise.all(SOURCES.map((load) => load())))];
  return Object.assign({}, ...groups.reverse());
}
