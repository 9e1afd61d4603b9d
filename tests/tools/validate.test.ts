import { beforeAll, expect, test } from "vitest";
import type { Files } from "../../tools/build/files.ts";
import { loadPacks } from "../../tools/build/pack-documents.ts";
import { releaseZip } from "../../tools/build/release-zip.ts";
import { unzip, validate } from "../../tools/build/validate.ts";
import { sampleProject } from "./sample-project.ts";

const REPOSITORY = "https://github.com/example/fork";
let release: Files;
let sources: Awaited<ReturnType<typeof loadPacks>>;

beforeAll(async () => {
  const root = sampleProject();
  release = unzip(await releaseZip(root, REPOSITORY));
  sources = await loadPacks(root);
});

const problems = async (files: Files, tag = "v1.2.3") => (await validate(files, sources, tag)).join("\n");
const adding = (path: string, text: string) => new Map(release).set(path, Buffer.from(text));
const manifest = () => JSON.parse(String(release.get("system.json")));

test("a sound release passes, with its addresses from the repository", async () => {
  expect(await problems(release)).toBe("");
  expect(manifest()).toMatchObject({
    version: "1.2.3",
    manifest: `${REPOSITORY}/releases/latest/download/system.json`,
    download: `${REPOSITORY}/releases/download/v1.2.3/deathbringer.zip`,
  });
});

test("the tag must agree with the version and the download address", async () => {
  expect(await problems(release, "v1.2.4")).toMatch(/version is 1.2.3.*\n.*download address/);
});

test.each([
  [/^system.json/, /no system.json/],
  [/^deathbringer-/, /missing file deathbringer-/],
  [/^fonts\/.*woff2/, /deathbringer.css names the missing file fonts/],
  [/^scripts\/window/, /missing file scripts\/window/],
  [/^scripts\/worker/, /missing file scripts\/worker/],
  [/^styles\/window/, /missing file styles\/window.css/],
  [/^templates/, /missing file templates\/window.hbs/],
  [/^icons\/orc/, /packs\/bestiary names the missing file icons\/orc-head.svg/],
  [/^packs\/equipment/, /packs\/equipment does not open[^]*packs\/rules links to/],
  [/^lang/, /TYPES.Actor.character/],
])("a release without %s is refused", async (path, message) => {
  expect(await problems(new Map([...release].filter(([name]) => !path.test(name))))).toMatch(message);
});

test.each([
  ["templates/a.hbs", `{{> "systems/deathbringer/templates/Window.hbs"}}`, /missing file templates\/Window.hbs/],
  ["templates/a.hbs", `<img src="/systems/deathbringer/icons/clover.svg">`, /route prefix/],
  ["templates/a.hbs", `{{localize "DB.goodbye"}}`, /key DB.goodbye/],
  ["templates/a.hbs", `{{localize "DB.table"}}`, /key DB.table/],
  ["templates/a.hbs", `{{localize (concat "DB.tabel." id)}}`, /key DB.tabel/],
  ["templates/a.hbs", `{{#if a}}`, /a.hbs: Parse error/],
  ["templates/a.hbs", `@UUID[Compendium.deathbringer.magic.Item.aaaaaaaaaaaaaaaa]`, /links to/],
  ["scripts/a.js", "say(`DB.tabel.${id}.name`)", /key DB.tabel/],
])("%s holding %s is refused", async (path, text, message) => {
  expect(await problems(adding(path, text))).toMatch(message);
});

test("a chunk that imports the entry file is refused", async () => {
  const chunk = `import{a}from"../${manifest().esmodules[0]}"`;
  expect(await problems(adding("scripts/a.js", chunk))).toMatch(/imports the entry file/);
});

test.each([
  [{ title: "" }, /has no title/],
  [{ documentTypes: {} }, /Sword is of the type weapon/],
  [{ packFolders: [{ packs: ["spells"] }] }, /unknown pack spells/],
  [{ socket: false }, /socket/],
])("a manifest with %j is refused", async (changes, message) => {
  const files = adding("system.json", JSON.stringify({ ...manifest(), ...changes }));
  expect(await problems(files.set("scripts/a.js", Buffer.from("game.socket.emit()")))).toMatch(message);
});

test("a pack that opens without one of its entries is refused", async () => {
  const more = new Map(sources).set("magic", [{ _id: "a", _key: "!items!a" }]);
  expect(await validate(release, more)).toEqual(["packs/magic lacks !items!a."]);
});
