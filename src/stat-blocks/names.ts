import type { Label } from "./labels.ts";
import { isPageNumber, type Line, type Page } from "./lines.ts";

export interface Name {
  name: string;
  sure: boolean;
  /** Where the block starts in the page's text, and on which line. */
  start: number;
  line: number;
  /** The lines between the name and the statistics. */
  intro: Line[];
}

const MOST_WORDS = 6;
const MOST_LINES = 80;
// "Large monstrosity, unaligned"
const SIZE_AND_TYPE =
  /^(?:tiny|small|medium|large|huge|gargantuan)(?: or \w+)? (?:swarm of|[^,]{3,40}(?:, [^,()]{1,20}\))?, (?:any|unal|lawful|neutral|chaotic|typically))/i;

// The "two" of "two orcs"
const COUNTER = /^(?:an?|the|two|three|four|five|six|seven|eight|nine|ten|\d+)$/i;
// "Legendary Actions", "Stat Block:"
export const SECTION =
  /^(?:(?:legendary |bonus |lair |re)?actions|traits|combat|description|stat(?:s|istics| block)?):?$/i;

/** Drops a number appearing, an area's key and closing punctuation: "3 Orcs (2):" is "Orcs". */
const tidy = (text: string): string =>
  text
    // ". Orcs:" is "Orcs".
    .replace(/^[\s)\].,;]+|[\s:(,.;•-]+$/g, "")
    // "12. Orcs", "1d6 Orcs" and "Orcs x3" are too.
    .replace(/^\d+(?:[d-]\d+)?[.)x]? (?=\p{L})| ?(?:\((?:x ?)?\d+(?:[d-]\d+)?\)| x ?\d+)$/giu, "")
    .replace(/\s/g, " ");

/** How much a line looks like a name: from 0, not at all, to 4, a heading. */
function likeness({ text, style }: Line): number {
  // "Orc" has a letter, and "12/3" has none.
  if (text.length > 80 || !/\p{L}/u.test(text) || isPageNumber(text) || SIZE_AND_TYPE.test(text)) return 0;
  if (SECTION.test(text)) return 0;
  if (style === "heading") return 4;
  // The brackets of "Orc (Chief of the Hills)" do not count.
  const words = text.replace(/ \([^()]*\)$/, "").split(" ");
  // "It bites." and "Size: large" are no names.
  if (words.length > MOST_WORDS || /[.!?,;]["')]?$|: |\t/.test(text)) return 0;
  // "12 Bestiary" or "Bestiary 12"
  if (/^\d{1,4} .*\D$|^\D* \d{2,4}$/.test(text)) return 1; // Perhaps a page's header, with its number.
  // "Lord of Flies", but not "Lord over flies"
  const titled = !/^\p{Ll}/u.test(text) && words.every((word) => !/^\p{Ll}{4}/u.test(word));
  return 1 + Number(titled) + Number(words.length <= 3);
}

function nameAbove(above: Line[]): { line: Line; sure: boolean } | undefined {
  const filled = above.filter(({ text }) => text && !isPageNumber(text) && !SIZE_AND_TYPE.test(text));
  const nearest = filled.at(-1);
  const heading = filled.findLast((line) => likeness(line) === 4);
  if (heading && (heading === nearest || nearest!.style === "row")) return { line: heading, sure: true };

  // A name starts a paragraph or follows a full stop, which a line in the middle of wrapped prose does not.
  // After "…in caves" or "…in caves," the sentence goes on.
  const opens = (index: number) => !/[\p{L},]$/u.test(above[index - 1]?.text ?? "");
  const openers = above.filter((line, index) => likeness(line) > 0 && opens(index));
  const close = nearest ? likeness(nearest) : 0;
  if (close === 3 || (close === 2 && !heading && openers.includes(nearest!))) return { line: nearest!, sure: true };
  const rivals = heading ? openers.filter((line) => line.start > heading.start && likeness(line) > 1) : [];
  if (heading && (!rivals.length || filled.at(-2) === heading)) return { line: heading, sure: !rivals.length };

  const candidates = filled.filter((line) => line.start > (heading?.start ?? -1) && likeness(line) > 0);
  const rank = (line: Line) => likeness(line) + (openers.includes(line) ? 0.5 : 0);
  const best = Math.max(...candidates.map(rank));
  const ties = candidates.filter((line) => rank(line) === best);
  const alone = candidates.length === 1 && ties[0] === nearest;
  return ties[0] && { line: ties.at(-1)!, sure: !heading && ties.length === 1 && (best > 2 || alone) };
}

/** Finds a block's name, on the line of its first label or above it, but after the block before. */
export function findName({ text, lines }: Page, first: Label, previous?: Label): Name {
  // Statistics in brackets may be in the middle of a wrapped sentence: "…here live two\norcs (AC 6".
  const isWrapped = first.after === "(" && /(?: \S+){3}[\p{L},]$/u.test(lines[first.line - 1]?.text.slice(-80) ?? "");
  const line = isWrapped && first.line - 1 > (previous?.line ?? -1) ? first.line - 1 : first.line;
  const from = Math.max(lines[line]!.start, previous?.end ?? 0, first.start - 200);
  const lead = text.slice(from, first.start).replace("\n", " ");
  // The "Two orcs " of "A cave. Two orcs "
  const sentence = /(?:^|[.!?;)] )((?:(?![.!?;] ).)*[.]? ?)$/.exec(lead)?.[1] ?? "";
  const words = tidy(sentence).split(" ");
  const floor = Math.max(previous ? previous.line + 1 : 0, first.line - MOST_LINES);
  const above = lines.slice(floor, first.line);
  const found = nameAbove(above);
  const isCaption = SECTION.test(words.join(" "));
  // Statistics may also follow straight on from a description, under a name.
  // "It hunts by night. AC 5"
  const endsProse = found && /[.!?] $/.test(lead) && (words.length > 3 || sentence !== lead || found.sure);

  // "Orc" has a letter, and "3." has none.
  if (/\p{L}/u.test(words.join("")) && !isCaption && !endsProse) {
    const counted = first.after === ":" ? -1 : words.slice(0, -1).findLastIndex((word) => COUNTER.test(word));
    const name = words.slice(Math.max(counted + 1, words.length - MOST_WORDS)).join(" ");
    const apart = sentence !== lead || from === lines[line]!.start;
    const sure = apart && words.length <= MOST_WORDS && (first.after === ":" || words.length <= 3);
    return { name, sure, start: first.start - sentence.length, line, intro: [] };
  }
  const own = isCaption || !lead.trim() ? [] : [{ ...lines[first.line]!, text: lead.trim() }];
  if (!found) return { name: "", sure: false, start: from, line: first.line, intro: own };
  const index = above.indexOf(found.line);
  const intro = [...above.slice(index + 1), ...own];
  return { name: tidy(found.line.text), sure: found.sure, start: found.line.start, line: floor + index, intro };
}
