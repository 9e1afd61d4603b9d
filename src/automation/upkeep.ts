import { cardOf } from "../models/card.ts";
import { conditionsOf, receiptsOf } from "../models/snapshot.ts";
import { ruleOf } from "../rules/conditions/condition-rules.ts";
import { stableId } from "../rules/engine/stable-id.ts";
import { requestEdit } from "../cards/request-edit.ts";
import { applyCard } from "../cards/apply-card.ts";
import { receiptFor, type Posted } from "../cards/card-status.ts";
import { postFollowUps } from "../writer/follow-ups.ts";
import { needsNoClick } from "../writer/half-done.ts";
import { audienceFor, postOnce } from "../cards/post-card.ts";
import { writes } from "../socket/election.ts";
import { ask, inTurn } from "../socket/requests.ts";
import { needsSweeping } from "../documents/statuses.ts";
import { unattended } from "../foundry/words.ts";
import { postOwed } from "./rounds.ts";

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
    // A card that was undone and then deleted cannot be applied again, so another takes its place.
    while (!game.messages.has(id) && receiptFor(actor, id)?.effects.length === 0) id = stableId(id);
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
