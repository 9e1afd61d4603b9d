import type { Card } from "../models/card.ts";
import { snapshot } from "../models/snapshot.ts";
import { followerId, TARGETS_CHOICE } from "../rules/engine/action.ts";
import { withClockOffer } from "../rules/engine/clock-offer.ts";
import type { Dice } from "../rules/engine/dice.ts";
import type { Choices } from "../rules/ledger/effect.ts";
import type { Amendment, Row } from "../rules/engine/outcome.ts";
import { actorsIn } from "../rules/ledger/receipts.ts";
import type { Value } from "../rules/engine/snapshot.ts";
import { aimObstacle, bearerObstacle } from "./aiming.ts";
import { actorAt, canSee, maySetState, mayUse, type Posted } from "./card-status.ts";
import { withDice, withSupposedDice } from "../dice/dice-loop.ts";
import { isAnswer, victimIn } from "./secret-blow.ts";
import { loadAction, runStored } from "./situation.ts";
import { refuse, Refused } from "../foundry/words.ts";

/** A wanted result, never a step, so that a double click or a retry is harmless. */
export type CardEdit =
  | { row: string; choice: string; label?: string; to: Value }
  | { row: string; aim: number; at: string }
  /** For one row, or without `row` for the whole card. */
  | { row?: string; state: "applied" | "undone" };

const LARGEST_NUMBER = 9999;
const LONGEST_TEXT = 200;

function accepts({ to, ask, options }: Amendment, value: Value): boolean {
  if (options) return options.some((option) => (typeof option === "string" ? option : option.id) === value);
  if (ask === "text") return value === null || (typeof value === "string" && value.length <= LONGEST_TEXT);
  if (ask === "number") return value === null || (Number.isInteger(value) && Math.abs(Number(value)) <= LARGEST_NUMBER);
  return to === value;
}

/** Stored choices merge, so one is cleared by setting it to null. */
const cleared = (choices: Choices, matches: (key: string) => boolean): Choices =>
  Object.fromEntries(Object.entries(choices).map(([key, value]) => [key, matches(key) ? null : value]));

async function aimed(card: Card, row: Row, slot: number, uuid: string): Promise<Card> {
  const { action, rules } = await loadAction(card.action, card.ruleSet);
  const targets = [...card.targets];
  targets[slot] = action.target!(snapshot(actorAt(uuid) ?? refuse("gone")), rules);
  const inherited = (key: string) =>
    slot < card.targets.length &&
    (key.startsWith(`${row.id}:${TARGETS_CHOICE}`) || key.startsWith(followerId(row.id, "")));
  return {
    ...card,
    targets: JSON.parse(JSON.stringify(targets)) as Card["targets"],
    choices: cleared(card.choices, inherited),
  };
}

/** The card with a user's edit made, not yet run again. Null if it reads so already. */
export async function withEdit(posted: Posted, cardEdit: CardEdit, user: User.Implementation): Promise<Card | null> {
  const { message, card } = posted;
  const privy = user.isGM || canSee(user, message);
  const rows = card.rows.filter(({ id }) => id === (cardEdit.row ?? id));
  const [row = refuse("changed")] = rows;

  if (!privy && !("choice" in cardEdit)) refuse("notYours");

  if ("state" in cardEdit) {
    if (
      !["applied", "undone"].includes(cardEdit.state) ||
      !rows.every((one) => maySetState(user, cardEdit.state, posted, one))
    )
      refuse("notYours");
    if (cardEdit.row) return { ...card, choices: { ...card.choices, [`${row.id}:state`]: cardEdit.state } };
    return { ...card, choices: { ...cleared(card.choices, (key) => key.endsWith(":state")), state: cardEdit.state } };
  }

  if ("aim" in cardEdit) {
    if (card.targets[cardEdit.aim]?.id === cardEdit.at) return null;
    const offer = row.offers.find((one) => one.kind === "aim" && one.aim === cardEdit.aim) ?? refuse("changed");
    if (!mayUse(user, offer.by, posted, row)) refuse("notYours");
    const obstacle =
      bearerObstacle(card, cardEdit.aim) ?? aimObstacle(card, cardEdit.aim, actorAt(cardEdit.at) ?? refuse("gone"));
    if (obstacle) throw new Refused(obstacle);
    return aimed(card, row, cardEdit.aim, cardEdit.at);
  }

  const key = `${row.id}:${cardEdit.choice}`;
  if ((card.choices[key] ?? null) === cardEdit.to) return null;
  // Several buttons may set one choice, as the objects to sacrifice do.
  const alike = row.offers.filter(
    (one): one is Amendment => one.kind === "choice" && one.choice === cardEdit.choice && one.label === cardEdit.label,
  );
  const offer = alike.find((one) => accepts(one, cardEdit.to)) ?? alike[0] ?? refuse("changed");
  if (!mayUse(user, offer.by, posted, row)) refuse("notYours");
  if (!privy && !(victimIn(user, posted, row) && isAnswer(offer, row))) refuse("notYours");
  if (!accepts(offer, cardEdit.to))
    refuse(offer.ask ?? "changed", { most: offer.ask === "text" ? LONGEST_TEXT : LARGEST_NUMBER });
  return { ...card, choices: { ...card.choices, [key]: cardEdit.to } };
}

/** Gives a function from dice to the card as it then reads. */
async function runner(card: Card): Promise<(dice: Dice) => Card> {
  const { action, rules } = await loadAction(card.action, card.ruleSet);
  return (dice) => {
    const result = withClockOffer(runStored(action, card, rules, dice), card.choices);
    const touched = [...new Set([...card.touched, ...actorsIn(result.rows)])];
    return { ...card, seconds: 0, ...(JSON.parse(JSON.stringify(result)) as typeof result), touched };
  };
}

/** Runs a card's action again. Dice already rolled are kept, and only missing ones are rolled. */
export async function rerun(
  card: Card,
  kept: readonly Roll[],
  interactive: boolean,
): Promise<{ card: Card; rolls: Roll[] }> {
  const { result, rolls } = await withDice(await runner(card), kept, interactive);
  return { card: result, rolls };
}

/** How a card would read if run again, with this face on any new dice. Nothing, if that cannot be told. */
export const tryOut = async (
  card: Card,
  kept: readonly Roll[],
  face: (sides: number) => number,
): Promise<Card | undefined> => withSupposedDice(await runner(card), kept, face);
