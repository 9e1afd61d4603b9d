import { accessSync, constants, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { WORLD_TYPES, type Data, type WorldDump } from "../world/protocol.ts";
import { childrenOf } from "../world/store.ts";

const isObject = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function checkDocuments(type: string, documents: unknown, place: string): void {
  if (!Array.isArray(documents)) throw new Error(`${place} is not a list.`);
  const ids = new Set<string>();
  for (const [index, document] of documents.entries()) {
    const entry = `Entry ${index + 1} of ${place}`;
    if (!isObject(document) || typeof document._id !== "string") throw new Error(`${entry} has no "_id".`);
    if (ids.has(document._id)) throw new Error(`${entry} repeats the "_id" ${document._id}.`);
    ids.add(document._id);
    for (const [child, field] of childrenOf(type))
      checkDocuments(child, document[field] ?? [], `"${field}" in ${type} ${document._id}`);
  }
}

/** Anything that the next save would drop counts as damage. */
function parseWorld(bytes: Buffer): Partial<WorldDump> {
  const world: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  if (!isObject(world)) throw new Error("It is not a JSON object.");
  if ("world" in world) throw new Error(`Give a file that holds only what this one has under "world".`);
  for (const [type, documents] of Object.entries(world)) {
    if (!WORLD_TYPES.some((known) => known === type)) throw new Error(`"${type}" is not a kind of document.`);
    checkDocuments(type, documents, `"${type}"`);
  }
  return world;
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A world that is kept between runs. Each save replaces the file in one step, so a crash leaves a whole world. */
export class WorldFile {
  /** Undefined while there is no file yet. */
  readonly stored?: Partial<WorldDump>;
  readonly #path: string;
  /** Names the process that has the world open, since two would save over each other. */
  readonly #lock: string;
  #saving: Promise<void> = Promise.resolve();
  #queued = false;

  constructor(path: string) {
    [this.#path, this.#lock] = [path, `${path}.lock`];
    try {
      if (existsSync(path)) {
        this.stored = parseWorld(readFileSync(path));
        accessSync(path, constants.W_OK);
      }
      if (existsSync(this.#lock) && isRunning(Number(readFileSync(this.#lock, "utf8"))))
        throw new Error(`Another preview has it open. If none does, delete ${this.#lock}.`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(this.#lock, String(process.pid));
    } catch (cause) {
      throw new Error(`Could not open the world in ${path}, which is unchanged.\n${(cause as Error).message}`, {
        cause,
      });
    }
  }

  /** Changes that come during a save share the next one. */
  save(world: () => WorldDump): void {
    if (this.#queued) return;
    this.#queued = true;
    this.#saving = this.#saving
      .then(() => {
        this.#queued = false;
        return writeFileAtomic(this.#path, JSON.stringify(world()));
      })
      .catch((error: Error) => console.error(`Could not save the world to ${this.#path}: ${error.message}`));
  }

  /** Keeps a copy of the world that is about to be replaced. */
  backUp(world: WorldDump): void {
    writeFileAtomic.sync(`${this.#path}.bak`, JSON.stringify(world));
  }

  async close(): Promise<void> {
    await this.#saving;
    rmSync(this.#lock, { force: true });
  }
}
