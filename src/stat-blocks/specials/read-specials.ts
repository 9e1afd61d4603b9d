import language from "../../../lang/en/importer.json" with { type: "json" };
import { faultIn } from "../../rules/traits/check.ts";
import type { Trait } from "../../rules/traits/trait.ts";
import type { Attack, Doubt, Monster, Special } from "../monster.ts";
import { readBreaths } from "./breath.ts";
import { readHits } from "./on-hit.ts";
import { LONGEST_SENTENCE, passageOf, type Passage } from "./passages.ts";
import type { Reader } from "./reader.ts";
import { readRegeneration } from "./regeneration.ts";
import { sortByOwner } from "./subject.ts";
import { readWards } from "./wards.ts";

/** A monster that has more is a chapter whose blocks were not told apart. */
const MOST_SENTENCES = 150;
const LONGEST_QUOTE = 160;
// "immune to fire", "a poisonous bite"
const ANY_SPECIAL = /\b(?:poison|paraly|petrif|breath|regenerat|immun|drain|half damage|magic(?:al)? weapon)/i;

/** Only English is read, so a trait that has no printed name is given an English one. */
const NAMES: Record<string, string> = language.DB.importer.traitNames;

function passagesOf(notes: string[], doubt: Doubt): Passage[] {
  const passages: Passage[] = [];
  let room = MOST_SENTENCES;
  for (const note of notes) {
    const passage = passageOf(note);
    const sentences = passage.sentences.filter(({ length }) => length <= LONGEST_SENTENCE).slice(0, room);
    if (sentences.length < passage.sentences.length) doubt("longNotes");
    if (!room) break;
    room -= sentences.length;
    if (sentences.length) passages.push({ ...passage, sentences });
  }
  return passages;
}

/** The same rule is often printed twice, in the line of specials and in the prose. */
const gist = ({ when, save, results }: Trait) =>
  JSON.stringify([when, save, results], (_, value) =>
    Array.isArray(value) && typeof value[0] === "string" ? value.toSorted() : value,
  );

const weaponWard = ({ results = [] }: Trait) => {
  const [ward] = results;
  return results.length === 1 && ward?.do === "immune" && ward.to?.join() === "weapon" ? ward : undefined;
};

/** "Immune to normal weapons" and "only silver or magic harms it" are one rule. Apart, the first would stop silver. */
function mergeWeaponWards(specials: Special[], trait: Trait, words: string): boolean {
  const earlier = specials.find((special) => weaponWard(special.trait));
  const [ward, kept] = [weaponWard(trait), earlier && weaponWard(earlier.trait)];
  if (!ward || !earlier || !kept) return false;
  const except = [...new Set([...(kept.except ?? []), ...(ward.except ?? [])])];
  if (except.length > (kept.except?.length ?? 0)) {
    kept.except = except;
    if (earlier.words !== words) earlier.words += ` ${words}`;
  }
  return true;
}

/** Turns the special rules that are plainly printed into traits. The rest stay in its notes, with a notice. */
export function readSpecials(monster: Monster, isLast: boolean, doubtAll: Doubt): void {
  const doubt: Doubt = (key, text) =>
    doubtAll(key, text && text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  const add = (trait: Trait, words: string, attack?: Attack) => {
    const { specials } = attack ?? monster;
    if (faultIn(trait, attack ? "weapon" : "actor")) doubt("unreadSpecial", words);
    else if (
      !mergeWeaponWards(specials, trait, words) &&
      !specials.some((special) => gist(special.trait) === gist(trait))
    )
      specials.push({ trait, words, included: true });
  };
  const { own, stray } = sortByOwner(monster.name, passagesOf(monster.notes, doubt), isLast);
  const strayRule = stray.flatMap(({ sentences }) => sentences).find((text) => ANY_SPECIAL.test(text));
  if (strayRule) doubt("straySpecial", strayRule);
  const reader: Reader = { monster, passages: own, add, doubt, name: (key) => NAMES[key]! };
  for (const read of [readHits, readBreaths, readRegeneration, readWards]) read(reader);

  // A breath or gaze that has become a trait is not also rolled to hit.
  const used = monster.specials.flatMap(({ trait, words }) => (trait.when === "used" ? [words] : [])).join(" ");
  monster.attacks = monster.attacks.filter((attack) => {
    // "Fire breath", "Gaze"
    const way = /\b(?:breath|gaze)\b/i.exec(attack.name)?.[0].toLowerCase();
    if (!way || !used.toLowerCase().includes(way)) return true;
    attack.routine &&= monster.attacks.length === 1;
    return attack.damage !== "";
  });
}
