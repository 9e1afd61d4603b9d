// Runs a window's script afresh at each opening. Closing cuts all that could wake the old window, as closing a tab does.
import { createRequire } from "node:module";
import process from "node:process";
import { parentPort, workerData } from "node:worker_threads";
import * as linkedom from "linkedom/worker";

const require = createRequire(import.meta.url);
const { WebSocket } = require("ws");
const run = new Function("require", `"use strict"; (async () => {${workerData}\n})();\n//# sourceURL=window.js`);

const { setTimeout, clearTimeout, WeakRef } = globalThis;
const builtIn = new Set(Object.keys(globalThis));

function open({ options, port }) {
  const [timers, sockets] = [new Set(), []];
  globalThis.setTimeout = (wake, delay, ...args) => {
    const timer = setTimeout(() => (timers.delete(timer), wake(...args)), delay);
    timers.add(timer);
    return timer;
  };
  class OwnSocket extends WebSocket {
    constructor(...given) {
      super(...given);
      sockets.push(this);
    }
  }
  const own = {
    "node:worker_threads": { parentPort: port, workerData: options },
    "linkedom/worker": linkedom,
    ws: { WebSocket: OwnSocket },
  };
  run((name) => own[name] ?? require(name));

  return function close() {
    for (const timer of timers) clearTimeout(timer);
    for (const socket of sockets)
      socket
        .removeAllListeners()
        .on("error", () => {})
        .terminate();
    for (const event of ["unhandledRejection", "uncaughtException"]) process.removeAllListeners(event);
    for (const name of Object.keys(globalThis)) if (!builtIn.has(name)) delete globalThis[name];
    Object.assign(globalThis, { clearTimeout, WeakRef });
    port.removeAllListeners().close();
  };
}

let close;
parentPort.on("message", (message) => (close = message === "close" ? close() : open(message)));
