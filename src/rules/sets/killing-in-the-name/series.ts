import type { CombatRules } from "../../engine/rule-set.ts";
import type { Attacker, Defender } from "./fighters.ts";
import { strike } from "./strike.ts";

/** A parry meets only the first strike at its maker, and hinders only the first that they make. */
export function strikeInSeries(): CombatRules<Attacker, Defender>["strike"] {
  const [struck, striking] = [new Set<string | undefined>(), new Set<string>()];
  return (draft, attacker, defender) => {
    const end = strike(
      draft,
      striking.has(attacker.id) ? { ...attacker, parried: false } : attacker,
      defender && struck.has(defender.id) ? { ...defender, parry: undefined } : defender,
    );
    striking.add(attacker.id);
    struck.add(defender?.id);
    return end;
  };
}
