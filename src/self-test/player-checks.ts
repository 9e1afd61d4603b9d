import type { Bench } from "./bench.ts";
import { askPlayer, connectedPlayer } from "./player.ts";
import { DOSES, TEN_HP, type WRITES } from "./writes.ts";

/** On a world's actor and on an unlinked token, which Foundry writes in different ways. */
async function fromPlayer(bench: Bench, write: keyof typeof WRITES): Promise<void> {
  const player = connectedPlayer();
  const [actor, base] = [await bench.actor("monster", TEN_HP, [DOSES]), await bench.actor("monster", TEN_HP, [DOSES])];
  for (const lent of [actor, base])
    await lent.update({ ownership: { [player.id!]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  const [token] = await bench.tokens(base);
  for (const written of [actor, token!.actor!]) await askPlayer(bench, player, write, written);
}

export const playerCards = (bench: Bench) => fromPlayer(bench, "byCards");
export const playerWrites = (bench: Bench) => fromPlayer(bench, "asWriter");
export const playerHandEdits = (bench: Bench) => fromPlayer(bench, "byHand");
