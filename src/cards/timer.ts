import { cardOf } from "../models/card.ts";
import type { Choices } from "../rules/ledger/effect.ts";
import { atRound, faceOf, roundsLeft, roundsToGo } from "../rules/gm/timer.ts";
import { stateOf } from "../rules/ledger/receipts.ts";
import { stableId } from "../rules/engine/stable-id.ts";
import { audienceFor, postOnce } from "./post-card.ts";
import { isWritingWindow } from "../socket/election.ts";
import { setChoices } from "./set-choices.ts";

const latestId = () => game.settings.get("deathbringer", "timer");

function choicesOn(message: ChatMessage.Implementation | undefined): Choices | undefined {
  const card = cardOf(message);
  if (!message || card?.action !== "timer") return undefined;
  return { rolledAt: message._stats.createdTime, ...card.choices, face: faceOf(card), card: message.id };
}

/** The latest timer, from its card or else from the world's copy. */
function latest(): Choices {
  const copy = game.settings.get("deathbringer", "timerCopy");
  return choicesOn(game.messages.get(latestId())) ?? (copy.card === latestId() ? copy : {});
}

/** Zero for a timer that has run out, or been stopped or undone. */
export function leftOn(message: ChatMessage.Implementation | undefined): number {
  const card = cardOf(message);
  return card?.action === "timer" && card.choices.state !== "undone" ? roundsLeft(card) : 0;
}

export const timerLeft = (): number => roundsToGo(latest());

/** The running timer's card. It is posted again, with no new roll, if it has been deleted. */
export async function timerCard(): Promise<ChatMessage.Implementation | undefined> {
  if (!timerLeft()) return undefined;
  await postOnce("timer", { choices: latest() }, { ...audienceFor("public"), id: latestId() });
  return game.messages.get(latestId());
}

/** Copies the timer from its card to the world, so that clearing the log does not lose it. */
export async function copyTimer(): Promise<void> {
  const choices = choicesOn(game.messages.get(latestId()));
  if (choices && JSON.stringify(choices) !== JSON.stringify(game.settings.get("deathbringer", "timerCopy")))
    await game.settings.set("deathbringer", "timerCopy", choices);
}

/** Posts or withdraws the card that says so. */
export async function tellIfTimeIsUp(timer: ChatMessage.Implementation): Promise<unknown> {
  const id = stableId(`${timer.id}.timeUp`);
  const { stakes, secret, stopped, "main:reveal": revealed } = cardOf(timer)!.choices;
  if (stopped || leftOn(timer)) return game.messages.get(id)?.delete();
  return postOnce("timeUp", { choices: { stakes, secret: secret && !revealed } }, { ...audienceFor("public"), id });
}

/** Counts up to the fight's present round, so that a repeated or late call does no harm. */
export async function countRound(combat: Combat.Implementation): Promise<void> {
  const timer = timerLeft() && (await isWritingWindow()) && (await timerCard());
  if (timer) await setChoices(timer, atRound(cardOf(timer)!.choices, combat.id!, combat.round));
}

/** `stopped` names the card that stopped it, if one did. */
async function setStopped(stopped: string | boolean): Promise<void> {
  const message = game.messages.get(latestId());
  if (message) await setChoices(message, { stopped });
  else await game.settings.set("deathbringer", "timerCopy", { ...latest(), stopped });
}

export async function stopTimer(): Promise<void> {
  if (timerLeft()) await setStopped(true);
}

/** A rest or the session's end stops the timer that was running then. Undoing it lets the timer run on. */
export async function stopTimerFor(message: ChatMessage.Implementation): Promise<void> {
  const { rows, choices } = cardOf(message)!;
  const stands = rows.some((row) => stateOf(choices, row) === "applied");
  const { stopped, rolledAt } = latest();
  if (!stands && stopped === message.id) await setStopped(false);
  else if (stands && timerLeft() && message._stats.createdTime! >= Number(rolledAt)) await setStopped(message.id!);
}
