import { DASHES } from "../rules/engine/formula.ts";

export interface Line {
  /** Without markup, in plain characters. A tab parts table cells. */
  text: string;
  /** The index of the pasted line that it came from. */
  from: number;
  /** Its offset in the page's text. */
  start: number;
  style: "plain" | "heading" | "row";
}

export interface Page {
  pasted: string[];
  lines: Line[];
  text: string;
}

// prettier-ignore
const ENTITIES = new Map(Object.entries({
  amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", times: "×", frac12: "½", frac14: "¼",
  ndash: "-", mdash: "-", minus: "-", lsquo: "'", rsquo: "'", ldquo: '"', rdquo: '"',
}));
const FRACTIONS: Record<string, string> = { "½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅛": " 1/8" };
// "<td>", "</p>", "<br />"
const TAG =
  /<(\/?)(h[1-6]|t[dhr]|table|thead|tbody|caption|p|br|hr|div|li|[uod]l|d[dt]|strong|em|span|su[bp]|[abiu])(?:\s[^<>]{0,300})?\/?>/gi;

/** Not the "- 1)" of a wrapped formula. */
const BULLET = /^(?:- (?!\d+(?:[),;]|$))|[•▶►▪●◦])/;

function untag(_tag: string, closing: string, name: string): string {
  // "h2" is a heading, "td" a cell, "tr" a line, and "em" nothing.
  if (/^h\d/i.test(name)) return closing ? "\n" : "\n# ";
  if (/^t[dh]$/i.test(name)) return closing ? "" : "|";
  if (/^(tr|li|br)$/i.test(name)) return closing ? "" : "\n";
  return /^(strong|em|span|su.|[abiu])$/i.test(name) ? "" : "\n";
}

function decode(entity: string, name: string): string {
  const code = name.startsWith("#") ? Number(name.replace("#", "0")) : NaN;
  return code > 0 && code < 0xd800 ? String.fromCharCode(code) : (ENTITIES.get(name.toLowerCase()) ?? entity);
}

const plainCharacters = (text: string): string =>
  text
    // "&amp;", "&#189;"
    .replace(/&(#?\w{1,7});/g, decode)
    // "1½" is "1 1/2", and curly quotes are straight ones.
    .replace(/[½¼¾⅛]/g, (fraction) => FRACTIONS[fraction]!)
    .replace(/[‘’′´]/g, "'")
    .replace(/[“”″]/g, '"')
    // In short stretches, since normalizing a long run of accents takes quadratic time. "ﬁre" is "fire".
    .replace(/[^\t-~]{1,32}/gu, (stretch) => stretch.normalize("NFKC"))
    .replace(DASHES, "-")
    // "1⁄2" is "1/2", and "2 × claw" is "2 x claw".
    .replace(/⁄/g, "/")
    .replace(/[×✕]/g, "x")
    // Invisible characters, and the colour codes in text saved from a terminal, such as ESC "[31m".
    .replace(/(?!(?<=\p{Extended_Pictographic}\uFE0F?)\u200D)\p{Cf}|[^\P{Cc}\t\n](?:\[[\d;]{0,20}m)?/gu, "");

function styleOf(text: string): Line["style"] {
  // "## Orc" or "**Orc**", but not "# of Attacks"
  if (/^#{1,6} (?!of |att|app|enc)|^(\*\*|__)[^*_]{1,80}\1$/i.test(text)) return "heading";
  return text.startsWith("|") ? "row" : "plain";
}

function withoutMarkdown(text: string, style: Line["style"]): string {
  // "## Orc {#orc}" is "Orc".
  const words = (style === "heading" ? text.replace(/^#+|(?: #{1,6}| \{[^{}]{0,80}\})$/g, "") : text)
    .replace(/^#{2,6}/, "")
    .replace(BULLET, "")
    // "[Orc](orc.md)" is "Orc".
    .replace(/!?\[([^[\]]{0,100})\]\((?=[^()\s]{0,200}[#/.])[^()\s]{1,200}\)/g, "$1")
    // "**3\*\*" is "3".
    .replace(/\\(?=\W|$)|[*_`]/g, "")
    // "AC | 7" is two cells.
    .replace(/[ \t|]+/g, (gap) => (/[\t|]/.test(gap) ? "\t" : " "))
    .trim();
  // A rule, such as "---"
  return /^[-=:\s]{3,}$/.test(words) ? "" : words;
}

/** Strips Markdown, HTML and typography, so that every way of copying a block gives the same lines. */
export function readPage(input: string): Page {
  // Any line ending, such as "\r\n"
  const pasted = input.split(/\r\n|[\n\r\f\v\u0085\u2028\u2029]/);
  const lines: Line[] = [];
  let start = 0;
  pasted.forEach((line, from) => {
    for (const part of line ? plainCharacters(line.replace(TAG, untag)).split("\n") : [""]) {
      // "> AC 7" is quoted.
      const marked = part.replace(/^[>\s]+/, "").trimEnd();
      const style = styleOf(marked);
      const text = marked && withoutMarkdown(marked, style);
      if (!text && !lines.at(-1)?.text) continue;
      lines.push({ text, from, start, style });
      start += text.length + 1;
    }
  });
  return { pasted, lines, text: lines.map(({ text }) => text).join("\n") };
}

export const isPageNumber = (text: string): boolean =>
  // "12", "- 12 -", "Page 12 of 90"
  /^[-[( ]{0,2}(?:page |p\. ?)?\d{1,4}(?: of \d{1,4})?[-\]) ]{0,2}$/i.test(text);

/** How many more brackets it opens than it closes. */
// "(1d6 [fire" opens two.
export const openBrackets = (text: string): number => text.split(/[([]/).length - text.split(/[)\]]/).length;

/** Whether the text so far plainly goes on in the next line. */
export const runsOn = (text: string): boolean =>
  // "2 claws," or "bite or"
  /(?:^|[,;+/&-]|\b(?:or|and|plus|by|x))$/i.test(text.slice(-8).trim()) || openBrackets(text) > 0;
