import type { ClientMessage, Request, ServerMessage, Value, Welcome } from "./protocol.ts";

type Broadcast = Exclude<ServerMessage, { kind: "welcome" | "reply" }>;

export class Connection {
  readonly welcome: Promise<Welcome>;
  readonly closed: Promise<number>;
  readonly #socket: WebSocket;
  readonly #pending = new Map<number, { resolve(result: Value): void; reject(error: Error): void }>();
  readonly #early: ServerMessage[] = [];
  #listener?: (message: Broadcast) => void;
  #lastId = 0;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    this.closed = new Promise((resolve) => socket.addEventListener("close", ({ code }) => resolve(code)));
    this.welcome = new Promise((resolve, reject) => {
      socket.addEventListener("error", () => reject(new Error("Could not reach the preview server.")));
      socket.addEventListener("close", ({ reason }) => reject(new Error(`Could not join the preview. ${reason}`)));
      socket.addEventListener("message", ({ data }) => {
        const message = JSON.parse(data) as ServerMessage;
        if (message.kind === "welcome") resolve(message.welcome);
        else this.#receive(message);
      });
    });
  }

  /** Messages wait until the world's documents exist. */
  listen(listener: (message: Broadcast) => void): void {
    this.#listener = listener;
    for (const message of this.#early.splice(0)) this.#receive(message);
  }

  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  request(request: Request): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#pending.set(++this.#lastId, { resolve, reject });
      this.send({ ...request, id: this.#lastId });
    });
  }

  close(): void {
    this.#socket.close();
  }

  #receive(message: ServerMessage): void {
    if (!this.#listener) this.#early.push(message);
    else if (message.kind === "reply") {
      const pending = this.#pending.get(message.id);
      this.#pending.delete(message.id);
      if (message.error) pending?.reject(new Error(message.error));
      else pending?.resolve(message.result);
    } else if (message.kind !== "welcome") this.#listener(message);
  }
}
