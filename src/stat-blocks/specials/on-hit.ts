import type { Attack } from "../monster.ts";
import { AFFLICTIONS, drainIn, extraDamage, failureIn, type Affliction } from "./afflictions.ts";
import { givesSave, hasSave, traitOf } from "./outcome.ts";
import { nameIn, quote, statementsOf, type Passage } from "./passages.ts";
import type { Reader } from "./reader.ts";
import { isDenied } from "./subject.ts";
import { conditionsIn } from "./terms.ts";
import { isWardLine, speaksOfWard } from "./wards.ts";

/** What needs no hit: "a cloud of poison gas", "its gaze". */
export const AT_A_DISTANCE = /\b(?:breath|gaze|glance|stare|looks? (?:at|upon))/i;
// "poisonous spores", "anyone seeing it", "anyone who eats it", "if it sees its own reflection"
const NOT_BY_A_HIT =
  /\b(?:cloud|gas|spores?|spray|stench|smell|aura|seeing|sight of|hear(?:s|ing)|eats?|eaten|drinks?|reflection)/i;
// "Neutralize Poison" in a list of spells, or an attack's name under "Multiattack"
const NO_SPECIAL = /\b(?:neutrali[sz]e|antidote|multiattack)/i;
// "In addition to its bite, " does not name the attack that has it.
const BESIDES = /\bin addition to [^,]*,/i;
// "its attack", "paralyzing touch"
const BY_TOUCH = /\b(?:attacks?|hits?|touch)\b/i;
// "a 1-in-6 chance", "some have venom"
const BY_CHANCE = /\d ?%|\d-in-\d|\b(?:chance|some(?:times)?|variants?|natural \d+|critical|both|again)\b/i;
// "any hit", "those struck", "a successful attack", "paralyzing touch"
const ANY_HIT =
  /(?:\b(?:any|each|every|with|on an?|those|anyone|successful(?:ly)?) (?:hits?|struck|attacks?|touched)|ing touch)\b/i;
// "Its bite", which is not this attack unless it is so named
const BODY_PART = /\b(?:bit(?:e|ten)|st[iu]ng|claw|tail|tentacle|kiss|spit|arrow|dart|spine|skin)/i;
// "Melee Weapon Attack: +4 to hit… Hit: 5"
const HIT = /\bhit: /i;

/** A mention of an affliction, with the sentence after it where that goes on to give its save or its time. */
interface Mention {
  text: string;
  words: string;
  /** It is in a line of specials or under its own title, and so is no passing remark. */
  isStated?: boolean;
}

function isNamedIn(text: string, { name }: Attack): boolean {
  // "Bites" is "bit", which finds "bitten", and "stung" is a sting's.
  const stem = name
    .toLowerCase()
    .split(" ")
    .at(-1)!
    .replace(/(?:er|e)?s?$/, "");
  return (
    stem.length > 2 && ` ${text.replace(BESIDES, "").toLowerCase().replaceAll("stung", "sting")}`.includes(` ${stem}`)
  );
}

function mentionsIn(passage: Passage, { cue }: Affliction): Mention[] {
  if (isWardLine(passage) || AT_A_DISTANCE.test(passage.title)) return [];
  const statements = statementsOf(passage);
  return statements.flatMap((statement, index) => {
    const isTitled = index === 0 && cue.test(passage.title);
    const at = statement.search(cue);
    if ((at < 0 && !isTitled) || isDenied(statement.slice(0, Math.max(0, at)))) return [];
    if (speaksOfWard(statement) || speaksOfWard(passage.title) || AT_A_DISTANCE.test(statement)) return [];
    const next = statements[index + 1] ?? "";
    // "It lasts an hour", "Elves are unaffected", or the save that the first did not give
    const goesOn =
      (!hasSave(statement) && givesSave(next)) || (!passage.isList && /\b(?:lasts?|elves|recovers?)\b/i.test(next));
    const text = goesOn ? `${statement}${passage.isList ? "," : ""} ${next}` : statement;
    return [
      {
        text: isTitled ? quote(passage, text) : text,
        words: quote(passage, text),
        isStated: passage.isList || isTitled,
      },
    ];
  });
}

/** The attacks that carry an affliction: those that print it, or else those that its mentions name. */
function carriersOf(attacks: Attack[], { cue }: Affliction, mentions: Mention[]): Attack[] {
  const printed = attacks.filter(({ name, rider }) => cue.test(`${name} ${rider}`));
  if (printed.length) return printed;
  for (const { text } of mentions) {
    const named = attacks.filter((attack) => isNamedIn(text, attack));
    if (named.length) return named;
  }
  const texts = mentions.map(({ text }) => text).join(" ");
  const isAlone = attacks.length === 1;
  if (isAlone && !attacks[0]!.name && texts) return attacks;
  if (BODY_PART.test(texts)) return [];
  if (isAlone && !BESIDES.test(texts) && (BY_TOUCH.test(texts) || mentions.some(({ isStated }) => isStated)))
    return attacks;
  return ANY_HIT.test(texts) ? attacks.filter(({ routine }) => routine) : [];
}

function readAffliction(reader: Reader, affliction: Affliction, attacks: Attack[], passages: Passage[]): void {
  const { key, cue, threat } = affliction;
  const all = passages
    .flatMap((passage) => mentionsIn(passage, affliction))
    .filter(({ words }) => !NO_SPECIAL.test(words));
  const mentions = all.filter(({ text }) => !NOT_BY_A_HIT.test(text));
  const byChance = mentions.some(
    ({ text }) => BY_CHANCE.test(text) && cue.test(text) && affliction.resultsIn(text).length,
  );
  // Prose that gives no save may be of something else: "cold will paralyze it".
  const isStated = !threat || mentions.some((mention) => mention.isStated || hasSave(mention.text) || key === "poison");
  const carriers = carriersOf(attacks, affliction, isStated ? mentions : []);
  // A poison that paralyses is one special, and is read as the poison.
  const isTold = (words: string) =>
    attacks.some(({ specials }) => specials.some((special) => special.words.includes(words)));
  if (!carriers.length && all[0] && !all.some(({ words }) => isTold(words)))
    reader.doubt("unreadSpecial", all[0].words);

  for (const attack of carriers) {
    const beside = `${attack.name}: ${attack.rider}`;
    // In "1d6 + poison, petrification", the last may be its gaze's.
    const isGazes = key === "petrifying" && attack.rider.includes(",");
    const own = cue.test(attack.rider) && !isGazes ? [{ text: attack.rider, words: beside }] : [];
    const isAnothers = ({ text }: Mention) =>
      !isNamedIn(text, attack) && attacks.some((other) => !carriers.includes(other) && isNamedIn(text, other));
    const told = [...own, ...mentions.filter((mention) => !isAnothers(mention))].filter(
      ({ text }) => !BY_CHANCE.test(text) && affliction.resultsIn(text).length,
    );
    // The fullest telling has a save, and then a figure.
    const fullness = ({ text }: Mention) => 2 * Number(hasSave(text)) + Number(/\d/.test(text));
    const best = told.toSorted((one, other) => fullness(other) - fullness(one))[0];
    const isRepeat = (condition?: string) =>
      attack.specials.some(({ trait }) =>
        trait.results?.some((it) => it.do === "condition" && it.condition === condition),
      );
    const results = best && !(byChance && !hasSave(best.text)) ? affliction.resultsIn(best.text) : [];
    if (results.some((result) => result.do === "condition" && isRepeat(result.condition))) continue;
    if (results.length) {
      const found = { name: reader.name(key), words: best!.words, results, threat };
      reader.add(traitOf(reader, "hit", found), best!.words, attack);
    } else if (!own.length || !attack.specials.some(({ words }) => words === attack.rider))
      reader.doubt(
        "unreadSpecial",
        (mentions.find(({ text }) => hasSave(text)) ?? own[0] ?? mentions[0])?.words ?? beside,
      );
  }
}

/** Reads a fifth-edition attack's own paragraph, from "Hit:" on. */
function readAction(reader: Reader, attack: Attack, { sentences }: Passage): void {
  const hit = sentences.slice(sentences.findIndex((text) => HIT.test(text)));
  const start = hit.slice(0, 2).findIndex(hasSave);
  // "The target can repeat the saving throw"
  const again = hit.slice(start + 1).find((text) => /\brepeats? the sav/i.test(text));
  const first = hit[Math.max(0, start)]!;
  // What follows the hit's own damage: ", and the target must…"
  const told = start > 0 ? first : first.replace(/^.*?\bdamage,? and /i, "");
  const results = start < 0 ? drainIn(told) : failureIn(told);
  const words = again && start >= 0 ? `${told} ${again}` : told;
  const key = AFFLICTIONS.find(({ cue }) => cue.test(told))?.key;
  if (results.length) {
    const name = key ? reader.name(key) : nameIn(attack.name);
    reader.add(traitOf(reader, "hit", { name, words, results, threat: "" }), words, attack);
    if (start >= 0 && hit.length > start + (again ? 2 : 1)) reader.doubt("partSpecial", words);
  } else if (start >= 0) reader.doubt("unreadSpecial", told);
}

/** What its attacks bring with a hit. */
export function readHits(reader: Reader): void {
  const actions = reader.passages.filter(({ sentences }) => sentences.some((text) => HIT.test(text)));
  const attacks = reader.monster.attacks.filter(({ name }) => !AT_A_DISTANCE.test(name));
  const plain = attacks.filter((attack) => {
    const action = actions.find(({ title }) => title === attack.name);
    const extra = extraDamage(attack, action?.sentences.find((text) => HIT.test(text)) ?? "");
    if (extra) reader.add({ name: reader.name("extra"), when: "hit", results: [extra.result] }, extra.words, attack);
    if (action) readAction(reader, attack, action);
    return !action;
  });
  const others = reader.passages.filter((passage) => !actions.includes(passage));
  for (const affliction of AFFLICTIONS) readAffliction(reader, affliction, plain, others);
  // As in "spit (blindness)". The afflictions have had their own notices.
  for (const { name, rider, specials } of plain)
    if (!specials.length && conditionsIn(rider).length && !AFFLICTIONS.some(({ cue }) => cue.test(rider)))
      reader.doubt("unreadSpecial", `${name}: ${rider}`);
}
