import { isUnseen } from "../models/names.ts";
import { conditionsOf, heldItems, receiptsOf } from "../models/snapshot.ts";
import { ruleOf } from "../rules/conditions/condition-rules.ts";
import { stableId } from "../rules/engine/stable-id.ts";
import { conditionKey, type SideCombat } from "../documents/combat.ts";
import { audienceFor, postOnce } from "../cards/post-card.ts";
import { isWritingWindow, writes } from "../socket/election.ts";
import { unattended } from "../foundry/words.ts";

/** Whether a round has been played with this condition before, or is no later than the one in which it came about. */
function isPast(combat: Combat.Implementation, round: number, actor: Actor.Implementation, item: Item.Implementation) {
  const cause = receiptsOf(actor).findLast(({ changes }) =>
    changes.some((change) => change.kind === "condition" && change.held && change.thing.id === item.id),
  );
  const [fight, arose] = cause?.round?.split(".") ?? [];
  const played = combat.getFlag("deathbringer", "played")?.[conditionKey(actor, item)] ?? 0;
  return round <= Math.max(played, fight === combat.id ? Number(arose) : 0);
}

/** The cards of each fight's round that this window has yet to see, in case it takes over from their writer. */
const owed = new Map<string, { combat: string; actor: Actor.Implementation; post(): Promise<unknown> }>();
Hooks.on("createChatMessage", ({ id }) => void owed.delete(id!));

export async function postOwed(): Promise<void> {
  for (const [id, { combat, actor, post }] of [...owed])
    if (!game.combats.has(combat) || game.messages.has(id)) owed.delete(id);
    else if (!actor.statuses.has("dead") && (await writes(actor))) await unattended(post);
}

/** Brings up the cards of conditions that act each round, such as bleeding. Each comes up once a round. */
export async function startRound(combat: Combat.Implementation, round: number): Promise<void> {
  for (const [id, card] of owed) if (card.combat === combat.id) owed.delete(id);
  for (const actor of (combat as SideCombat).fighters)
    for (const { item, ...condition } of conditionsOf(actor)) {
      const { eachRound } = ruleOf(condition);
      if (!eachRound || actor.statuses.has("dead") || isPast(combat, round, actor, item)) continue;
      const id = stableId(`${combat.id}.${round}.${actor.uuid}.${item.id}`);
      const post = async () =>
        heldItems(actor).some((held) => held.id === item.id) &&
        postOnce(eachRound, { actor, item }, { ...audienceFor(isUnseen(actor) ? "gm" : "public"), id });
      owed.set(id, { combat: combat.id!, actor, post });
    }
  await postOwed();
}

/** Hidden monsters get a card of their own, for the GM alone. */
export async function endFight(combat: Combat.Implementation): Promise<void> {
  if (!(await isWritingWindow())) return;
  const choices = { friendly: Boolean(combat.getFlag("deathbringer", "friendly")) };
  const isHidden = (actor: Actor.Implementation) =>
    actor.type === "monster" &&
    combat.combatants.some((one) => one.actor === actor && (one.hidden || Boolean(one.token?.hidden)));
  for (const mode of ["public", "gm"] as const) {
    const targets = (combat as SideCombat).fighters.filter((actor) => isHidden(actor) === (mode === "gm"));
    const posting = { ...audienceFor(mode), id: stableId(`${combat.id}.end.${mode}`) };
    await unattended(() => postOnce("endCombat", { targets, choices }, posting));
  }
}
