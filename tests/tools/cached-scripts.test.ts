import { expect, test } from "vitest";
import { readFiles } from "../../tools/build/files.ts";
import { startFiles } from "../../tools/build/start-size.ts";
import { buildSystem } from "../../tools/build/system.ts";
import { sampleProject, scratch } from "./sample-project.ts";

async function release(main: string) {
  const dist = scratch();
  await buildSystem(dist, { root: sampleProject({ "src/main.ts": main }), packs: false });
  return readFiles(dist, "**");
}

test("an update loads through a proxy that still serves every script of the last release", async () => {
  const [old, updated] = [await release("globalThis.release = 'old';"), await release("globalThis.release = 'new';")];
  const cached = [...old].filter(([path]) => path.endsWith(".js"));
  const served = Object.fromEntries([...updated, ...cached]);
  const loaded = startFiles(scratch(served)).map(({ path }) => String(served[path]));
  expect(loaded.join()).toMatch(/release=.new/);
});
