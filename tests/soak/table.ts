import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { startServer } from "../../tools/preview/server/server.ts";
import { HeadlessClient, quiet } from "../../tools/preview/world/headless/client.ts";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Bundled, a window starts several times sooner than through a TypeScript loader. */
async function bundleThread() {
  mkdirSync(at("../../build"), { recursive: true });
  const outDir = mkdtempSync(at("../../build/seat-"));
  const rolldownOptions = { output: { keepNames: true, entryFileNames: "thread.js" } };
  await build({ configFile: false, logLevel: "warn", build: { ssr: at("thread.ts"), outDir, rolldownOptions } });
  return outDir;
}

/** A server with the built system, and headless windows that can draw and click its cards. */
export async function openTable({ dist = at("../../dist"), seed = 1, ...options } = {}) {
  const [server, folder] = await Promise.all([startServer({ dist, seed, ...options }), bundleThread()]);
  const windows = [];
  const online = () => windows.filter(({ connected, joining }) => connected && !joining);
  const isBusy = async () => (await Promise.all(online().map(({ call }) => call("isBusy")))).includes(true);

  const table = {
    server,
    windows,
    online,
    async join(user) {
      const thread = join(folder, "thread.js");
      const window = await HeadlessClient.join({ url: server.url, dist, user, thread, seed: (seed += 1000) });
      /** `call("name", ...args)` runs `seat.name(...args)` in the window. */
      const call = (...args) => window.run(([name, ...rest]) => seat[name](...rest), args);
      windows.push(Object.assign(window, { user, call }));
      await call("start");
      return window;
    },
    async rejoin(window) {
      window.joining = true;
      await window.reload();
      await window.call("start");
      window.joining = false;
    },
    /** Until no message is on its way and no window awaits an answer. */
    async idle() {
      for (;;) {
        // Asked on both sides of the quiet, since a timer that has just run out may have left a write on its way.
        const wasBusy = await isBusy();
        await quiet(server, windows);
        const { passed } = server.traffic;
        if (await isBusy()) await sleep(20);
        else if (!wasBusy && passed === server.traffic.passed && !server.traffic.held) return;
      }
    },
    /** Takes all that windows have logged as errors or shown as such. */
    takeErrors: () =>
      windows.flatMap(({ user, errors, notices }) =>
        [
          ...errors.splice(0),
          ...notices.splice(0).flatMap(({ type, message }) => (type === "error" ? message : [])),
        ].map((error) => `${user}: ${error}`),
      ),
    async close() {
      await Promise.all(windows.map((window) => window.disconnect()));
      await server.close();
      rmSync(folder, { recursive: true });
    },
  };
  return table;
}
