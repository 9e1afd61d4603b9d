import type { Choices } from "../ledger/effect.ts";
import type { Outcome } from "./outcome.ts";

const keyOf = ({ rows }: Outcome) => `${rows[0]?.id}:moveClock`;

/** The clock is the whole table's, so the time that a player's card takes passes only once the GM says so. */
export const clockHeld = (outcome: Outcome): Choices => (outcome.seconds ? { [keyOf(outcome)]: false } : {});

export function withClockOffer(outcome: Outcome, choices: Choices): Outcome {
  const on = choices[keyOf(outcome)];
  if (!outcome.seconds || on == null) return outcome;
  const { offers } = outcome.rows[0]!;
  if (!offers.some((offer) => offer.kind === "choice" && offer.choice === "moveClock"))
    offers.push({ kind: "choice", by: "gm", choice: "moveClock", to: !on, on: Boolean(on), urgent: true });
  return on ? outcome : { ...outcome, seconds: 0 };
}
