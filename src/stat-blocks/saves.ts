import type { Ability } from "../rules/engine/snapshot.ts";

export interface PrintedSave {
  ability: Ability;
  tn: number;
}

/** Old-school saves as tests (D35), with patterns for what each is against: "petrif" finds "petrification". */
const SAVES: [PrintedSave, against: string][] = [
  [{ ability: "con", tn: 10 }, "poison|venom|death|die\\b|paraly[sz]|petrif|(?:turn(?:ed|ing)? to )?stone|disease"],
  [{ ability: "dex", tn: 15 }, "breath|wand|ray|blast"],
  [{ ability: "wis", tn: 15 }, "spell|charm|fear|gaze|magic|rod|sta(?:ff|ves)"],
];
const THREAT = `(?:${SAVES.map(([, against]) => against).join("|")})[a-z]{0,9}`;
// "Constitution", "WIL"
const ABILITY = String.raw`\b(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|wil|cha(?:risma)?)\b`;
/** "save", "saving throw" */
export const SAVE = String.raw`\bsav(?:es?|ing throws?)\b`;
/** "save vs. dragon breath", "save at -2 or die", "poison save" */
export const OLD_SAVE = String.raw`${SAVE}(?: at [+-]\d)? (?:(?:vs?\.?|versus|against|or(?: be)?) )?(?:its |the )?(?:dragon |magic )?${THREAT}(?: rays?\b)?|\b${THREAT} ${SAVE}`;
/** "DC 13 Wisdom saving throw", "WIL save" */
export const ABILITY_SAVE = String.raw`\bdc \d{1,2} ${ABILITY}(?: ${SAVE})?|${ABILITY} ${SAVE}(?:: dc \d{1,2}\b)?`;

export const saveAgainst = (threat: string): PrintedSave | undefined =>
  SAVES.find(([, against]) => new RegExp(`\\b(?:${against})`, "i").test(threat))?.[0];

/** Reads words that `ABILITY_SAVE` matched. */
export const abilitySave = (words: string): PrintedSave => ({
  ability: new RegExp(ABILITY, "i").exec(words)![0].slice(0, 3).toLowerCase().replace("wil", "wis") as Ability,
  // The 13 of "DC 13"
  tn: Number(/\d+/.exec(words)?.[0] ?? 10),
});
