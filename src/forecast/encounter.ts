import type { Snapshot, Spell } from "../rules/engine/snapshot.ts";

/** Someone as they stand before the fight. Each needs an id of their own. */
export interface Entrant {
  actor: Snapshot;
  spells?: Spell[];
  /** Their fall tests the morale of their side. */
  leader?: boolean;
}

/** The tactics that the GM may switch off. */
export const TACTICS = ["luck", "casting", "morale"] as const;
export type Tactics = Record<(typeof TACTICS)[number], boolean>;

/** All that a forecast depends on, as plain data. */
export interface Encounter {
  party: Entrant[];
  foes: Entrant[];
  tactics: Tactics;
  /** The world time, for daily uses and conditions that run out. */
  now: number;
  seed: number;
}

export const MOST_FIGHTERS = 200;
