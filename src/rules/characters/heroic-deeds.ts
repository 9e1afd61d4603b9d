import { declaredDeed, type DEEDS, type Striker } from "../combat/striker.ts";
import type { Victim } from "../combat/damage.ts";
import type { Draft } from "../engine/action.ts";
import { giveFor } from "../traits/lasting.ts";

/** Distance is not tracked, so knocking a foe back gives no condition. */
const CONDITIONS: Partial<Record<string, string>> = {
  disarm: "disarmed",
  trip: "prone",
  blind: "blinded",
} satisfies Partial<Record<(typeof DEEDS)[number], string>>;

/** This round and the next, so that it costs the foe a turn whichever side went first. */
const LASTING = { lasts: "2", unit: "rounds" } as const;

/** What a Fighter's declared deed does to whoever was hit. */
export function landDeed(draft: Draft, attacker: Striker, defender: Victim | null): void {
  const deed = declaredDeed(draft, attacker);
  const key = deed && CONDITIONS[deed];
  if (!key || !defender) return;
  if (defender.proof?.includes(key))
    draft.row.lines.push({ key: "trait.proof", words: { condition: `condition.${key}.name` } });
  else giveFor(draft, { to: defender.id, condition: { key }, lasting: LASTING, name: "deed" });
}
