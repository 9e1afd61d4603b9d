import { groupLabels, LONGEST_VALUE } from "./groups.ts";
import type { Kind, Label, Sign } from "./labels.ts";
import { isPageNumber, type Line, openBrackets, type Page, readPage, runsOn } from "./lines.ts";
import { findName, type Name } from "./names.ts";

/** One monster's text, cut into its parts but not yet understood. */
export interface Block {
  name: string;
  sureOfName: boolean;
  /** Its table has blank cells, so a value may be another column's. */
  gapped?: boolean;
  values: Partial<Record<Kind, string>>;
  signs: Sign[];
  /** The scores of a Cairn or Into the Odd block. */
  scores: string;
  /** Lines of description and special abilities. A blank one parts paragraphs. */
  prose: string[];
  /** All the text after its hit points, where a fifth-edition block has its attacks. */
  body: string;
  source: string;
  line: number;
}

// "Habitat:", "% in lair:"
const OWN_LABEL = /^[\p{L} ./#%]{2,30}:/u;
// The stop in "bite. It", but not in "30 ft. fly"
const FULL_STOP = /(?<!\b(?:ft|vs|v|no|in|pts?|max|dmg))\. (?=\p{L})/giu;

/** Parts a label's value, which may be wrapped, from any prose that follows it. */
function cutValue(label: Label, text: string, isLast: boolean): [value: string, rest: string] {
  const lines = text.slice(0, LONGEST_VALUE).split("\n");
  let value = lines[0]!;
  let used = value.length;
  let unbroken = true;
  for (const line of lines.slice(1)) {
    const isOdd = label.kind === "odd";
    // "sword, d8"
    const open = isOdd ? /\S/.test(value) && (runsOn(value) || /, d\d+$/i.test(value)) : runsOn(value);
    if (!line || (value.trim() && isPageNumber(line) && !(open && unbroken))) unbroken = false;
    else {
      // "spear (d8)", unless "or bow (d6)" follows
      const sentenceOver = value.endsWith(".") || (isOdd && value.endsWith(")") && !/^(?:or|and) /i.test(line));
      // "bite (1d6)", but not "It has 1d6 coins."
      const hasDice = /\bd\d|\dd\d/i.test(line) && !/\.$/.test(line);
      const wanted = hasDice && (isOdd || (label.kind === "attacks" && !sentenceOver));
      // "claws", "(1d6)" and "2 bites" carry on from the line before.
      const wrapped = !sentenceOver && (!isLast || /^[\p{Ll}(\d]/u.test(line));
      if (OWN_LABEL.test(line) || !(open || (unbroken && (wanted || wrapped)))) break;
      // "Spear (d8)" and "d6 bite" are new entries.
      value += isOdd && !open && /^\p{Lu}|^d\d/u.test(line) ? `, ${line}` : ` ${line}`;
    }
    used += line.length + 1;
  }
  const stops = label.kind === "special" ? [] : [...value.matchAll(FULL_STOP)];
  const stop = stops.find(({ index }) => index > 0 && openBrackets(value.slice(0, index)) <= 0)?.index ?? value.length;
  // ": bite (1d6);" loses its punctuation.
  const kept = value.slice(0, stop).replace(/^[\s.,;]+|[\s,;•]+$/g, "");
  const closed = openBrackets(kept) < 0 ? kept.slice(0, kept.lastIndexOf(")")) : kept;
  // "bite." loses its stop, and "30 ft." keeps it.
  return [closed.replace(/(?<!\bft)\.$/i, ""), value.slice(stop + 1) + text.slice(used)];
}

/** A table with a column for each of several monsters gives a block for each. */
function byColumn(block: Block, header: Line | undefined): Block[] {
  const cells = (text = "") => text.split("\t");
  const count = cells(block.values.hd).length;
  if (count < 2 || count > 20 || !block.values.ac || ![1, count].includes(cells(block.values.ac).length))
    return [block];
  const titles = cells(header?.text).slice(-count);
  // "Bear (Cave)" is a "Bear".
  const kind = block.name.replace(/ \(.*/, "");
  const gapped = Object.values(block.values).some((value) => ![1, count].includes(cells(value).length));
  return Array.from({ length: count }, (_, column) => {
    const title = titles.length === count ? titles[column]! : "";
    // "Cave Bear" already has the first word of "Bear, Giant".
    const whole = title.toLowerCase().includes(kind.toLowerCase().split(/[ ,]/)[0]!);
    const pick = ([key, value]: [string, string]) => [key, cells(value)[column] ?? cells(value)[0]];
    return {
      ...block,
      gapped,
      name: whole ? title : `${kind}, ${title || column + 1}`,
      sureOfName: title !== "" && (block.sureOfName || whole),
      values: Object.fromEntries(Object.entries(block.values).map(pick)),
    };
  });
}

/** The pasted lines, unless a block shares one with its neighbour. */
function sourceOf({ lines, pasted, text }: Page, name: Name, next?: Name): string {
  const startsLine = ({ start, line }: Name) =>
    start === lines[line]!.start && lines.slice(Math.max(0, line - 1), line)[0]?.from !== lines[line]!.from;
  const [from, to] = [lines[name.line]!.from, next && lines[next.line]!.from];
  const isApart = startsLine(name) && (!next || startsLine(next));
  return (isApart ? pasted.slice(from, to).join("\n") : text.slice(name.start, next?.start)).trim();
}

function cutBlock(page: Page, labels: Label[], name: Name, next?: Name): Block[] {
  const end = next?.start ?? page.text.length;
  const values: Block["values"] = {};
  const prose = name.intro.filter(({ style }) => style !== "row").map(({ text }) => text);
  labels.forEach((label, index) => {
    const following = labels[index + 1];
    const [value, rest] = cutValue(label, page.text.slice(label.end, following?.start ?? end), !following);
    values[label.kind] ??= value;
    // "Special: none" says nothing.
    if (label.kind === "special" && !/^(?:none|nil|-|see below)?$/i.test(value))
      prose.push("", `${label.text} ${value}`);
    if (rest.trim()) for (const line of ["", ...rest.split("\n")]) prose.push(line.trim());
  });
  const labelled = (kind: Kind) => labels.find((label) => label.kind === kind);
  const block: Block = {
    name: name.name,
    sureOfName: name.sure,
    values,
    prose,
    signs: labels.flatMap(({ sign }) => sign ?? []),
    scores: labelled("odd")?.text ?? "",
    body: page.text.slice(labelled("hp")?.end ?? end, end),
    source: sourceOf(page, name, next),
    line: page.lines[name.line]!.from + 1,
  };
  return byColumn(
    block,
    page.lines.slice(Math.max(0, labels[0]!.line - 3), labels[0]!.line).findLast(({ text }) => text),
  );
}

/** Cuts a text into stat blocks. `scraps` are lines that look like part of one, and belong to none. */
export function findBlocks(text: string): { blocks: Block[]; scraps: { line: number; text: string }[] } {
  const page = readPage(text);
  const { groups, scraps } = groupLabels(page);
  const names = groups.map((labels, index) => findName(page, labels[0]!, groups[index - 1]?.at(-1)));
  return {
    blocks: groups.flatMap((labels, index) => cutBlock(page, labels, names[index]!, names[index + 1])),
    scraps: scraps.map(({ line, start }) => ({
      line: page.lines[line]!.from + 1,
      text: page.text.slice(start, start + 60).split("\n")[0]!,
    })),
  };
}
