import type { Start } from "../rules/engine/outcome.ts";
import { followUp, playCard, targetsFor, type Card } from "./cards.ts";
import type { Fighter } from "./fighter.ts";
import type { Step } from "./form.ts";
import type { Gist } from "./gist.ts";
import { targetOf } from "./reach.ts";
import { seated, type Seats } from "./seats.ts";
import { stepWith } from "./weapons.ts";

function strike(card: Card, seats: Seats): Gist {
  const { arena, actor, form } = seats.targets[0]!;
  form.asTarget ??= targetsFor(arena, arena.actions.attack!, [seated(actor, 0)], form.recurs);
  return playCard(arena, card, form.asTarget, seats);
}

/** Takes up the further attacks that a card offers its maker: a Fighter's next one, and one for dropping a foe. */
function goOn(fighter: Fighter, { item, choices }: Start, tied: boolean): void {
  const next = stepWith(fighter, item!, choices);
  if (next?.card.action === fighter.arena.actions.attack) attackWith(fighter, next!, tied);
}

/**
 * Several strikes go at one target as a card each, since two strikes' faces recur far less often than one's. What
 * follows from them waits for the last, as it does on one card.
 */
export function attackWith(fighter: Fighter, step: Step, tied: boolean): void {
  const target = (tied || fighter.standing) && targetOf(fighter);
  if (!target) return;
  const seats = { by: fighter, targets: [target] };
  const { action, choices } = step.card;
  let starts: Start[] | undefined;
  for (let left = step.early ? step.item.strikes : 1; left > 0; left--) {
    const { form } = fighter;
    ({ starts } = strike(left > 1 ? step.early! : step.card, seats));
    if (left === 1 || target.actor.dead || !(tied || fighter.standing)) break;
    const next = form !== fighter.form && stepWith(fighter, step.item.id, choices);
    if (next && next.card.action === action) step = next;
  }
  followUp(seats);
  if (!starts) return;
  const dropped = !target.inTheFight;
  for (const offer of starts)
    if (offer.by === "actor" && offer.start === "attack" && (dropped || !offer.onDrop)) goOn(fighter, offer, tied);
}
