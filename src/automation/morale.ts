import type { MonsterModel } from "../models/actors.ts";
import { moraleTriggers } from "../rules/gm/morale.ts";
import { stableId } from "../rules/engine/stable-id.ts";
import type { SideCombatant } from "../documents/combat.ts";
import { audienceFor, postOnce } from "../cards/post-card.ts";
import { isWritingWindow } from "../socket/election.ts";

/** Whispers the GM each reason for a morale roll, once a fight. The combat keeps count, since cards may be deleted. */
export async function watchMorale(combat: Combat.Implementation): Promise<void> {
  if (!(await isWritingWindow())) return;
  const foes = (combat.combatants.contents as SideCombatant[]).flatMap(({ actor, side, isDefeated }) => {
    if (side !== "foes" || actor?.type !== "monster") return [];
    const { leader, hp } = actor.system as MonsterModel;
    return [{ fallen: isDefeated, leader, hp: hp.value, maxHp: hp.max }];
  });
  for (const trigger of moraleTriggers(foes)) {
    if (combat.getFlag("deathbringer", "morale")?.[trigger]) continue;
    await combat.setFlag("deathbringer", "morale", { [trigger]: true });
    await postOnce(
      "moraleDue",
      { choices: { trigger } },
      { ...audienceFor("gm"), id: stableId(`${combat.id}.${trigger}`) },
    );
  }
}
