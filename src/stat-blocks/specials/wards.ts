import type { DamageKind, Result, Ward } from "../../rules/traits/trait.ts";
import { quote, type Passage } from "./passages.ts";
import type { Reader } from "./reader.ts";
import { alwaysHolds, isDenied } from "./subject.ts";
import { readListed, type Listed } from "./ward-lists.ts";

/** "only" is for what alone can harm it, and "needed" for the same with the list first. */
type Form = Ward["do"] | "only" | "needed";

const HARMED = "(?:hit|harmed|hurt|damaged|affected|wounded|injured|struck)";
const HARM = "(?:hit|harm|hurt|damage|affect|wound|injure)";
const FORMS: [Form, string][] = [
  // "can only be hit by", "harmed only with"
  ["only", `only (?:be )?${HARMED} (?:by|with)|${HARMED} only (?:by|with)`],
  // "unharmed by all attacks except"
  ["only", "(?:immune to|unharmed by) all (?:attacks|damage),? (?:except|but)"],
  // "+1 or better magic weapon needed to hit", "only silver weapons can harm it"
  ["needed", `(?:\\+\\d|silver|magic)[\\w +]{0,40}? weapons?(?= (?:(?:is |are )?(?:needed|required) )?to hit)`],
  ["needed", `(?<=only )(?:\\+\\d|silver|magic)[\\w +]{0,40}?(?= (?:can |will )?${HARM} )`],
  // "immune to", "cannot be harmed by", "takes no damage from"
  [
    "immune",
    `immun(?:e|ity)(?:, [^,]{1,30},)? to|impervious to|un${HARMED} by|(?:cannot be|can't be|not) ${HARMED} by|no damage from`,
  ],
  // "resistant to", "half damage from"
  ["resist", "resistan(?:t|ce) to|(?:half|1/2) (?:normal )?damage from"],
  // "vulnerable to", "double damage from"
  ["weak", "vulnerab(?:le|ility) to|(?:double|twice|x2) (?:normal )?damage from"],
];
const WARD = new RegExp(FORMS.map(([, words]) => `(?<![a-z])(${words})(?![a-z])`).join("|"), "gi");
/** What speaks of a ward, in a form that may not be understood: "Immunities", "takes only half damage". */
const HINT = /\bimmun(?:e|it)|\binvulnerable|weapons? (?:inflicts?|do(?:es)?|deals?|causes?) (?:only|half|no)\b/i;
// "Damage Resistances"
const LABEL = /^(?:damage |condition )?(?:(immunities)|(resistances)|vulnerabilities|weakness(?:es)?)$/i;
// "bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"
const ALL_WEAPONS = /bludgeoning, piercing,? (?:and )?slashing(?: damage)?( from non-?magical \w+)?(.*)/i;
// "It may be immune", but not "It may be hit only by"
const PERHAPS = /\b(?:may|might) be $/i;
// "immune to fire, cold and sleep" in "immune to fire, cold and sleep, webs"
const ITEM = /^[^,;]*(?:(?:, [\w-]+){0,5},? (?:and|or) [^,;]*)?/;
// "and all damage is halved"
const HALVED = /\bhal(?:f|ved)\b/i;
// "except silver weapons", "with the exception of silver"
const EXCEPT = /\b(?:except(?:ion of| for)?|other than|that aren't) (.*)/i;
// "effects that affect the living (e.g., poison)"
const EXAMPLES = /^[^(),;]*\(e\.g\.,? ([^()]*)\)/i;
// "On a success, the target is immune for a day" is no ward of anyone's.
const OF_A_TARGET = /\b(?:the|a) (?:target|creature)\b/i;

export const speaksOfWard = (text: string): boolean => HINT.test(text) || text.search(WARD) >= 0;
export const isWardLine = ({ title }: Passage): boolean => LABEL.test(title);

function resultsOf(form: Form, { kinds, mundane, conditions, partial }: Listed, except: DamageKind[]): Result[] {
  if (form === "only" || form === "needed") {
    if (partial || !kinds.length) return [];
    // What only magic or a metal can hit is still burnt by a torch.
    const ofWeapons = kinds.every((kind) => ["magic", "silver", "iron"].includes(kind));
    return [{ do: "immune", ...(ofWeapons && { to: ["weapon"] }), except: kinds }];
  }
  const results: Result[] = [];
  if (kinds.length) results.push({ do: form, to: kinds, ...(except.length > 0 && { except }) });
  if (mundane.length) results.push({ do: form, to: mundane, except: [...new Set(["magic" as const, ...except])] });
  const proof = kinds.includes("poison") ? ["poisoned", ...conditions] : conditions;
  if (form === "immune" && proof.length) results.push({ do: "proof", conditions: [...new Set(proof)] });
  return results;
}

function addWard(reader: Reader, form: Form, text: string, words: string, passage: Passage): void {
  const isAllList = isWardLine(passage);
  const examples = form === "immune" ? EXAMPLES.exec(text)?.[1] : undefined;
  const listed = examples
    ? { ...readListed(examples, { isAllList: true }), partial: true }
    : readListed(text, { isAllList, magicCounts: form === "only" || form === "needed", isProse: !passage.isList });
  const exception = EXCEPT.exec(text)?.[1];
  const except = exception ? readListed(exception, { magicCounts: true }) : undefined;
  const results = except?.partial && !isAllList ? [] : resultsOf(form, listed, except?.kinds ?? []);
  const name = reader.name(form === "needed" || form === "only" ? "immune" : form);
  if (!results.length) return reader.doubt("unreadSpecial", words);
  reader.add({ name, when: "always", results }, words);
  // "+2 weapons": any magic weapon will do here.
  if (
    listed.partial ||
    (form === "only" && HALVED.test(text)) ||
    except?.partial ||
    /\+[2-9]/.test(text.split(",")[0]!)
  )
    reader.doubt("partSpecial", words);
}

/** Reads a line such as "Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks". */
function readWardLine(reader: Reader, passage: Passage): void {
  const [, immune, resist] = LABEL.exec(passage.title)!;
  const form = immune ? "immune" : resist ? "resist" : "weak";
  for (const part of passage.sentences[0]!.split(";")) {
    const text = part.replace(ALL_WEAPONS, (_, mundane, rest) => `${mundane ? "mundane " : ""}weapons;${rest}`).trim();
    const words = quote(passage, part.trim());
    // "piercing and slashing from nonmagical attacks" limits the whole list.
    if (/ (?:from|wielded) /i.test(text)) reader.doubt("unreadSpecial", words);
    else addWard(reader, form, text, words, passage);
  }
}

function readSentence(reader: Reader, passage: Passage, sentence: string): void {
  const matches = [...sentence.matchAll(WARD)];
  if (!matches.length && HINT.test(sentence)) reader.doubt("unreadSpecial", quote(passage, sentence));
  for (const match of matches) {
    const [form] = FORMS[match.slice(1).findIndex(Boolean)]!;
    const [before, after] = [sentence.slice(0, match.index), sentence.slice(match.index + match[0].length).trim()];
    // A line of specials is quoted from this item on: the "immune to fire" of "webs, immune to fire".
    const item = before.split(/[,;]/).at(-1) + ITEM.exec(sentence.slice(match.index))![0];
    const words = passage.isList ? item.trim() : quote(passage, sentence);
    if (isDenied(before) || (OF_A_TARGET.test(before) && passage.title)) continue;
    // "Only silver can harm it" has its subject last.
    const lead = form === "needed" ? before.replace(/only $/i, "") : before;
    const isGuess = form !== "only" && PERHAPS.test(before);
    if (isGuess || !alwaysHolds(reader.monster.name, passage, lead, after)) reader.doubt("unreadSpecial", words);
    else addWard(reader, form, form === "needed" ? match[0] : after, words, passage);
  }
}

/** Immunities, resistances and weaknesses. */
export function readWards(reader: Reader): void {
  for (const passage of reader.passages)
    if (isWardLine(passage)) readWardLine(reader, passage);
    else for (const sentence of passage.sentences) readSentence(reader, passage, sentence);
}
