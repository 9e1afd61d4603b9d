import { t } from "../../foundry/words.ts";
import { ruleOf } from "../../rules/conditions/condition-rules.ts";
import { timingOf } from "../../rules/conditions/timing.ts";
import type { Condition, Snapshot } from "../../rules/engine/snapshot.ts";
import { spentTrait } from "../../rules/traits/held.ts";

const isKnown = ({ unidentified }: Condition) => !unidentified || game.user.isGM;

/** A spent use, and a wound that has cards of its own, end by their rules alone. */
export function mayBeTimed(condition: Condition): boolean {
  const { onExpiry, traits = [] } = ruleOf(condition);
  return isKnown(condition) && !condition.useOf && !onExpiry && !traits.some(({ card }) => card);
}

/** A spent use would tell a player of a hidden trait. One whose item has been stowed or given away may be of such. */
export function isForPlayers(actor: Snapshot, condition: Condition): boolean {
  const trait = spentTrait(actor, condition);
  return trait ? !trait.hidden : !condition.useOf;
}

export const isListed = (actor: Snapshot, condition: Condition): boolean =>
  game.user.isGM || isForPlayers(actor, condition);

/** For `parts/conditions.hbs`. */
export function lastingView(condition: Condition) {
  const { unit, count } = isKnown(condition) ? timingOf(condition, game.time.worldTime) : {};
  const lasts = unit && t(`howLong.left.${unit}`, { count });
  return { lasts, mayBeTimed: mayBeTimed(condition) };
}
