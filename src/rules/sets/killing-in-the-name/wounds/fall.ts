import { followUp, kill } from "../../../ledger/changes.ts";
import type { CombatRules } from "../../../engine/rule-set.ts";

const BLED_OUT = -20;

/** Those who take wounds live on below 0 HP, until a wound or loss of blood kills them (K11, K12). */
export const fall: CombatRules["fall"] = (landing, { from, bleeding }) => {
  const { counts, kind, sets } = landing.actor;
  if (counts.hp > 0) return;
  const takesWounds = kind === "character" || sets.killingInTheName?.takesWounds;
  if (!takesWounds || (bleeding && counts.hp <= BLED_OUT)) kill(landing, from);
  else if (!bleeding) followUp(landing, "wound", { below: Math.abs(counts.hp), from });
};
