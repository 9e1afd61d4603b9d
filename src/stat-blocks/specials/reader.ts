import type { Trait } from "../../rules/traits/trait.ts";
import type { Attack, Doubt, Monster } from "../monster.ts";
import type { Passage } from "./passages.ts";

/** What each kind of special is read from, and reports to. */
export interface Reader {
  monster: Monster;
  passages: Passage[];
  /** Gives a trait to an attack, or else to the monster, with the printed words that it came from. */
  add(trait: Trait, words: string, attack?: Attack): void;
  doubt: Doubt;
  /** The name for a trait that has none in print. */
  name(key: string): string;
}
