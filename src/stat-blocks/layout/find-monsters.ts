import { isAttackList } from "../attacks/loose-attacks.ts";
import type { Found } from "./extent.ts";
import { type Figure, findFigures } from "../figures/figures.ts";
import { groupFigures, has, hasRead, isBlock } from "./groups.ts";
import { ARMOR, CORE, HARM, LIFE } from "../figures/labels.ts";
import { findName, type Name } from "../names/names.ts";
import { mentionAfter } from "../names/phrases.ts";
import { closeAround, lineAt, type Page } from "./page.ts";
import { CREATURE, OBJECT } from "../vocabulary.ts";

/** A line that looks like part of a stat block, and belongs to none. */
export type Scrap = { line: number; text: string };

/** Whether figures that are too few for a stat block are still a monster's, as in "3 goblins (hp 4, 5, 2)". */
function isBriefMention(page: Page, figures: Figure[], name: Name): boolean {
  const { start, end } = figures[0]!;
  // "3 orcs (AC 6, axe d8)" has an attack in place of its HP.
  const isArmed = hasRead(figures, ARMOR) && isAttackList(/^[^\n.]*/.exec(page.text.slice(end, end + 80))![0]);
  if (!(isArmed || hasRead(figures, ["hd", "hp"])) || name.stands === "above" || !name.sure) return false;
  // "Old pike (7-8 HD) lurk deeper" and "3 times (12 HD)" tell of a kind, and of no one monster.
  if (/^[2-9]-(?![12]\b)\d+ ?hd/i.test(page.text.slice(start, end)) && figures.length === 1 && !name.count)
    return false;
  if (/^(?:time|round|turn|hour|day|level|point)s?$/.test(name.name)) return false;
  // The figures, or their bracket, come straight after the name.
  if (start - name.end > 4 && Math.abs(page.within[start]! - name.end) > 4) return false;
  return CREATURE.test(name.name) || (name.count !== "" && !OBJECT.test(name.name));
}

/** Whether it is a row or a record with a name and Hit Dice, which is enough. */
const isRow = ({ lines }: Page, figures: Figure[]): boolean =>
  lines[figures[0]!.line]!.entry !== undefined && has(figures, ["name"]) && hasRead(figures, ["hd", "hp"]);

/** Whether it is a row of a table of levels or of goods, which has no name and lacks what a monster has. */
const isOtherRow = ({ lines }: Page, figures: Figure[]): boolean =>
  lines[figures[0]!.line]!.entry?.variety !== undefined && !(has(figures, LIFE) && has(figures, [...ARMOR, ...HARM]));

/** Whether it is a thing that can be broken, as in "the rope (AC 10, hp 5)". */
function isObject({ text }: Page, figures: Figure[], { name, stands }: Name): boolean {
  if (figures.length > 2 || figures.some(({ kind }) => kind === "hd")) return false;
  const { start } = figures[0]!;
  // The last word before the figures, as in "door has AC 5"
  const word =
    /(\p{L}+)(?: (?:has|have|is|with))?[\s(:,]*$/u.exec(text.slice(Math.max(0, start - 30), start))?.[1] ?? "";
  return (stands !== "above" || text[start - 1] === "(") && (OBJECT.test(name.split(" ").at(-1)!) || OBJECT.test(word));
}

/** Whether figures that make no monster may still be part of one, which the GM should hear of. */
function isScrap({ lines }: Page, figures: Figure[]): boolean {
  const core = figures.filter(({ kind }) => kind !== "level" && CORE.includes(kind));
  // A row with no Hit Dice or HP, such as "Leather | AC 7", is of goods.
  const { block } = lines[figures[0]!.line]!;
  if (block.kind === "table" && figures.length < 3 && !has(figures, LIFE)) return false;
  if (figures.length > 2) return core.length > 0 || has(figures, HARM) || figures.some(({ sign }) => sign === "odd");
  if (block.kind === "heading") return false;
  return core.some(({ kind, fits, marked, after, trails }) =>
    kind === "hd"
      ? fits || marked
      : fits && (figures.length > 1 || (/[\n:]/.test(after) && !trails && kind !== "armor")),
  );
}

// "AC" and "HD" or "HP" close together, with figures, however they are marked up: "ac{5} hd{2}"
const LOOKS_LIKE_FIGURES = /(?:(?:(?<![a-z])(?:ac|hd|hp)[^a-z\d]{0,6}\d|\d ?(?:ac|hd|hp)\b).{0,30}?){2}/i;
// Two numbers and dice with no labels: "Orc 1/6/d8", "Orc (2, 14, 1d8)" or "Orc | 1+1 | 6 | d8"
const BARE_FIGURES = /\p{L}{3}[\s:(|,-]{1,4}(?:\d\d?(?:[+-]\d)? ?[/|,;] ?){2,4}\d?d\d/iu;
// A whole line of a name in capitals and its HP: "Big Toad 12 hp" or "Toad King HP 12", but not "The toad loses 3 hp"
const NAME_AND_HP = /^(?:\p{Lu}[\p{L}'-]* ){0,3}?(\p{Lu}[\p{L}'-]*) (?:\d{1,3} ?(?:hp|HP)|(?:hp|HP):? ?\d{1,3})\.?$/u;

/** Where lines start that have the look of a stat block, and of which nothing was made. */
const unreadLines = (page: Page, isRead: Set<number>): number[] =>
  page.lines.flatMap(({ text, start, block }, at) => {
    if (isRead.has(at) || block.isRecord) return [];
    if (BARE_FIGURES.test(text) || CREATURE.test(NAME_AND_HP.exec(text)?.[1] ?? "")) return start;
    // "a 3 HD lizard"
    const dice = /\b\d\d?(?:\+\d)?[ -]?HD\b/.exec(text);
    if (dice && mentionAfter(page, start + dice.index, start + dice.index + dice[0].length)) return start + dice.index;
    const [found] = LOOKS_LIKE_FIGURES.exec(text) ?? [];
    // "loses 1 hp, then 2 hp" has only one kind of figure.
    return found && new Set(found.toLowerCase().match(/ac|hd|hp/g)).size > 1 ? start : [];
  });

/** Settles which groups of figures are monsters, and names them. */
export function findMonsters(page: Page): { found: Found[]; scraps: Scrap[] } {
  const [found, starts]: [Found[], number[]] = [[], []];
  const isRead = new Set<number>();
  let floor = 0;
  for (const figures of groupFigures(page, findFigures(page))) {
    if (figures.length > 1) for (const { line } of figures) isRead.add(line);
    if (isOtherRow(page, figures)) continue;
    const [first, last] = [figures[0]!, figures.at(-1)!];
    const isWhole = isBlock(page, figures) || isRow(page, figures);
    const mayBeBrief = first.after !== "\n" && has(figures, ["hd", "hp", "ac", "aac"]);
    const name = isWhole || mayBeBrief ? findName(page, figures, floor, found.at(-1)?.name) : undefined;
    if (name && isObject(page, figures, name)) continue;
    // A spreadsheet's last row may be its "Total".
    if (
      name &&
      !/^(?:(?:grand |sub)?totals?|sum|average)$/i.test(name.name) &&
      (isWhole || isBriefMention(page, figures, name))
    ) {
      found.push({ figures, name });
      isRead.add(first.line);
      floor = (closeAround(page, last.start) ?? last.end - 1) + 1;
    } else if (isScrap(page, figures)) starts.push(first.start);
  }
  const scraps = [...starts, ...unreadLines(page, isRead)]
    .sort((one, other) => one - other)
    .map((start) => ({
      line: page.lines[lineAt(page, start)]!.from,
      text: page.text.slice(start, start + 60).split("\n")[0]!,
    }));
  return { found, scraps: scraps.filter(({ line }, at) => line !== scraps[at - 1]?.line) };
}
