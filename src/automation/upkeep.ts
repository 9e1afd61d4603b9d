import { cardOf } from "../models/card.ts";
import { conditionsOf, receiptsOf } from "../models/snapshot.ts";
import { ruleOf } from "../rules/conditions/condition-rules.ts";
import { stableId } from "../rules/engine/stable-id.ts";
import { requestEdit } from "../cards/request-edit.ts";
import { applyCard, postedAs } from "../cards/apply-card.ts";
import { statusOn, type Posted } from "../cards/card-status.ts";
import { postFollowUps } from "../writer/follow-ups.ts";
import { needsNoClick } from "../writer/half-done.ts";
import { audienceFor, postOnce } from "../cards/post-card.ts";
import { writes } from "../socket/election.ts";
import { ask, inTurn } from "../socket/requests.ts";
import { needsSweeping } from "../documents/statuses.ts";
import { unattended } from "../foundry/words.ts";
import { postOwed } from "./rounds.ts";

/**
 * An expiry that was undone cannot serve again if its card is gone or too old to change. Nor can it once other cards
 * have landed, since it would go back to its place before them, and undo what the condition has done meanwhile.
 */
function isSpent(actor: Actor.Implementation, id: string): boolean {
  const posted = postedAs(game.messages.get(id));
  const receipts = receiptsOf(actor);
  const at = receipts.findIndex(({ card }) => card === id);
  if (at < 0) return posted !== undefined && statusOn(actor.uuid, posted) === "closed";
  return !receipts[at]!.effects.length && (!posted || receipts.slice(at).some(({ effects }) => effects.length));
}

/** Ends the conditions whose time is up, and brings back those whose time has been wound back. */
async function keepTime(actor: Actor.Implementation): Promise<void> {
  const now = game.time.worldTime;
  for (const { card } of receiptsOf(actor).toReversed()) {
    const message = game.messages.get(card);
    const { due, state } = cardOf(message)?.choices ?? {};
    if (typeof due === "number" && due > now && state !== "undone")
      await requestEdit(message!, { state: "undone" }, true);
  }
  const ended = () => conditionsOf(actor).filter(({ until }) => until != null && until <= now);
  // A condition acts in its last round before it ends, whichever of the round and the clock is heard of first.
  if (ended().length) await inTurn(() => {}).then(postOwed);
  for (const { item, until, key, useOf } of ended()) {
    if (actor.statuses.has("dead")) continue;
    if (useOf) {
      await inTurn(() => actor.items.get(item.id!)?.delete());
      continue;
    }
    let id = stableId(`${actor.uuid}.${item.id}.${until}`);
    while (isSpent(actor, id)) id = stableId(id);
    const earlier = game.messages.get(id);
    if (earlier) await requestEdit(earlier, { state: "applied" }, true);
    else {
      const audience = audienceFor(actor.hasPlayerOwner ? "public" : "gm");
      await postOnce(
        ruleOf({ key }).onExpiry ?? "expire",
        { actor, item, choices: { due: until } },
        { ...audience, id, asWriter: true },
      );
    }
  }
}

async function catchUpOn(actor: Actor.Implementation): Promise<void> {
  if (!(await writes(actor))) return;
  if (needsSweeping(actor)) await ask(game.user, { job: "sweep", actor: actor.uuid });
  await postFollowUps(actor);
  await keepTime(actor);
}

/** One at a time, so that winding the clock back finds the cards that winding it on has brought up. */
const turns = new foundry.utils.Semaphore(1);

/** Does whatever has fallen due for the actors that this window writes. Doing it twice does nothing more. */
export async function catchUp(actors: Actor.Implementation[]): Promise<void> {
  for (const actor of actors) await unattended(() => turns.add(() => catchUpOn(actor)));
}

/** Finishes the gifts, payments, amendments and moves of the clock that no writer was there to see through. */
export async function finishCards(cards: Posted[]): Promise<void> {
  for (const posted of cards) await unattended(() => needsNoClick(posted) && applyCard(posted.message, true));
}
