import { expect, test } from "vitest";
import { readFiles, ROOT } from "../../tools/build/files.ts";
import { loadWords } from "../../tools/build/language.ts";
import { isMissing, keysIn } from "../../tools/build/source-keys.ts";

const words = loadWords();
const missingIn = (source: string, group = "") =>
  keysIn(source).filter((key) => isMissing(key, words) && isMissing(group + key, words));

test("every language key in the source exists", () => {
  // The migration names the keys of earlier formats.
  const sources = [...readFiles(ROOT, ["src/**/*.ts", "!src/migration"])];
  const groupOf = (path: string) => (path.startsWith("src/stat-blocks/") ? "importer." : "");
  expect(
    sources.flatMap(([path, text]) => missingIn(String(text), groupOf(path)).map((key) => `${path}: ${key}`)),
  ).toEqual([]);
});

test.each([
  ['t("verdict.mis")', "verdict.mis"],
  ['refuse("gon")', "refuse.gon"],
  ['row.verdict = { key: hit ? "verdict.hit" : "verdict.mis" }', "verdict.mis"],
  ['const key = `verdict.${hit ? "hit" : "mis"}`', "verdict.mis"],
  ['say({ key: "title.save", words: { ability: `ability.${which}.nam` } })', "ability.*.nam"],
])("the check finds the slip in %s", (source, key) => {
  expect(missingIn(source)).toEqual([key]);
});
