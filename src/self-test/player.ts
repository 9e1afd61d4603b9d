import { actorAt } from "../cards/card-status.ts";
import { isWritingWindow } from "../socket/election.ts";
import { t } from "../foundry/words.ts";
import { Bench } from "./bench.ts";
import { expectSoon, NotRun } from "./expect.ts";
import { WRITES } from "./writes.ts";

type Write = keyof typeof WRITES;

/** It has no `to`, so the writers' queue passes it by. */
export type Packet =
  | { selfTest: "run"; id: string; player: string; write: Write; actor: string }
  | { selfTest: "done"; id: string; error?: string };

const send = (packet: Packet) => game.socket.emit("system.deathbringer", packet);

const awaited = new Map<string, (sender: string, error?: string) => void>();

export function connectedPlayer(): User.Implementation {
  const player = game.users.find(({ active, isGM }) => active && !isGM);
  if (!player) throw new NotRun(t("selfTest.noPlayer"));
  return player;
}

/** Has a player's window make these writes to an actor that they own, and throws what it threw. */
export function askPlayer(bench: Bench, player: User.Implementation, write: Write, { uuid }: { uuid: string }) {
  const id = foundry.utils.randomID();
  return new Promise<void>((resolve, reject) => {
    awaited.set(id, (sender, error) => sender === player.id && (error ? reject(new Error(error)) : resolve()));
    const hook = Hooks.on("userConnected", () => void (player.active || reject(new NotRun(t("selfTest.playerLeft")))));
    bench.afterwards(() => Hooks.off("userConnected", hook));
    bench.afterwards(() => awaited.delete(id));
    send({ selfTest: "run", id, player: player.id!, write, actor: uuid });
  });
}

/** The GM's bench removes the actor, and with it the cards. */
async function run({ write, actor }: Packet & { selfTest: "run" }): Promise<void> {
  await expectSoon(() => ({ isOwner: [actorAt(actor)?.isOwner, true] }));
  await WRITES[write](new Bench(), actorAt(actor)!);
}

/** The server, not the packet, says who the sender is. Of a player's two windows, the one that writes answers. */
export async function receive(packet: Packet, sender: string): Promise<void> {
  if (packet.selfTest === "done") return awaited.get(packet.id)?.(sender, packet.error);
  if (packet.player !== game.user.id || !game.users.get(sender)?.isGM || !(await isWritingWindow())) return;
  const error = await run(packet).then(() => undefined, String);
  send({ selfTest: "done", id: packet.id, error });
}
