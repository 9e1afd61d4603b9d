import type { Line } from "../rules/engine/outcome.ts";
import { isNewerWorld, refuseNewerWorld } from "../foundry/format.ts";
import type { Request } from "./jobs.ts";
import { refuse, Refused } from "../foundry/words.ts";

/** Foundry has no compare-and-swap, so each document has one writer, and everyone else asks that user. */

type Packet =
  | { kind: "request"; id: string; to: string; request: Request }
  /** Asks whether another window of this user does the writing. Its id is the asking window's. */
  | { kind: "ping"; id: string; to: string }
  /** Answered once the jobs in hand are done. */
  | { kind: "handOver"; id: string; to: string }
  /** The writer has come to a request. Once this is answered, any withdrawal of it has arrived. */
  | { kind: "starting"; id: string; to: string; request: string }
  /** Its sender has stopped waiting, and has been told that nothing came of it. */
  | { kind: "withdraw"; id: string; to: string }
  | { kind: "reply"; id: string; to: string; refusal?: Line };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    User: { deathbringer: { window?: string } };
  }
}

type Written = Actor.Implementation | ChatMessage.Implementation;

const CHANNEL = "system.deathbringer";
const ANSWER_MS = 15000;
const HAND_OVER_MS = 3000;
const PING_MS = 1000;

const thisWindow = foundry.utils.randomID();
const queue = new foundry.utils.Semaphore(1);
const awaited = new Map<string, { from: string; answer: (refusal?: Line) => void; wait: () => void }>();
/** Others' requests that are waiting their turn here. */
const wanted = new Set<string>();

/** A GM if one is online, and otherwise an owner who is. */
export function writerOf(document: Written): User.Implementation | null {
  return game.users.getDesignatedUser(
    (user) =>
      user.active &&
      (user.isGM || ("author" in document ? document.author === user : document.testUserPermission(user, "OWNER"))),
  );
}

const UNANSWERED: Line = { key: "refuse.noAnswer" };

function send(packet: Exclude<Packet, { kind: "reply" }>, patience: number): Promise<Line | undefined> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const answer = (refusal?: Line) => {
      clearTimeout(timer);
      awaited.delete(packet.id);
      resolve(refusal);
    };
    const giveUp = () => {
      if (packet.kind === "request") game.socket.emit(CHANNEL, { kind: "withdraw", id: packet.id, to: packet.to });
      answer(UNANSWERED);
    };
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, patience);
    };
    awaited.set(packet.id, { from: packet.to, answer, wait });
    wait();
    game.socket.emit(CHANNEL, packet);
  });
}

const writingWindow = () => game.user.getFlag("deathbringer", "window");
let claiming: Promise<boolean> | undefined;

async function claimWriting(): Promise<boolean> {
  if (isNewerWorld()) return false;
  const holder = writingWindow();
  if (holder && !(await send({ kind: "ping", id: thisWindow, to: game.user.id }, PING_MS))) return false;
  if (writingWindow() === holder) await game.user.setFlag("deathbringer", "window", thisWindow);
  return writingWindow() === thisWindow;
}

/** One user may be logged in twice. The window named on their User does the writing, until it stops answering. */
async function takesOverWriting(): Promise<boolean> {
  if (claiming) return claiming;
  if (writingWindow() === thisWindow) return true;
  return (claiming ??= claimWriting().finally(() => (claiming = undefined)));
}

/** Checked again just before each write, since a GM may have joined or another window taken over. */
export const isWriterOf = (document: Written): boolean =>
  Boolean(writerOf(document)?.isSelf) && writingWindow() === thisWindow;

const ready = new Promise<void>((resolve) => Hooks.once("ready", resolve));

/** Whoever wrote until this user joined may be halfway through a job. */
async function awaitHandOver(): Promise<void> {
  await ready;
  if (!game.user.isGM && game.users.activeGM) return;
  const others = game.users.filter(({ active, isSelf }) => active && !isSelf);
  await Promise.all(others.map(({ id }) => send({ kind: "handOver", id: thisWindow + id, to: id }, HAND_OVER_MS)));
}

let handedOver: Promise<void> | undefined;

/** Whether this window may start on shared work, once it is safe to. */
export async function isWritingWindow(): Promise<boolean> {
  await Promise.all([ready.then(takesOverWriting), (handedOver ??= awaitHandOver())]);
  return writingWindow() === thisWindow;
}

/** Whether shared work on this actor falls to this window. */
export const writes = async (actor: Actor.Implementation): Promise<boolean> =>
  Boolean(writerOf(actor)?.isSelf) && (await isWritingWindow()) && isWriterOf(actor);

/** Runs between this window's jobs. */
export const inTurn = (task: () => unknown): Promise<unknown> => queue.add(task);

async function isStillWanted(request: string, { id: to, active }: User.Implementation): Promise<boolean> {
  if (active) await send({ kind: "starting", id: foundry.utils.randomID(), to: to!, request }, PING_MS);
  return wanted.has(request);
}

/** `id` is that of a request from another window. */
async function work(request: Request, sender: User.Implementation, id?: string): Promise<Line | undefined> {
  try {
    await inTurn(async () => {
      const { runJob } = await import("./jobs.ts");
      return !id || (await isStillWanted(id, sender)) ? runJob(request, sender) : refuse("noAnswer");
    });
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return error.line;
    console.error(error);
    return { key: "refuse.failed" };
  }
}

/** Resolves once the writer has done the job. */
export async function ask(writer: User.Implementation, request: Request): Promise<void> {
  refuseNewerWorld();
  const here = writer.isSelf && (await isWritingWindow());
  if (!writer.active) refuse("noAnswer");
  const refusal = here
    ? await work(request, game.user)
    : await send({ kind: "request", id: foundry.utils.randomID(), to: writer.id!, request }, ANSWER_MS);
  if (refusal) throw new Refused(refusal);
}

/** Asks a document's writer, and then whoever has taken their place meanwhile. No job does more for being repeated. */
export async function askWriter(document: Written, request: Request): Promise<void> {
  const writer = writerOf(document) ?? refuse("noWriter");
  try {
    await ask(writer, request);
  } catch (error) {
    if ([writer, null].includes(writerOf(document))) throw error;
    await askWriter(document, request);
  }
}

/** The server, not the packet, says who the sender is. */
async function receive(packet: Packet, senderId: string): Promise<void> {
  await ready;
  const sender = game.users.get(senderId);
  if (packet.to !== game.user.id || !sender) return;
  const reply = (refusal?: Line) => game.socket.emit(CHANNEL, { kind: "reply", id: packet.id, to: senderId, refusal });
  if (packet.kind === "reply") {
    const waiting = awaited.get(packet.id);
    if (waiting?.from === senderId) waiting.answer(packet.refusal);
  } else if (packet.kind === "ping") {
    // Of two windows that would take over, the one with the lower id does.
    if (writingWindow() !== thisWindow && packet.id < thisWindow) return;
    reply();
    await takesOverWriting();
  } else if (packet.kind === "handOver") {
    if (await takesOverWriting()) await inTurn(() => reply());
  } else if (packet.kind === "starting") {
    awaited.get(packet.request)?.wait();
    reply();
  } else if (packet.kind === "withdraw") wanted.delete(packet.id);
  else {
    wanted.add(packet.id);
    if (await isWritingWindow()) reply(await work(packet.request, sender, packet.id));
    wanted.delete(packet.id);
  }
}

/** From the start, since others take a user for the writer as soon as they connect. */
export function listenForRequests(): void {
  game.socket.on(CHANNEL, receive);
  Hooks.on("userConnected", (user, connected) => {
    if (!connected) for (const { from, answer } of awaited.values()) if (from === user.id) answer(UNANSWERED);
  });
}
