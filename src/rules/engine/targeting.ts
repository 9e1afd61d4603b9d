import type { Situation } from "./action.ts";
import type { Snapshot } from "./snapshot.ts";

/** A foe stays targeted after it falls, and nothing is spent on the corpse. */
export const livingTargets = ({ targets }: Pick<Situation, "targets">): Snapshot[] =>
  targets.filter(({ dead }) => !dead);

const inParty = ({ kind, friendly }: Snapshot) => kind === "character" || Boolean(friendly);

/** Help never goes to the foe who happens to be targeted still. */
export const targetedFriends = (situation: Situation): Snapshot[] =>
  livingTargets(situation).filter((target) => inParty(target) === inParty(situation.actor));
