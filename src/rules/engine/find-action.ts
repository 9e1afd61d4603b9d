import { ACTIONS as COMBAT_ACTIONS } from "../combat/actions.ts";
import type { AnyAction } from "./action.ts";
import type { Rules } from "./rule-set.ts";
import { RULE_SETS } from "./rule-sets.ts";

type Actions = Record<string, AnyAction> | undefined;

/**
 * The groups that come with a spell, the creator, the shop and the GM's screen, and that an attack never loads.
 * Other rule sets come last, for wounds that outlast a switch (X1).
 */
const LAZY: (() => Promise<Actions>)[] = [
  async () => (await import("../magic/actions.ts")).ACTIONS,
  async () => (await import("../characters/actions.ts")).ACTIONS,
  async () => (await import("../items/actions.ts")).ACTIONS,
  async () => (await import("../gm/actions.ts")).ACTIONS,
  ...RULE_SETS.map((set) => async () => (await set.load()).combat.actions),
];

const among = (actions: Actions, id: string) => (actions && Object.hasOwn(actions, id) ? actions[id] : undefined);

/** One of a fight's actions, which are always loaded, as it is before any rule set replaces it. */
export const sharedAction = (id: string): AnyAction | undefined => among(COMBAT_ACTIONS, id);

export async function findAction(id: string, rules?: Rules): Promise<AnyAction | undefined> {
  let found = among(rules?.actions, id) ?? sharedAction(id);
  for (const load of LAZY) found ??= among(await load(), id);
  return found;
}

/** Every action at once, for a caller that cannot wait between cards. */
export async function loadActions(rules: Rules): Promise<Record<string, AnyAction>> {
  const groups = [rules.actions, COMBAT_ACTIONS, ...(await Promise.all(LAZY.map((load) => load())))];
  return Object.assign({}, ...groups.reverse());
}
