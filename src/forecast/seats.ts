import type { Snapshot } from "../rules/engine/snapshot.ts";
import type { Fighter } from "./fighter.ts";

/** Who is on a card. The rules know them only by their seats, so that a card is the same whichever ghoul plays it. */
export interface Seats {
  by: Fighter;
  targets: readonly Fighter[];
}

/** The id of whoever acts. A target's is their place among the targets. */
export const SELF = "self";

export const seated = (actor: Snapshot, place: number): Snapshot => ({ ...actor, id: String(place) });

export const inSeat = ({ by, targets }: Seats, id: string): Fighter => (id === SELF ? by : targets[Number(id)]!);
