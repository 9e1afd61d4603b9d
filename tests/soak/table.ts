import { fileURLToPath } from "node:url";
import { startServer } from "../../tools/preview/server/server.ts";
import { HeadlessClient, quiet } from "../../tools/preview/world/headless/client.ts";
import { bundleWindow, Thread } from "./threads.ts";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A server with the built system, and headless windows that can draw and click its cards. With `answers` they pick a target when asked. */
export async function openTable({ dist = at("../../dist"), seed = 1, answers = false, ...options } = {}) {
  const [server, script] = await Promise.all([startServer({ dist, seed, ...options }), bundleWindow(dist)]);
  const windows = [];
  const thread = new Thread(script, server);
  const online = () => windows.filter(({ connected, joining }) => connected && !joining);
  const waited = async () => (await Promise.all(online().map(({ call }) => call("finishWaiting")))).includes(true);

  const table = {
    server,
    windows,
    online,
    async join(user) {
      const window = await HeadlessClient.join({ url: server.url, dist, user, seed: (seed += 1000) }, thread.open);
      /** `call("name", ...args)` runs `seat.name(...args)` in the window. */
      const call = (...args) => window.run(([name, ...rest]) => seat[name](...rest), args);
      windows.push(Object.assign(window, { user, call }));
      await call("start", answers);
      return window;
    },
    async rejoin(window) {
      window.joining = true;
      await window.reload();
      await window.call("start", answers);
      window.joining = false;
    },
    /** Until no message is on its way and no window awaits an answer. */
    async idle() {
      for (;;) {
        // Asked on both sides of the quiet, since a timer that has just run out may have left a write on its way.
        const wasBusy = await waited();
        await quiet(server, windows);
        const { passed } = server.traffic;
        if (!(await waited()) && !wasBusy && passed === server.traffic.passed && !server.traffic.held) return;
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
      await thread.stop();
      await server.close();
    },
  };
  return table;
}
