import type { Attack } from "./monster.ts";
import { DICE, formulaOf, RANGE } from "./printed-dice.ts";
import { ABILITY_SAVE, abilitySave, OLD_SAVE, saveAgainst, type PrintedSave } from "./saves.ts";

// " points of fire damage", after dice
const DAMAGE_WORDS = String.raw`\)? ?(?:(?!rounds?|turns?)\p{L}{1,12} )?(?:damage|dmg|hp|hit points?|points? of(?: \p{L}{1,12})? damage)\b`;

// "save vs. poison", "DC 13 Wisdom", "2d6" or "2-12 damage"
const CLICKABLE = new RegExp(
  `(?<old>${OLD_SAVE})|(?<ability>${ABILITY_SAVE})|(?<dice>${DICE}|${RANGE}(?=${DAMAGE_WORDS}))`,
  "giu",
);
// " fire damage"
const DAMAGE_AFTER = new RegExp(`^${DAMAGE_WORDS}`, "iu");
// " rounds", " gp", " x 10"
const MEASURE_AFTER =
  /^ ?(?:'|x|%|(?:round|turn|minute|hour|day|week|year|feet|ft|level|[gsc]p|str|dex|con|int|wis|wil|cha)\w{0,9}\b)/i;
const INERT: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  "[": "(",
  "]": ")",
  "{": "(",
  "}": ")",
};

/**
 * Foundry finds links and rolls after it has decoded entities, so escaping alone would not stop them.
 * All need square brackets, except a web address, which an invisible word joiner breaks.
 */
const inert = (text: string): string =>
  // "<b>", "[[/r 1]]", "https://" and "www."
  text.replace(/[&<>[\]{}]/g, (mark) => INERT[mark]!).replace(/:(?=\/\/)|www(?=\.)/gi, "$&\u2060");

const saveLink = (save?: PrintedSave) => (save ? ` [[/save ${save.ability} ${save.tn}]]` : "");

function isDamage(before: string, after: string, inAttack: boolean): boolean {
  // "It regains 1d6 hp"
  if (/\b(?:heal|regain|regenerat|restor|recover)[^.]*$/i.test(before)) return false;
  if (DAMAGE_AFTER.test(after)) return true;
  return (
    !MEASURE_AFTER.test(after) &&
    // "inflicts 2d6", "Damage: 2d6"
    (inAttack || /\b(?:damage:?|(?:deal|inflict|take|suffer)(?:s|ing)?) \(?$/i.test(before))
  );
}

function clickable(text: string, inAttack = false): string {
  let [html, done] = ["", 0];
  for (const { 0: words, index, groups } of text.matchAll(CLICKABLE)) {
    const end = index + words.length;
    html += inert(text.slice(done, index));
    done = end;
    if (groups!.old) html += inert(words) + saveLink(saveAgainst(words));
    else if (groups!.ability) html += inert(words) + saveLink(abilitySave(words));
    else {
      const harms = isDamage(text.slice(Math.max(0, index - 40), index), text.slice(end, end + 40), inAttack);
      const formula = formulaOf(words);
      html += formula ? `[[/${harms ? "damage" : "r"} ${formula}]]` : inert(words);
    }
  }
  return html + inert(text.slice(done));
}

/** A bare "poison" beside an attack's damage means a save against it. */
function riderHtml({ name, rider }: Attack): string {
  const html = clickable(rider, true);
  // A "magic sword" or "hurled stone" calls for none.
  const save = html.includes("[[/save") ? undefined : saveAgainst(rider.replace(/\b(?:magic|blast|stone)\w*/gi, ""));
  return `<p><strong>${inert(name)}:</strong> ${html}${saveLink(save)}</p>`;
}

/** HTML in which the only markup, links and rolls are those made here. */
export const describe = (attacks: Attack[], notes: string[]): string =>
  attacks
    // "or by weapon" is no special.
    .filter(({ rider }) => rider && !/^or (?:by )?weapon/i.test(rider))
    .map(riderHtml)
    .concat(notes.map((note) => `<p>${clickable(note)}</p>`))
    .join("");
