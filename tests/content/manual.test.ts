import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { readFiles, ROOT } from "../../tools/build/files.ts";
import { loadWords } from "../../tools/build/language.ts";

const FOUNDRYS_LABELS = ["Game Settings", "Configure Settings", "Next Turn", "Import Data"];
const PREVIEWS_LABELS = ["Start over"];

const pages = new Map(
  [...readFiles(ROOT, ["README.md", "CHANGELOG.md", "docs/*.md"])].map(([path, text]) => [path, String(text)]),
);

function tokensIn(text, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(text), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

const labels = new Set([...loadWords().values(), ...FOUNDRYS_LABELS, ...PREVIEWS_LABELS]);
// "Attack 2 of 2" is written from "Attack {nth} of {attacks}", so numbers and blanks are both read as "#".
const shapeOf = (label) => label.replace(/\{\w+\}|\d+/g, "#");
const shapes = new Set([...labels].filter((label) => label.includes("{")).map(shapeOf));

const unknownLabels = (text) =>
  tokensIn(text, "strong")
    .map((bold) => bold.text)
    .filter((label) => !labels.has(label) && !shapes.has(shapeOf(label)));

// The heading "The GM's commands" has the anchor "the-gms-commands".
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page, href) {
  const [file, anchor] = href.split("#");
  const path = file ? join(dirname(page), file).replaceAll("\\", "/") : page;
  if (!existsSync(join(ROOT, path))) return false;
  return !anchor || tokensIn(pages.get(path) ?? "", "heading").some((heading) => anchorOf(heading) === anchor);
}

/** Each fault that `find` gives, with the page that it is on. */
const faults = (find) => [...pages].flatMap(([page, text]) => find(text, page).map((fault) => `${page}: ${fault}`));

test("every bold word in the manual is a label on the screen", () => {
  expect(faults(unknownLabels)).toEqual([]);
});

test("a misnamed button is found, and a numbered one is not", () => {
  const text = "- **Undo**, **Attack 2 of 3**, **Undo it**, **20 minutes ago** or [**Forcast**](forecast.md)";
  expect(unknownLabels(text)).toEqual(["Undo it", "20 minutes ago", "Forcast"]);
});

test("every link and picture in the manual leads somewhere", () => {
  const broken = (text, page) =>
    tokensIn(text, "link", "image")
      .map(({ href }) => href)
      .filter((href) => !URL.canParse(href) && !leadsSomewhere(page, href));
  expect(faults(broken)).toEqual([]);
});

test("every source file and folder that the manual names exists", () => {
  // Matches `src/rules/gm/` and `lang/en/traits.json`, but no pattern such as `packs/<pack>/*.yml`.
  const path = /^(src|tests|tools|lang|packs|styles|templates)\/[\w./-]*$/;
  const missing = (text) =>
    tokensIn(text, "codespan")
      .map((code) => code.text)
      .filter((code) => path.test(code) && !existsSync(join(ROOT, code)));
  expect(faults(missing)).toEqual([]);
});
