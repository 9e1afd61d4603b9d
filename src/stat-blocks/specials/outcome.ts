import { formatFormula, parseFormula } from "../../rules/engine/formula.ts";
import type { Lasting, Result, Save, TimeUnit, Trait } from "../../rules/traits/trait.ts";
import { DICE, formulaOf, RANGE } from "../printed-dice.ts";
import { ABILITY_SAVE, abilitySave, OLD_SAVE, SAVE, saveAgainst } from "../saves.ts";
import type { Reader } from "./reader.ts";
import { isDenied } from "./subject.ts";
import { anyOf, CONDITION_TERMS, conditionsIn } from "./terms.ts";

/** "2d6", "2-12" or "7", with the fifth edition's "7 (2d6)" giving its dice. */
export const AMOUNT = String.raw`(?:\d{1,3} ?\()?(${DICE}|${RANGE}|(?<![\w+-])\d{1,3})\)?`;
/** "2d6 points of poison damage", "3 hp" */
export const DAMAGE = String.raw`${AMOUNT} ?(?:(?:additional|extra|more) )?(?:(?:hit )?points? of |hp (?:of )?)?(?:(?!str|dex|con)\p{L}+ )?(?:damage|dmg|hp\b|hit points)`;

const [BY_ABILITY, BY_THREAT, ANY_SAVE] = [ABILITY_SAVE, OLD_SAVE, SAVE].map((words) => new RegExp(words, "i"));
// "must save", "+2 save", but not "loses its spells and saving throws"
const RULES_A_SAVE = /\b(?:must|fail|succe|allowed|applies|negates|avoid|vs|versus|against|half|dc|or die)|[+-]\d/i;
// "In addition, its tail…"
const ASIDE = /^(?:in addition|also|if the \w+'s)\b/i;
// "no save", "without a saving throw", "automatic paralysis"
const NO_SAVE = /\b(?:no|without an?) sav(?:e|ing)|\bautomatic(?:ally)? (?:paraly|petrif)/i;
// "+2 save", "save at -4", "saving throw (at a +4 bonus)", but not the "-2 to hit" that a failure brings
const SAVE_BONUS =
  /(?<![\w)])([+-]\d)(?: bonus| penalty)?(?: (?:to|on)(?: the)?)? sav|\bsav(?:e|ing)(?:(?! or )[^.;]){0,40}?[ (]([+-]\d)\b(?! to hit)/i;
// "or die", "causes death", "a lethal poison"
const DEATH = /\b(?:or (?:die|death|be (?:slain|killed))|causes? (?:instant )?death|(?<!non-? ?)(?:lethal|fatal))\b/i;
// "or be paralyzed", "and become poisoned", "or fall asleep"
const BECOMES = new RegExp(
  `\\b(?:or|and(?= be)|is|are) (?:(?:be|becomes?|falls?|is|are) )?(?:magically |permanently )?(${anyOf(CONDITION_TERMS)})\\b`,
  "i",
);
// "for 2d4 turns", "1 minute"
const LASTS = new RegExp(
  String.raw`(?<!\b(?:in|within|after|every|per) )${AMOUNT} (round|turn|minute|hour|day)s?\b`,
  "iu",
);
// "The target can repeat the saving throw", but not "Every 24 hours it must repeat the saving throw"
const SAVES_AGAIN = /(?<!\b(?:hours?|days?)\b[^.]{0,60})\brepeats? the sav/i;
/** What a trait cannot play: "Elves are unaffected", "dies in 1d4 turns", "Recharge 5-6". */
const PROVISO =
  /\b(?:elf|elves|unless|except|other than|larger|smaller|recharge|recovers?|if (?!the target is a creature,)(?:the|it|this|reduced)|until|(?:in|within|after) (?:one|\d\S*) (?:round|turn|minute|hour|day)|(?:per|each|every|following) round|save for \d)/i;

export const timesOver = (amount: string, times: number): string => {
  const { dice, flat } = parseFormula(amount) ?? { dice: [], flat: 0 };
  return formulaOf(formatFormula({ dice: dice.map(([count, sides]) => [count * times, sides]), flat: flat * times }));
};

export const hasSave = (text: string): boolean => ANY_SAVE!.test(text) || BY_ABILITY!.test(text);

/** Whether a sentence goes on to give the save for the one before: "A saving throw negates it." */
export const givesSave = (text: string): boolean => hasSave(text) && RULES_A_SAVE.test(text) && !ASIDE.test(text);

/** The printed save. One that does not say what it is against is against the `threat`. */
function saveIn(text: string, threat: string): Save | undefined {
  if (NO_SAVE.test(text)) return undefined;
  const [named, old] = [BY_ABILITY!.exec(text)?.[0], BY_THREAT!.exec(text)?.[0]];
  const { ability, tn } = named ? abilitySave(named) : saveAgainst(old ?? threat)!;
  return { ability, tn: tn - Number(SAVE_BONUS.exec(text)?.slice(1).join("") ?? 0) };
}

function lastingIn(text: string): Lasting & { inTurns?: boolean } {
  if (SAVES_AGAIN.test(text)) return { unit: "save" };
  const [, printed = "", unit = ""] = LASTS.exec(text) ?? [];
  const inTurns = unit.toLowerCase() === "turn";
  const lasts = inTurns ? timesOver(formulaOf(printed), 10) : formulaOf(printed);
  if (!printed || !lasts) return {};
  return inTurns ? { lasts, unit: "minutes", inTurns } : { lasts, unit: `${unit.toLowerCase()}s` as TimeUnit };
}

function says(pattern: RegExp, text: string): RegExpExecArray | undefined {
  const match = pattern.exec(text);
  return match && !isDenied(text.slice(0, match.index)) ? match : undefined;
}

/** The death or the condition that comes of failing a save. */
export function fateIn(text: string): Result | undefined {
  const condition = conditionsIn(says(BECOMES, text)?.[1] ?? "")[0];
  if (condition) return { do: "condition", condition };
  return says(DEATH, text) && { do: "death" };
}

/** A special whose results are known, with the words that its save and its time are still to be read from. */
export interface Found {
  name: string;
  words: string;
  results: Result[];
  /** What its save is against, such as "poison". Blank if it has none unless one is printed. */
  threat: string;
}

/** Completes a trait, and says whatever in it is not as printed. */
export function traitOf({ doubt }: Reader, when: Trait["when"], { name, words, threat, ...found }: Found): Trait {
  const save = threat || hasSave(words) ? saveIn(words, threat || "death") : undefined;
  const isAssumed = save && !hasSave(words);
  if (isAssumed) doubt("assumedSave", words);
  // "for half damage"
  if (save && (isAssumed ? threat === "breath" : /\bhal(?:f|ve)|1\/2/i.test(words)))
    if (found.results.some((result) => result.do === "damage")) save.half = true;
  const results = found.results.map((result): Result => {
    if (result.do !== "condition" || ["petrified", "prone"].includes(result.condition!)) return result;
    const { inTurns, ...lasting } = lastingIn(words);
    if (inTurns) doubt("turns", words);
    if (!lasting.unit) doubt("noDuration", words);
    return { ...result, ...lasting };
  });
  const isPartial = PROVISO.test(words);
  if (isPartial) doubt("partSpecial", words);
  return { name, when, ...(save && { save }), results, ...(isPartial && { text: words }) };
}
