import { findLabels, type Kind, type Label } from "./labels.ts";
import { isPageNumber, openBrackets, type Page, runsOn } from "./lines.ts";

/** No statistic is longer than this. */
export const LONGEST_VALUE = 600;

const ARMOR: Kind[] = ["ac", "aac", "odd"];
const LIFE: Kind[] = ["hd", "hp", "level", "odd"];
const HARM: Kind[] = ["attacks", "damage"];
const CORE = [...ARMOR, ...LIFE];

const has = (labels: Label[], kinds: Kind[]) => labels.some(({ kind }) => kinds.includes(kind));
const isWhole = (labels: Label[]) => has(labels, ARMOR) && has(labels, LIFE);
const repeats = (labels: Label[], { key }: Label) => labels.some((label) => label.key === key);

/** Whether a line that is no part of the statistics, such as a name, stands between two labels. */
function isParted({ text, lines }: Page, last: Label, next: Label): boolean {
  if (next.start - last.end > LONGEST_VALUE) return true;
  const gap = text.slice(last.end, next.start);
  // A sentence that leads into a block: "…and two rope eels (AC 5".
  if (CORE.includes(next.kind) && /(?:\.\s|\n\n)[^.()]*\p{L}[^.()]*\($/u.test(gap.slice(-200))) return true;
  const [value = "", ...between] = gap.split("\n");
  const lead = between.pop();
  if (lead === undefined) return false;
  // "Orc: " before "AC 6" is a name.
  if (lines[next.line]!.style === "heading" || (/: ?$/.test(lead) && CORE.includes(next.kind))) return true;
  let sofar = value;
  for (const line of between) {
    if (!line || (sofar.trim() && isPageNumber(line))) continue;
    // "(1d6)", "+ poison", or "claws" after a label in capitals
    const wrapped =
      runsOn(sofar) || /^[(+\d]|\dd\d\d?\)/i.test(line) || (/^\p{Ll}/u.test(line) && /\p{Lu}/u.test(last.text));
    if (!wrapped) return true;
    sofar += ` ${line}`;
  }
  return false;
}

/** Whether a would-be label is only a word in the value of the one before, as in "Damage: special". */
function isInValue({ text }: Page, run: Label[], label: Label): boolean {
  const last = run.at(-1)!;
  const value = text.slice(last.end, label.start);
  if (label.marked && label.after === "\n") return false;
  if (!value.trim() && last.kind !== "odd") return !label.marked;
  if (openBrackets(value) > 0 && label.after !== ";") return true;
  if (label.kind === "odd") return runsOn(value);
  if (repeats(run, label) && !label.marked && !label.figure) return true;
  // A second "AC" starts a block after a break, as in ". AC 5" or "(AC 5".
  if (repeats(run, label)) return !CORE.includes(label.kind) || (!value.includes("\n") && !/[:.(]/.test(label.after));
  if (label.marked) return false;
  // A wrapped line that starts with "damage" in lower case
  if (last.marked && !label.figure && label.after === "\n" && /^\p{Ll}/u.test(label.text)) return true;
  // "Special: drains 1 HD", but not "Special: none; HD 1"
  if (last.kind === "special" && !/[;\n]/.test(label.after)) return !label.figure || label.after === "";
  // "…bite. Attacks are rare"
  return !label.figure && (last.kind === "odd" || /\.\s+$/.test(value.slice(-4)));
}

/** Labels that follow one another with only their values between. */
function findRuns(page: Page): Label[][] {
  const runs: Label[][] = [];
  for (const label of findLabels(page)) {
    const run = runs.at(-1);
    const joined = run && !isParted(page, run.at(-1)!, label);
    if (joined && isInValue(page, run, label)) continue;
    const restarts =
      !joined || repeats(run, label) || label.kind === "odd" || (has(run, ["odd"]) && has([label], CORE));
    if (!restarts) run.push(label);
    // "Atk", "AC" and "HD" are never plain words.
    else if (label.marked || label.figure || label.kind === "odd" || /^\W*(?:at[kt]s?|ac|hd)$/i.test(label.text))
      runs.push([label]);
  }
  return runs;
}

/** Whether a run is the rest of a block that an unknown line or a page break has cut in two. */
function continues({ lines }: Page, block: Label[], run: Label[]): boolean {
  const [last, first] = [block.at(-1)!, run[0]!];
  if (first.start - last.end > LONGEST_VALUE / 2 || run.some((label) => repeats(block, label))) return false;
  if (lines.slice(last.line + 1, first.line + 1).some(({ style }) => style === "heading")) return false;
  if (isWhole(run)) return !has(block, CORE) && block.length > 1 && first.line - last.line <= 2;
  if (has(block, ["odd"]) || (block.length === 1 && last.after !== "\n" && last.after !== ":")) return false;
  return run.length > 1 || (first.after === "\n" && (first.marked || has(run, [...CORE, "attacks", "move"])));
}

const standsOut = ({ after }: Label) => after === "\n" || after === ":";

/** Prose mentions statistics too, as in "the web (AC 10; hp 5)". */
function isBlock(labels: Label[]): boolean {
  if (isWhole(labels)) return standsOut(labels[0]!) || has(labels, ["odd", ...HARM]);
  return has(labels, CORE) && (has(labels, HARM) || (labels.length > 3 && standsOut(labels[0]!)));
}

function isScrap(labels: Label[]): boolean {
  if (isBlock(labels)) return false;
  if (labels.length > 2 || (isWhole(labels) && has(labels, ["hd", "level"]))) return true;
  return labels.some((label) => standsOut(label) && (label.marked || label.figure) && has([label], [...CORE, ...HARM]));
}

/** The labels of each stat block, and the first label of each scrap that is too little to be one. */
export function groupLabels(page: Page): { groups: Label[][]; scraps: Label[] } {
  const all: Label[][] = [];
  for (const run of findRuns(page)) {
    const block = all.at(-1);
    if (block && continues(page, block, run)) block.push(...run);
    else all.push(run);
  }
  return { groups: all.filter(isBlock), scraps: all.filter(isScrap).map((labels) => labels[0]!) };
}
