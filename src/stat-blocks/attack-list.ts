import type { PrintedAttack, Doubt } from "./monster.ts";
import { DICE, formulaOf, RANGE } from "./printed-dice.ts";

/** One entry in a printed list of attacks or of damage. */
export interface Entry extends Omit<PrintedAttack, "routine"> {
  /** How many times "or" has come before it. */
  option: number;
}

interface Reading {
  /** "names" has its damage in another list, "damage" is that list, and "whole" has both. */
  list: "names" | "damage" | "whole";
  /** Whether the +2 in "sword +2" is a bonus to hit, and not a magic sword's name. */
  bonuses?: boolean;
}

export const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
export const countOf = (word: string): number => NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || Number(word);

// "1d6+1" or "2-7"
const ROLL = new RegExp(`${DICE}|${RANGE}`, "iu");
// The 2 of "2", "2 hp" or "2 + poison"
const FLAT = /^\d{1,3}(?=$|\s?(?:[+,;(]|(?:hp|points?|pts?|damage|dmg|plus|or|and|each)\b))/i;
// "2 claws", "two claws", "2 x claw"
const COUNT = new RegExp(String.raw`^(\d{1,2}|${NUMBER_WORDS.join("|")})(?:\s?x(?![a-z]{2}\b)\s?|\s|$|(?=\())`, "i");
// "claw x2", "claw (x2)"
const TIMES = /\(?(?<!\p{L})x\s?(\d)(?!\d)\)?/iu;
// "(1d6 + poison (mild))"
const BRACKETED = /\(([^()]*(?:\([^()]*\)[^()]*)?)\)?/g;
// What parts "claw, bite", "1d4/1d4", "bite or bow" and "claw + bite", but not "1d6/round" or "1d6 + 1"
const SEPARATOR =
  /[()]|[,;&]|\/(?!\s?(?:r|rd|rnd|round|turn|day)\b)|\b(?:and|or|plus)\b|\+(?=\s?(?!d\d)\p{L})|(?<=[\p{L})] ?)\+(?= \d ?x? (?!melee|ranged|missile|to hit|or\b)\p{L})/giu;
// "None", "n/a", "no physical attacks"
const NOTHING = /^(?:none|nil|n\/?a|no\b.*attacks?|0|-|)$/i;

export function rangeOf(text: string): PrintedAttack["range"] {
  // "hurled rock", "dagger (close/near)"
  if (/thrown?|hurl|javelin|\brocks?\b|boulder|\bdarts?\b|close\/near/i.test(text)) return "thrown";
  // "longbow", "spit", "dart (far)"
  return /bows?\b|sling|arrow|\bbolts?\b|\bspit|\brays?\b|gun\b|pistol|musket|rifle|\bfar\b|ranged|missile/i.test(text)
    ? "missile"
    : "melee";
}

/** Square brackets either hold damage, as round ones do, or group a routine. */
const roundBrackets = (text: string) =>
  text
    // "bite [1d6]"
    .replace(/\[([^[\]()]*)\]/g, (all, inside) => (/^\d*d\d/i.test(inside) ? `(${inside})` : all))
    // "[2 claws, bite] or breath"
    .replace(/[[\]]/g, "");

function split(text: string): { text: string; after: string }[] {
  const parts = [];
  let [depth, start, after] = [0, 0, ""];
  for (const { 0: mark, index } of text.matchAll(SEPARATOR)) {
    if (mark === "(" || mark === ")") depth = Math.max(0, depth + (mark === "(" ? 1 : -1));
    else if (depth === 0) {
      const part = text.slice(start, index).trim();
      if (part) parts.push({ text: part, after });
      if (part || after !== "or") after = mark.toLowerCase();
      start = index + mark.length;
    }
  }
  return [...parts, { text: text.slice(start).trim(), after }];
}

const tidy = (text: string) =>
  text
    // " points of  damage, poison;" is "poison".
    .replace(/\s+/g, " ")
    .replace(/^(?:[ ,;:/-]|\+(?!\d )|(?:plus|and|each|hp|points?|pts?|of|damage|dmg)\b)+|[ ,;:]+$/gi, "");

function readEntry(text: string, { list, bonuses }: Reading, doubt: Doubt): Omit<Entry, "option"> {
  let rest = text;
  const take = (pattern: RegExp) => {
    const match = pattern.exec(rest);
    if (match) rest = `${rest.slice(0, match.index)} ${rest.slice(match.index + match[0].length)}`.trim();
    return match;
  };
  const range = rangeOf(text);
  // "(close/near)"
  take(/\((?:close|near|far|\/)+\)/i);
  let printed = list === "damage" ? take(FLAT)?.[0] : undefined;
  const varies = ROLL.exec(rest);
  // "1d4 tentacles (1d6)"
  if (varies?.index === 0 && list !== "damage" && (list === "names" || /^[^(]+\p{L} ?\(\d*d\d/iu.test(rest))) {
    doubt("varyingStrikes", text);
    rest = `${parseInt(varies[0]) || 1}${rest.slice(varies[0].length)}`;
  }
  const count = ROLL.exec(rest)?.index === 0 ? undefined : take(COUNT)?.[1];
  const times = take(TIMES)?.[1];
  // "(+2 to hit, 1d6)", "+3 melee", or the bare "+2" of "bite +2 (1d6)"
  const bonus =
    take(/(?<=\()[+-]\d{1,2}(?: to hit)?[,;]|(?<![\d)] ?)[+-]\d{1,2} (?:to hit|melee|ranged|missile(?: fire)?)/i) ??
    (bonuses ? take(/(?<=\p{L} {0,3})[+-] ?\d{1,2}(?= ?\(|$)/u) : null);

  const asides = [...rest.matchAll(BRACKETED)].map(([, inside]) => inside!.trim());
  rest = rest.replace(BRACKETED, " ").trim();
  printed ??= take(ROLL)?.[0];
  const riders = asides.map((aside) => {
    const found = printed === undefined ? (FLAT.exec(aside) ?? ROLL.exec(aside))?.[0] : undefined;
    printed ??= found;
    return tidy(aside.replace(found ?? "", ""));
  });
  const damage = formulaOf(printed ?? "");
  const rider = riders.filter(Boolean).join(", ");
  // A figure that is left over, as in "bite (1d6 + 1d4 acid)"
  if (printed && (!damage || /\d/.test(rider) || /[\d:]/.test(tidy(rest)))) doubt("partlyRead", text);
  return {
    // The "attacks" of "2 attacks" is no name.
    name: tidy(rest).replace(/^attacks?$/i, ""),
    damage: damage === "0" ? "" : damage,
    range,
    rider,
    strikes: Math.max(1, countOf(count ?? times ?? "1")),
    bonus: bonus && parseInt(bonus[0].replace(" ", "")),
  };
}

/** Reads a list such as "2 claws (1d4), bite (1d6 + poison) or 1 bow (1d6)", or "1-4/1-4/2-8". */
export function readList(text: string, reading: Reading, doubt: Doubt): Entry[] {
  const entries: Entry[] = [];
  let option = 0;
  for (const part of NOTHING.test(text) ? [] : split(roundBrackets(text))) {
    if (NOTHING.test(part.text)) continue;
    const entry = readEntry(part.text, reading, doubt);
    const last = entries.at(-1);
    // "1d6 + poison", "1d6 plus poison"
    const added = /\+|plus/.test(part.after);
    // In a list of damage, also "1d6, poison"
    const isRider = entry.damage
      ? added && (reading.list === "damage" || !part.text.includes("("))
      : !COUNT.test(part.text) && (added || (reading.list === "damage" && /[,;&]|and/.test(part.after)));
    if (last?.damage && isRider) {
      last.rider = [last.rider, part.text].filter(Boolean).join(", ");
      // "1d6 + 1d4 acid"
      if (/\d/.test(part.text)) doubt("partlyRead", text);
    } else entries.push({ ...entry, option: last && part.after === "or" ? ++option : option });
  }
  return entries;
}
