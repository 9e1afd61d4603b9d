import { lstatSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listFiles } from "../../tools/build/files.ts";
import { findSystemsFolder } from "../../tools/cli/data-folder.ts";
import { explain, install } from "../../tools/cli/install.ts";
import { holdPack } from "./hold-pack.ts";
import { scratch } from "./sample-project.ts";

const MANIFEST = `{ "id": "deathbringer", "version": "0.9.0", "packs": [{ "path": "packs/rules" }] }`;
const SYSTEM = ["deathbringer.js", "system.json"];
const dist = scratch({ "system.json": MANIFEST, "deathbringer.js": "" });
const contents = (folder: string) => listFiles(folder, ["**", "**/.*/**"]);
const installed = async (systems: string, options = {}) => (await install(dist, systems, options)).target;

describe("installing", () => {
  const ADDED = ["icons/mine.svg", "maps/crypt.webp", "packs/mine/CURRENT", "scripts/mine.js"];
  const withAdded = () =>
    scratch({
      "deathbringer/system.json": MANIFEST,
      ...Object.fromEntries(ADDED.map((file) => [`deathbringer/${file}`, ""])),
    });

  test("keeps and names the files that a user has added", async () => {
    const { target, kept } = await install(dist, withAdded());
    expect(kept).toEqual(ADDED);
    expect(contents(target)).toEqual([...ADDED, ...SYSTEM].sort());
  });

  test("will not put a link in place of files that a user has added", async () => {
    const systems = withAdded();
    await expect(install(dist, systems, { link: true })).rejects.toThrow("maps/crypt.webp");
    expect(contents(systems)).toContain("deathbringer/maps/crypt.webp");
  });

  test("replaces a newer version only when told to", async () => {
    const systems = scratch({ "deathbringer/system.json": `{ "id": "deathbringer", "version": "0.10.0" }` });
    await expect(install(dist, systems)).rejects.toThrow("0.10.0, which is newer than 0.9.0");
    expect(contents(await installed(systems, { downgrade: true }))).toEqual(SYSTEM);
  });

  test.each(["EACCES", "EPERM", "EROFS"])("says in plain words that a folder cannot be written to (%s)", (code) => {
    expect(explain(Object.assign(new Error(code), { code }), "/data").message).toMatch(/permission to write to \/data/);
  });

  test("replaces an older copy whole, and leaves other systems", async () => {
    const systems = scratch({
      "deathbringer/system.json": MANIFEST,
      "deathbringer/scripts/start-BVdQxL8i.js": "",
      "other/a": "",
    });
    expect(contents(await installed(systems))).toEqual(SYSTEM);
    expect(readdirSync(systems)).toEqual(["deathbringer", "other"]);
  });

  test("a link, then a copy over it, leave what was linked whole", async () => {
    const systems = scratch();
    expect(realpathSync(await installed(systems, { link: true }))).toBe(realpathSync(dist));
    expect(lstatSync(await installed(systems)).isDirectory()).toBe(true);
    expect(contents(dist)).toEqual(SYSTEM);
  });

  test("replaces a link to nothing", async () => {
    const systems = scratch();
    symlinkSync(join(systems, "gone"), join(systems, "deathbringer"), "junction");
    expect(contents(await installed(systems))).toEqual(SYSTEM);
  });

  test.each([
    [{ "deathbringer/notes.txt": "" }, "not this system"],
    [{ deathbringer: "a file" }, "not this system"],
    [{ "deathbringer/system.json": `{ "id": "other" }` }, "not this system"],
    [{ "deathbringer/system.json": "{" }, "not this system"],
    [{ "deathbringer/.git/HEAD": "", "deathbringer/system.json": MANIFEST }, "source code"],
  ])("keeps %j", async (files, message) => {
    const systems = scratch(files);
    for (const link of [false, true]) await expect(install(dist, systems, { link })).rejects.toThrow(message);
    expect(contents(systems)).toEqual(Object.keys(files));
  });

  test("keeps a link to something else", async () => {
    const systems = scratch();
    symlinkSync(scratch({ "notes.txt": "" }), join(systems, "deathbringer"), "junction");
    await expect(install(dist, systems)).rejects.toThrow("not this system");
    expect(contents(join(systems, "deathbringer"))).toEqual(["notes.txt"]);
  });

  test("refuses while a running world holds a pack", async () => {
    const systems = scratch({ "deathbringer/system.json": MANIFEST, "deathbringer/packs/rules/LOCK": "" });
    await holdPack(join(systems, "deathbringer/packs/rules"));
    await expect(install(dist, systems)).rejects.toThrow("running world");
    expect(contents(systems)).toContain("deathbringer/packs/rules/CURRENT");
  });

  test("a lock file that nothing holds is no obstacle", async () => {
    const systems = scratch({ "deathbringer/system.json": MANIFEST, "deathbringer/packs/rules/LOCK": "" });
    expect(contents(await installed(systems))).toEqual(SYSTEM);
  });
});

describe("finding the data folder", () => {
  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
  ])("on %s it is %s", (platform, folder) => {
    const home = scratch({ [`${folder}/Data/a`]: "" });
    expect(findSystemsFolder(undefined, { platform, home, env: {} })).toBe(join(home, folder, "Data/systems"));
  });

  test.each(["", "\uFEFF"])("dataPath wins over data left behind (file starting %j)", (mark) => {
    const dataPath = scratch({ "Data/a": "" });
    const options = mark + JSON.stringify({ dataPath });
    const home = scratch({ "FoundryVTT/Data/a": "", "FoundryVTT/Config/options.json": options });
    const computer = { platform: "win32", home: scratch(), env: { LOCALAPPDATA: home } };
    expect(findSystemsFolder(undefined, computer)).toBe(join(dataPath, "Data/systems"));
  });

  test.each(["", "Data", "Data/systems"])("the user may name its subfolder %j", (subfolder) => {
    const folder = scratch({ "Data/a": "", "Config/options.json": `{ "dataPath": "/inside/a/container" }` });
    expect(findSystemsFolder(join(folder, subfolder))).toBe(join(folder, "Data/systems"));
  });

  test("on Linux it is also looked for in /local/FoundryVTT", () => {
    expect(() => findSystemsFolder(undefined, { platform: "linux", home: scratch(), env: {} })).toThrow(
      "/local/FoundryVTT",
    );
  });

  test("a folder that is not Foundry's is refused, by name", () => {
    const folder = scratch({ "letter.txt": "" });
    expect(() => findSystemsFolder(folder)).toThrow(folder);
  });
});
