import type { Page } from "./lines.ts";

export type Kind =
  | ("ac" | "aac" | "hd" | "level" | "hp" | "odd")
  | ("attacks" | "damage" | "thac0" | "bonus" | "move" | "special" | "other");

/** What a label shows about the game that its block is from. */
export type Sign = "advanced" | "descending" | "ascending";

/**
 * What a label needs when no colon follows it. A "figure" needs a number after it, and a "word" a break before it.
 * A "letter" needs a comma or semicolon before it and a number after. A "code" is no English word, so needs neither.
 */
type Needs = "figure" | "word" | "letter" | "code";

// "HP", "Armour", "WIL"
const ODD_NAME = String.raw`(?:hp|hit protection|armou?r|str|dex|wil|cha)\b`;
// "12 STR" or "STR 12"
const ODD_STAT = String.raw`(?:\d{1,3}\s?${ODD_NAME}|${ODD_NAME}:?\s?\d{1,3}\b)`;
// ", " or " (hide), "
const ODD_GAP = String.raw`(?:\s\([^()]{1,30}\))?[,.;]?\s`;

// Longer labels come before those that they start with.
// The patterns match such labels as "6 HP, 12 STR, 8 WIL", "S +1, D", "Special Attacks", "No. of Attacks" and "#AT".
const LABELS: [Kind, Needs, string, Sign?][] = [
  [
    "odd",
    "code",
    `(?=(?:${ODD_STAT}${ODD_GAP}){0,5}(?:\\d{1,3}\\s?)?(?:wil|cha)\\b)${ODD_STAT}(?:${ODD_GAP}${ODD_STAT}){2,5}`,
  ],
  ["odd", "word", String.raw`\d{1,3}\s?hp(?:,\s${ODD_STAT}){0,4}(?=,)`],
  ["other", "code", String.raw`s\s?[+-]?\d,?\sd(?=\s?[+-]?\d,?\sc)`, "ascending"],
  ["special", "word", "special attacks?|sa|sq"],
  ["special", "word", "special defen[cs]es?|sd", "advanced"],
  ["special", "word", "special(?: abilities| qualities)?"],
  ["other", "word", "frequency|magic resistance|mr|sz|in lair|lair probability|psionic ability", "advanced"],
  ["other", "word", "level/x\\.?p\\.?(?: value)?|climate/terrain|activity cycle", "advanced"],
  ["other", "word", "hoard class", "descending"],
  ["aac", "figure", "aac|ascending (?:ac|armou?r class)|armou?r defen[cs]e"],
  ["aac", "letter", "ad"],
  ["ac", "figure", "dac|descending (?:ac|armou?r class)", "descending"],
  ["ac", "figure", "armou?r class|ac"],
  ["ac", "letter", "armou?r"],
  ["hd", "figure", "hit dic?e|hd"],
  // In "AC 7, 2 HD, 9 hp" the label comes last, so this matches where its value starts.
  ["hd", "word", String.raw`(?<=[,;]\s)(?=\d\d?(?:\+\d)? (?:hd|hit dic?e)[,;])`],
  ["hp", "figure", "(?<!per\\s)(?:hit points|hp)"],
  ["level", "figure", "lvl?", "ascending"],
  ["level", "letter", "level(?!\\s\\d+:)"],
  ["thac0", "figure", "thac[0oø]"],
  ["bonus", "figure", "attack bonus|b?ab"],
  ["damage", "word", "damage(?:/| per )attacks?|damage|dam"],
  ["damage", "code", "dmg"],
  ["damage", "code", "d(?=\\s(?:by\\s|special|nil))"],
  ["damage", "letter", "d(?!\\d)"],
  [
    "attacks",
    "word",
    "(?:no\\.?|number|#) (?:of )?attacks|(?<!(?:weapon|spell|melee|ranged|sneak|two|three|four)\\s)attacks?",
  ],
  ["attacks", "code", "#\\s?att?k?s?|atks?|atts?"],
  ["attacks", "letter", "at"],
  ["move", "word", "movement(?: rate)?|move|speed"],
  ["move", "code", "mv|mov"],
  ["other", "word", "(?:no\\.?|number|#) (?:appearing|encountered|enc)|na|save as|morale"],
  // "Save: F2" is a statistic, and "Breath: save vs. poison" is not.
  ["other", "word", String.raw`(?:saving throws?|saves?)(?!\s(?:vs?|versus|against|or|for)\b)`],
  ["other", "word", "alignment|al|treasure(?: type)?|tt|size|intelligence|organi[sz]ation|diet"],
  ["other", "figure", "ml|mrl|(?:challenge level|cl|hde)/xp|xp(?: value)?|init(?:iative)?"],
  ["other", "code", "sv"],
];

const anyLabel = LABELS.map(([, , words]) => `(${words.replaceAll(" ", "\\s")})`).join("|");
// "Hit Dice:", "AC", "Move\t"
const LABEL = new RegExp(String.raw`(?<![\p{L}\d'/])(?:${anyLabel})(?![\p{L}'/])(\.?\s?[:=]|\.?\t)?`, "giu");

export interface Label {
  kind: Kind;
  sign?: Sign;
  /** The same for two labels that one block would not both have. */
  key: string;
  text: string;
  start: number;
  end: number;
  /** The index of the line on which it starts. */
  line: number;
  /** A colon or a table cell follows it. */
  marked: boolean;
  /** A number follows it. */
  figure: boolean;
  /** What stands before it: a line break, a punctuation mark, or nothing but a space. */
  after: string;
}

/** Everything that could be the label of a statistic. Which of them are is settled as they are grouped. */
export function* findLabels({ text, lines }: Page): Generator<Label> {
  let line = 0;
  for (const match of text.matchAll(LABEL)) {
    const index = LABELS.findIndex((_, group) => match[group + 1] !== undefined);
    const [kind, needs, , sign] = LABELS[index]!;
    const [start, end] = [match.index, match.index + match[0].length];
    const before = start ? text.slice(Math.max(0, start - 9), start) : "\n";
    // The "," of "AC 7, HD"
    const after = /([\n\t,;.:(•]) ?$/.exec(before)?.[1] ?? "";
    const marked = match.at(-1) !== undefined;
    // " 7", " [+1]", or a figure on the next line
    const figure = (after === "\n" ? /^\s{0,2}[-+[]?\d/ : /^\.?\s?[-+[]?\d/).test(text.slice(end, end + 4));
    // "AC" alone after ";", "Move 12" in mid-line, and ", D 1d6" all fit. "Critical Damage:" does not.
    const fits = {
      code: true,
      figure: figure || marked || (/^(?:ac|hd)$/i.test(match[0]) && /[\n:;,]/.test(after)),
      word:
        after !== "" || (marked && !/critical $/i.test(before)) || (figure && /^(?:move|speed|morale)/i.test(match[0])),
      letter:
        figure &&
        (/[,;]\s$/.test(before) ||
          (after === ":" && kind === "ac") ||
          (after === "\n" && (marked || match[0].length > 2))),
    };
    // In "False Treasure: HD 2", the would-be label ends a name.
    const endsName = marked && after === "" && /^ (?:hd|ac|hit dice|armou?r class)\b/i.test(text.slice(end, end + 14));
    if (!fits[needs] || endsName) continue;
    while ((lines[line + 1]?.start ?? Infinity) <= start) line++;
    // "No. Enc.:" is "noenc".
    const key = kind === "other" || kind === "special" ? match[0].toLowerCase().replace(/\W/g, "") : kind;
    yield { kind, sign, key, text: match[0], start, end, line, marked, figure, after };
  }
}
