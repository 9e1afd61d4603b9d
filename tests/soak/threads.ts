import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { MessageChannel, Worker } from "node:worker_threads";
import { build } from "vite";

/** A whole window as one script. With no file left to load, a window that looks idle is idle. */
export async function bundleWindow(dist) {
  const entry = join(dist, JSON.parse(readFileSync(join(dist, "system.json"), "utf8")).esmodules[0]);
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "built-system": entry } },
    define: { "import.meta.url": JSON.stringify(pathToFileURL(entry).href) },
    build: {
      ssr: fileURLToPath(new URL("thread.ts", import.meta.url)),
      write: false,
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  });
  // A module runs only once, so `import { a as b } from "x";` becomes `const { a: b } = require("x");`.
  return output[0].code
    .replace("export {};", "")
    .replace(
      /^import (.+) from (".+");$/gm,
      (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from});`,
    );
}

/** Holds one window at a time. Starting a new thread for each reload would cost more than all the play. */
export class Thread {
  #worker;

  constructor(script) {
    const resourceLimits = { maxYoungGenerationSizeMb: 96 };
    this.#worker = new Worker(new URL("shell.js", import.meta.url), {
      workerData: script,
      // Of the flags that Node was given, only those of the profiler suit a window.
      execArgv: process.execArgv.filter((flag) => flag.startsWith("--cpu-prof")),
      resourceLimits,
    });
  }

  /** Opens a window, and gives what a `HeadlessClient` takes for a thread. */
  open = (options) => {
    const { port1: near, port2: far } = new MessageChannel();
    const closed = once(near, "close").then(() => near.emit("exit"));
    this.#worker.postMessage({ options, port: far }, [far]);
    return Object.assign(near, { terminate: () => (this.#worker.postMessage("close"), closed) });
  };

  stop() {
    return this.#worker.terminate();
  }
}
