import { choiceOf, chosenNumber, ownerOf, type Draft } from "../engine/action.ts";
import { roll } from "../engine/dice.ts";
import type { Row } from "../engine/outcome.ts";
import type { Snapshot, Who } from "../engine/snapshot.ts";

export interface Person extends Who {
  /** A character, who has Luck. */
  lucky?: boolean;
}

export const person = ({ id, name, kind }: Snapshot): Person => ({ id, name, lucky: kind === "character" });

/** Offers one more Luck die for this use, and gives the sum of those spent so far (D6). */
export function spendLuck(draft: Draft, spender: Person, use: "luck" | "luckDamage" | "absorb"): number {
  if (!spender.lucky) return 0;
  const by = ownerOf(draft, spender);
  const choice = choiceOf(by, use);
  const spent = chosenNumber(draft.choices, choice, 0);
  const { offers, effects } = draft.row;
  offers.push({ kind: "choice", by, choice, to: spent + 1, luck: true, label: choice === use ? undefined : use });
  if (spent <= 0) return 0;

  offers.push({ kind: "choice", by: "gm", choice, to: spent - 1, label: `${use}Back` });
  effects.push({ actor: spender.id, kind: "spend", what: "luck", amount: spent, cost: true });
  let sum = 0;
  for (let die = 1; die <= spent; die++) sum += roll(draft.dice, choice + die, 1, 6);
  return sum;
}

/** Takes back the offer of a Luck die that could change nothing. */
export function withdrawLuck(row: Row, choice: string): void {
  row.offers = row.offers.filter((offer) => !("luck" in offer && offer.choice === choice));
}
