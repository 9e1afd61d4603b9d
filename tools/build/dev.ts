import { existsSync } from "node:fs";
import { join } from "node:path";
import { watch } from "chokidar";
import { ROOT } from "./files.ts";
import { reportFailure } from "./report-failure.ts";
import { buildSystem, DIST } from "./system.ts";

const SOURCES = ["src", "styles", "templates", "lang", "assets", "system.json"];
const SETTLE_MS = 100;

let building = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

function rebuild(): void {
  building = building.then(() =>
    reportFailure(async () => {
      // A running world holds the packs, so they are compiled only where there are none yet.
      await buildSystem(DIST, { packs: !existsSync(join(DIST, "packs")), watching: true });
      console.log(`Built dist/ at ${new Date().toLocaleTimeString()}. Watching for changes, packs aside.`);
    }),
  );
}

watch(SOURCES, { cwd: ROOT }).on("all", () => {
  clearTimeout(timer);
  timer = setTimeout(rebuild, SETTLE_MS);
});
