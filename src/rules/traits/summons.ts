import { stableId } from "../engine/stable-id.ts";
import type { Receipt } from "../ledger/effect.ts";

/** In one fight, or by one card outside a fight. It stops creatures that summon each other. */
export const MOST_SUMMONED = 20;

/** One creature that a card has called. */
export interface Call {
  /** The same card always gives the same ids, so that making a creature twice makes it once. */
  id: string;
  card: string;
  /** The UUID of the actor that it is a copy of. */
  creature: string;
  /** The id of the fight that it was called in, or blank. */
  fight: string;
}

/** The creatures that an actor's receipts call for, as they now stand. */
export function callsIn(summoner: string, receipts: readonly Receipt[]): Call[] {
  return receipts.flatMap(({ card, round = "", lapsed, effects }) => {
    const creatures = effects.flatMap((effect) =>
      effect.kind === "summon" && !lapsed
        ? Array<string>(Math.min(effect.count, MOST_SUMMONED + 1)).fill(effect.creature)
        : [],
    );
    const fight = round.split(".")[0]!;
    return creatures.map((creature, at) => ({
      id: stableId(`${summoner}.${card}.${creature}.${at}`),
      card,
      creature,
      fight,
    }));
  });
}
