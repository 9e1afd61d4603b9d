import { requestEdit } from "../../cards/request-edit.ts";
import type { CardEdit } from "../../cards/card-edit.ts";
import { applyCard, postedAs } from "../../cards/apply-card.ts";
import type { Posted } from "../../cards/card-status.ts";
import { currentActors, currentTargets } from "../../cards/targets.ts";
import { refuse } from "../../foundry/words.ts";
import type { Amendment, Offer, Row } from "../../rules/engine/outcome.ts";
import { stateOf } from "../../rules/ledger/receipts.ts";
import { act } from "../act.ts";
import { runCommand } from "../commands.ts";
import { actorFor, participantsFor } from "./offers.ts";
import { candidates, inParty, pickTarget } from "./pick-target.ts";
import { rollAll } from "./waiting-saves.ts";

/** Controls whose request is still out, so that an impatient second click rolls no second die. */
const busy = new Set<string>();

function valueOf({ to, ask, options }: Amendment, control: HTMLElement) {
  const { value } = control as HTMLInputElement;
  if (!ask && !options) return to ?? null;
  return value === "" ? null : ask === "number" ? Number(value) : value;
}

async function takeOffer(posted: Posted, row: Row, offer: Offer, control: HTMLElement, event: Event): Promise<unknown> {
  const { message, card } = posted;
  if (offer.kind === "choice")
    return requestEdit(message, { row: row.id, choice: offer.choice, label: offer.label, to: valueOf(offer, control) });
  if (offer.kind === "command")
    return runCommand(offer.command, { actor: actorFor(offer, posted, row), message, choices: { row: row.id } });
  if (offer.kind === "aim") {
    const at = await pickTarget(candidates(card, offer.aim));
    return at && requestEdit(message, { row: row.id, aim: offer.aim, at });
  }
  const participants = participantsFor(offer, posted, row);
  // One more attack falls on one foe.
  if (participants.once && participants.targets.length > 1) {
    const at = await pickTarget(participants.targets);
    if (!at) return undefined;
    participants.targets = participants.targets.filter(({ uuid }) => uuid === at);
  }
  return act(offer.start, { ...participants, event });
}

/** Any roll in the log can be dealt or healed: to the targets, or else the selected tokens. A player's damage waits. */
function applyRoll(message: ChatMessage.Implementation, healing: boolean, event: Event) {
  const targeted = currentTargets();
  // A corpse, or the foe whom a player's healing finds still targeted, leaves the card to ask for someone.
  const fits = (actor: Actor.Implementation) =>
    !actor.statuses.has("dead") && (!healing || game.user.isGM || inParty(actor));
  const amount = Math.max(0, Math.round(message.rolls.reduce((sum, { total }) => sum + (total ?? 0), 0)));
  return act("damage", {
    actor: game.user.isGM ? null : currentActors()[0],
    targets: targeted.length || !(healing || game.user.isGM) ? targeted.filter(fits) : currentActors(),
    choices: { formula: String(amount), healing },
    mode: message.whisper.length ? "gm" : "public",
    event,
  });
}

async function dispatch(message: ChatMessage.Implementation, control: HTMLElement, event: Event): Promise<unknown> {
  const { do: what, page, index } = control.dataset;
  if (what === "rules") return runCommand("rules", { choices: { page } });
  if (what === "damage" || what === "healing") return applyRoll(message, what === "healing", event);
  if (what === "rollAll") return rollAll(message);

  const posted = postedAs(message) ?? refuse("gone");
  const row = posted.card.rows.find(({ id }) => id === control.closest<HTMLElement>("[data-row]")?.dataset.row);
  if (what === "offer")
    return takeOffer(posted, row ?? refuse("changed"), row?.offers[Number(index)] ?? refuse("changed"), control, event);
  if (row && control.closest(".waiting") && what === "applied" && stateOf(posted.card.choices, row) !== "held")
    return applyCard(message);
  return requestEdit(message, { row: row?.id, state: what } as CardEdit);
}

export async function useControl(
  message: ChatMessage.Implementation,
  control: HTMLElement,
  event: Event,
): Promise<void> {
  const key = `${message.id} ${control.dataset.key}`;
  if (busy.has(key) || control.hasAttribute("disabled") || (event as MouseEvent).detail > 1) return;
  busy.add(key);
  try {
    await dispatch(message, control, event);
  } finally {
    busy.delete(key);
  }
}
