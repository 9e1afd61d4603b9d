import { expect, test } from "vitest";
import { ROOT } from "../../tools/build/files.ts";
import { loadManifest } from "../../tools/build/manifest.ts";
import { loadPacks } from "../../tools/build/pack-documents.ts";
import { releaseZip } from "../../tools/build/release-zip.ts";
import { unzip, validate } from "../../tools/build/validate.ts";

const files = unzip(await releaseZip(ROOT, "https://github.com/example/deathbringer"));
const sources = await loadPacks();

test("the release zip reads as Foundry would read it", async () => {
  expect(await validate(files, sources, `v${loadManifest().version}`)).toEqual([]);
});

test("no pack is empty", () => {
  expect([...sources].filter(([, documents]) => !documents.length).map(([name]) => name)).toEqual([]);
});

test("the bundler renamed no Roll or sheet class to settle a clash", () => {
  const scripts = [...files].filter(([path]) => path.endsWith(".js")).join();
  expect(scripts.match(/\w*(Roll|Sheet)\$\d/g)).toBeNull();
});
