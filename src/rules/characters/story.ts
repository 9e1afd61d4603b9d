import { ability, level } from "./abilities.ts";
import { inUse, isExpert, wearsArmor, wearsBodyArmor } from "../items/gear.ts";
import type { Line } from "../engine/outcome.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import { FREED_AT, lacksJournal, powersAllowed } from "./features.ts";

/** Four steps of morality either way earn a reputation (D16). */
export const reputeOf = (morality: number) => (morality >= 4 ? "saintly" : morality <= -4 ? "corrupt" : undefined);

export const moralityOf = (morality: number) =>
  reputeOf(morality) ?? (morality > 0 ? "good" : morality < 0 ? "wicked" : "neutral");

/** Reading comes at INT +1, and one more language at each of +3 and +5. */
export function learning(actor: Snapshot): { literate: boolean; languages: number } {
  const int = ability(actor, "int");
  return { literate: int >= 1, languages: Number(int >= 3) + Number(int >= 5) };
}

export const servesPatron = (actor: Snapshot): boolean => level(actor) < FREED_AT;

/** What the sheet should point out. `granted` is how many of its powers came from the patron. */
export function notices(actor: Snapshot, granted: number): Line[] {
  const { type, counts, gear } = actor;
  const allowed = powersAllowed(actor);
  const [mage, cleric] = [type === "magicUser", type === "cleric"];
  const applies = {
    corrupt: moralityOf(counts.morality) === "corrupt",
    journalLost: lacksJournal(actor),
    armoredMage: mage && wearsArmor(actor),
    powersDue: mage && granted < allowed,
    powersOver: mage && granted > allowed,
    encumbered: type === "specialist" && !isExpert(actor),
    // A Cleric in heavy armor gets a notice (D14).
    heavyCleric: cleric && wearsBodyArmor(actor, "heavy"),
    edgedCleric: cleric && gear.some((item) => item.type === "weapon" && item.edged && inUse(item)),
    faithless: cleric && counts.morality < 1,
  };
  return Object.entries(applies).flatMap(([key, on]) =>
    on ? [{ key: `story.notice.${key}`, values: { granted, allowed } }] : [],
  );
}
