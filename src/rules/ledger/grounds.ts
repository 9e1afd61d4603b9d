import type { AnyAction } from "../engine/action.ts";
import { readFacts, type Stored } from "../engine/stored-facts.ts";
import type { Choices } from "./effect.ts";

interface Grounded extends Stored {
  /** The UUID of the item or condition that it came from. */
  item: string;
  choices: Choices;
}

/**
 * The conditions, by id or key, of which an actor must bear one for a card to mean anything to them: those that its
 * action names, or else the one whose time ran out.
 */
export function groundsOf(action: AnyAction | undefined, card: Grounded, on: string): string[] | undefined {
  if (action?.grounds)
    return readFacts(
      card,
      (stored) => action.grounds!(stored, on),
      () => undefined,
    );
  const { actor, item, choices } = card;
  return on === actor && typeof choices.due === "number" && item ? item.split(".").slice(-1) : undefined;
}
