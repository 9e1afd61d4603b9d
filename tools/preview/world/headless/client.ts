import { Worker } from "node:worker_threads";
import type { PreviewServer } from "../../server/server.ts";
import type { Host } from "../host.ts";
import type { Data, Value } from "../protocol.ts";
import type { Notice } from "./inert.ts";

export interface ClientOptions {
  url: string;
  user: string;
  dist: string;
  /** Seeds the dice. Each reload takes the next seed. */
  seed?: number;
}

type Thread = Pick<Worker, "on" | "postMessage" | "terminate">;

/** Starts whatever runs `serve` for these options. */
type Spawn = (options: ClientOptions) => Thread;

const newThread: Spawn = (workerData) =>
  new Worker(new URL("./thread.js", import.meta.url), { workerData, execArgv: [] });

/** One window with no DOM: the built system, running in a thread of its own. */
export class HeadlessClient {
  /** All that went to `console.error` or was never caught. */
  readonly errors: string[] = [];
  readonly notices: Notice[] = [];
  readonly #options: ClientOptions;
  readonly #pending = new Map<number, { resolve(value: Value): void; reject(error: Error): void }>();
  readonly #spawn: Spawn;
  #worker?: Thread;
  #lastId = 0;

  private constructor(options: ClientOptions, spawn: Spawn) {
    this.#spawn = spawn;
    this.#options = { ...options };
  }

  static async join(options: ClientOptions, spawn = newThread): Promise<HeadlessClient> {
    const client = new HeadlessClient(options, spawn);
    await client.reload();
    return client;
  }

  get connected(): boolean {
    return this.#worker !== undefined;
  }

  /** Runs a function among the client's globals. It travels as text, so it sees only `arg`; its result crosses as JSON. */
  async run<Arg, Result>(code: (arg: Arg, host: Host) => Result, arg?: Arg): Promise<Awaited<Result>> {
    if (!this.#worker) throw new Error(`${this.#options.user} is not connected.`);
    this.#worker.postMessage({ id: ++this.#lastId, code: String(code), arg });
    return this.#answer(this.#lastId);
  }

  /** Stops at once, as closing a tab does. Unfinished `run` calls reject. */
  async disconnect(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async reload(): Promise<void> {
    await this.disconnect();
    const worker = (this.#worker = this.#spawn(this.#options));
    if (this.#options.seed !== undefined) this.#options.seed++;
    worker.on("message", (message) => this.#receive(message));
    worker.on("error", (error) => this.#rejectAll(error));
    worker.on("exit", () => this.#rejectAll(new Error(`${this.#options.user} disconnected.`)));
    await this.#answer(0).catch(async (error) => {
      await this.disconnect();
      throw error;
    });
  }

  #answer(id: number): Promise<Value> {
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  #rejectAll(error: Error): void {
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
  }

  #receive({ id, json, failure, logged, notice }: Data): void {
    if (logged) this.errors.push(logged);
    else if (notice) this.notices.push(notice);
    else if (failure) this.#pending.get(id)?.reject(new Error(failure));
    else this.#pending.get(id)?.resolve(json && JSON.parse(json));
    this.#pending.delete(id);
  }
}

/** Waits until every message has been delivered and none has prompted another. It cannot see a client's timers. */
export async function quiet(server: PreviewServer, clients: HeadlessClient[]): Promise<void> {
  const sync = () =>
    Promise.all(clients.filter((client) => client.connected).map((client) => client.run((_, host) => host.sync())));
  let before;
  do {
    before = server.traffic.passed;
    await sync();
    await sync();
  } while (server.traffic.passed !== before || server.traffic.held);
}
