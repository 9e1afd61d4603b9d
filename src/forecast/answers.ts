import type { Snapshot } from "../rules/engine/snapshot.ts";
import type { Effect } from "../rules/ledger/effect.ts";
import type { Answer, Gist, Peril } from "./gist.ts";
import { inSeat, type Seats } from "./seats.ts";

/** Against a blow that would fell them, or a roll that would kill them: Luck first, and then one object. */
function lastDitch(peril: Peril, { counts }: Snapshot, effects: Effect[]): Answer | undefined {
  let { hp, luck } = counts;
  let hasSacrificed = false;
  for (const effect of effects) {
    if (effect.actor !== peril.victim) continue;
    if (effect.kind === "damage") hp -= effect.amount;
    else if (effect.kind === "spend" && effect.what === "luck") luck -= effect.amount;
    else if (effect.kind === "mark" && effect.what === "broken") hasSacrificed = true;
  }
  if (hp > 0 && !peril.dying) return undefined;
  return (luck > 0 ? peril.luck : undefined) ?? (hasSacrificed ? undefined : peril.sacrifice);
}

/** The next button that a player presses on a card, if any. */
export function answerTo({ effects, perils }: Gist, seats: Seats): Answer | undefined {
  if (!perils) return undefined;
  for (const peril of perils) {
    const { actor } = inSeat(seats, peril.victim);
    const answer = actor.kind === "character" && lastDitch(peril, actor, effects);
    if (answer) return answer;
  }
  return undefined;
}
