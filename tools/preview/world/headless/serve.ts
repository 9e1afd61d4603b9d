import { format } from "node:util";
import { parentPort, workerData } from "node:worker_threads";
import { WebSocket as NodeWebSocket } from "ws";
import { boot } from "../boot.ts";
import type { BootOptions } from "../host.ts";
import { seeded } from "../seeded.ts";
import type { ClientOptions } from "./client.ts";
import { installInertInterface } from "./inert.ts";

const { url, user, seed } = workerData as ClientOptions;
const port = parentPort!;

console.error = (...args: unknown[]) => port.postMessage({ logged: format(...args) });
process.on("unhandledRejection", (error) => console.error(error));
process.on("uncaughtException", (error) => console.error(error));
// tsx wraps named functions in this helper, those sent to `run` included.
Object.assign(globalThis, { __name: (named: unknown) => named });

async function answer(id: number, job: () => Promise<unknown>): Promise<void> {
  try {
    port.postMessage({ id, json: JSON.stringify(await job()) });
  } catch (error) {
    port.postMessage({ id, failure: (error as Error).stack ?? String(error) });
  }
}

/** Boots this thread's window, which then runs whatever its `HeadlessClient` sends. */
export const serve = (importModule: BootOptions["importModule"]) =>
  answer(0, async () => {
    const host = await boot({
      url,
      user,
      // As in a browser, promises settle between one message and the next.
      openSocket: (address) => new NodeWebSocket(address, { allowSynchronousEvents: false }) as unknown as WebSocket,
      extend(host) {
        installInertInterface(host, (notice) => port.postMessage({ notice }));
        if (seed !== undefined) host.CONFIG.Dice.randomUniform = seeded(seed);
      },
      importModule,
    });
    port.on("message", ({ id, code, arg }) => answer(id, async () => new Function(`return ${code}`)()(arg, host)));
  });
