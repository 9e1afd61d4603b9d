import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { readFiles, ROOT, writeFiles } from "../../tools/build/files.ts";

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder holding these files, removed after the tests. */
export function scratch(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "deathbringer test é "));
  folders.push(folder);
  writeFiles(folder, new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));
  return folder;
}

const manifestFiles = readFiles(ROOT, ["system.json", "LICENSE"]);
const subtypes = Object.entries<object>(JSON.parse(String(manifestFiles.get("system.json"))).documentTypes);
const typeLabels = subtypes.flatMap(([document, types]) =>
  Object.keys(types).map((type) => [`TYPES.${document}.${type}`, type]),
);

/** The smallest project that uses every feature of the build. */
const SAMPLE = {
  ...Object.fromEntries(manifestFiles),
  "package.json": `{ "version": "1.2.3", "type": "module" }`,
  "src/main.ts": `
    import { SampleRoll, icon } from "./shared.ts";
    globalThis.sample = { SampleRoll, skull: icon("skull-crack"), label: "DB.hello", open: () => import("./window.ts") };`,
  "src/shared.ts": `
    export class SampleRoll {}
    export const icon = (name: string) => \`systems/deathbringer/icons/\${name}.svg\`;`,
  "src/window.ts": `
    import "../styles/window.css";
    import { SampleRoll } from "./shared.ts";
    export const Roll = SampleRoll;
    export const template = "systems/deathbringer/templates/window.hbs";
    export const work = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });`,
  "src/worker.ts": `import { SampleRoll } from "./shared.ts"; postMessage(SampleRoll.name);`,
  "src/rules/combat/tables.ts": `
    export const TABLES = {
      luck: { formula: "1d6", icon: "systems/deathbringer/icons/clover.svg", rows: [{ from: 1, to: 4, key: "bad" }, { from: 5, to: 6, key: "good" }] },
    };`,
  "src/rules/sets/very-grim/conditions.ts": `export const CONDITIONS = { lame: { icon: "systems/deathbringer/icons/broken-bone.svg" } };`,
  "styles/deathbringer.css": `@import "parts/font.css"; .deathbringer { b { mask: url("../glyphs/shield.svg") } }`,
  "styles/parts/font.css": `
    @font-face { font-family: A; src: url("@fontsource/alegreya/files/alegreya-latin-400-normal.woff2") }`,
  "styles/window.css": `.window { width: 7px }`,
  "templates/window.hbs": `<p>{{localize "DB.hello"}}</p>`,
  "lang/en/types.json": JSON.stringify(Object.fromEntries(typeLabels)),
  "lang/en/sets.json": `{ "DB": { "ruleSet": { "deathbringer": "Deathbringer", "veryGrim": "Very Grim" } } }`,
  "lang/en/core.json": `{ "DB": { "hello": "Hello", "condition": { "lame": { "name": "Lame", "text": "Slow." } } } }`,
  "lang/en/tables.json": `{ "DB": { "table": { "luck": {
    "name": "Luck", "bad": { "name": "Bad", "text": "HP < 3 & falling" }, "good": { "name": "Good" } } } } }`,
  "packs/equipment/weapons.yml": `
    folder: Weapons
    defaults: { type: weapon, system: { hands: 1, damage: d4 } }
    entries:
      - { slug: sword, name: Sword, icon: broadsword, system: { damage: d8, description: Sharp. } }`,
  "packs/bestiary/monsters.yml": `
    entries:
      - slug: orc
        name: Orc
        type: monster
        icon: orc-head
        items:
          - { from: equipment.sword, system: { hands: 2 }, effects: [{ name: Rusty }] }
          - { from: equipment.sword }`,
  "packs/rules/book.yml": `
    entries:
      - slug: book
        name: Book
        pages:
          - { slug: arms, name: Arms, text: "**Take** a @UUID[equipment.sword]{sword}. See @UUID[rules.book.arms]." }`,
};

export const sampleProject = (changes: Record<string, string> = {}) => scratch({ ...SAMPLE, ...changes });
