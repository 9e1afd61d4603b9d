import type { Data, Generation, Manifest } from "./protocol.ts";

/** What `boot` hands to the half of the host that draws. The namespaces are the installed globals: assign to add. */
export interface Host {
  generation: Generation;
  /** "" or, for example, "/table". */
  prefix: string;
  manifest: Manifest;
  /** Has `abstract`, `data`, `dice`, `documents` and `utils`. The caller adds `applications`. */
  foundry: Data;
  game: Data;
  CONFIG: Data;
  CONST: Data;
  Hooks: Data;
  /** Wraps a namespace so that reading an unknown member throws. `optional` members read as undefined. */
  strict<T extends object>(name: string, members: T, optional?: readonly string[]): T;
  /** Adds core's own words, nested or with dotted keys, beneath the system's. */
  addTranslations(translations: Data): void;
  /** Manual dice entry: when set, an interactive roll waits for one face for each of these dice. */
  askFaces?: (sides: number[]) => Promise<number[]>;
  /** Resolves once this client's earlier requests are answered and all that the server sent before has arrived. */
  sync(): Promise<void>;
  /** Resolves when the connection ends, from either side, with the socket's closing code. */
  closed: Promise<number>;
  disconnect(): void;
}

export interface BootOptions {
  /** The server's `url`, which ends with the prefix and a slash. */
  url: string;
  /** A user's name, such as "Gamemaster" or "Player 1". */
  user: string;
  /** Opens a socket: `(address) => new WebSocket(address)`. */
  openSocket(address: string): WebSocket;
  /**
   * Runs before the system is imported. It installs `ui`, `canvas` and `foundry.applications`, and what draws on
   * documents: `foundry.abstract.Document.prototype.sheet`, `ChatMessage.prototype.renderHTML`, and
   * `foundry.documents.collections.Actors.registerSheet`. The world calls only `ui.notifications`, `canvas.scene`,
   * `TokenDocument#object`, and `render` or `close` on the `apps` of documents (an object) and collections (an array).
   */
  extend(host: Host): void | Promise<void>;
  /** Imports one of the manifest's `esmodules`, given as a path within the system. */
  importModule(path: string): Promise<unknown>;
  /** Runs between `setup` and `ready`. */
  renderInterface?(host: Host): void | Promise<void>;
}
