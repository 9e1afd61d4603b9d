import type { StoredCard } from "./action.ts";
import type { Who } from "./snapshot.ts";

/** The part of a chat card that its action reads. */
export interface Stored {
  actor: string;
  facts: [{ value: unknown }];
  targets: (Who | null)[];
}

/** Reads a card's facts. If they are not in the shape that their action gave them, `ifDamaged` answers. */
export function readFacts<R>(
  { actor, facts, targets }: Stored,
  read: (card: StoredCard<unknown>) => R,
  ifDamaged: (cause: TypeError) => R,
): R {
  try {
    return read({ actor, facts: facts[0].value, targets });
  } catch (error) {
    if (error instanceof TypeError) return ifDamaged(error);
    throw error;
  }
}
