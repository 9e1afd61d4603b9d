import { receiptsOf, snapshot } from "../models/snapshot.ts";
import { stableId } from "../rules/engine/stable-id.ts";
import { cardsDue, type DueCard } from "../rules/traits/moments.ts";
import { combatOf, isFightingIn, sourceKey, type SideCombat } from "../documents/combat.ts";
import { callOf } from "../documents/summons.ts";
import { traitCardSetting } from "../documents/trait-cards.ts";
import { audienceFor, postOnce } from "../cards/post-card.ts";
import { isWritingWindow, writes } from "../socket/election.ts";
import { unattended } from "../foundry/words.ts";

/** Whether a round has been played with this source before, or is no later than the one in which it came about. */
function isPast(combat: Combat.Implementation, round: number, actor: Actor.Implementation, source: string) {
  const cause = receiptsOf(actor).findLast(({ changes }) =>
    changes.some((change) => change.kind === "condition" && change.held && change.thing.id === source),
  );
  const [fight, arose] = cause?.round?.split(".") ?? [];
  const played = combat.getFlag("deathbringer", "played")?.[sourceKey(actor, source)] ?? 0;
  return round <= Math.max(played, fight === combat.id ? Number(arose) : 0);
}

interface Owed extends DueCard {
  combat: string;
  actor: Actor.Implementation;
  moment: "fightStart" | "round";
}

/** The cards of each fight's round that this window has yet to see, in case it takes over from their writer. */
const owed = new Map<string, Owed>();
Hooks.on("createChatMessage", ({ id }) => void owed.delete(id!));

async function post(id: string, { actor, moment, action, source, choices }: Owed): Promise<void> {
  // The card before this one may have ended the condition.
  if (!cardsDue(snapshot(actor), moment).some((card) => card.source === source)) return;
  const { targets, forGm } = traitCardSetting(actor, choices);
  const item = action === "trait" ? undefined : actor.items.get(source);
  await postOnce(action, { actor, item, targets, choices }, { ...audienceFor(forGm ? "gm" : "public"), id });
}

/** One round's cards land before the next round's are worked out. */
const turns = new foundry.utils.Semaphore(1);

export function postOwed(): Promise<unknown> {
  const cards = [...owed];
  return turns.add(async () => {
    for (const [id, card] of cards)
      if (!game.combats.has(card.combat) || game.messages.has(id)) owed.delete(id);
      else if (!card.actor.statuses.has("dead") && (await writes(card.actor))) await unattended(() => post(id, card));
  });
}

function owe(combat: Combat.Implementation, actor: Actor.Implementation, moment: Owed["moment"], round: number): void {
  for (const card of cardsDue(snapshot(actor), moment)) {
    const { action, source, choices } = card;
    if (isPast(combat, round, actor, source)) continue;
    const part = action === "trait" ? `.${moment}.${choices.place ?? ""}` : "";
    const id = stableId(`${combat.id}.${round}.${actor.uuid}.${source}${part}`);
    owed.set(id, { ...card, combat: combat.id!, actor, moment });
  }
}

/** Brings up the traits that come with a round, bleeding among them, and before the first those for a fight's start. */
export async function startRound(combat: Combat.Implementation, round: number): Promise<void> {
  const { fighters } = combat as SideCombat;
  for (const [id, card] of owed) if (card.combat === combat.id) owed.delete(id);
  if (round === 1) for (const actor of fighters) owe(combat, actor, "fightStart", 1);
  for (const actor of fighters) owe(combat, actor, "round", round);
  await postOwed();
}

/** For a latecomer, the fight begins as they join it. */
export async function joinFight({ parent: combat, actor }: Combatant.Implementation): Promise<void> {
  if (!combat?.started || !actor) return;
  owe(combat, actor, "fightStart", 1);
  await postOwed();
}

const lastFightOf = (actor: Actor.Implementation) =>
  receiptsOf(actor)
    .findLast(({ round }) => round)
    ?.round?.split(".")[0] ?? "";

/** A fight ends for those who left it early too, but not for those who have gone on to another. */
function finishingWith(combat: SideCombat): Actor.Implementation[] {
  const left = game.actors.filter((actor) => lastFightOf(actor) === combat.id && !combatOf(actor));
  const stayed = combat.fighters.filter((actor) => !isFightingIn(actor, game.combats.get(lastFightOf(actor))));
  return [...new Set([...stayed, ...left])].filter((actor) => actor.type !== "stash" && !callOf(actor)?.fight);
}

/** Hidden monsters get a card of their own, for the GM alone. Summoned creatures are about to leave, and get none. */
export async function endFight(combat: Combat.Implementation): Promise<void> {
  if (!(await isWritingWindow())) return;
  const friendly = Boolean(combat.getFlag("deathbringer", "friendly"));
  const search = (await (await import("../cards/spoils.ts")).leavesSpoils(combat)) && { fight: combat.id };
  const isHidden = (actor: Actor.Implementation) =>
    actor.type === "monster" &&
    (!isFightingIn(actor, combat) ||
      combat.combatants.some((one) => one.actor === actor && (one.hidden || Boolean(one.token?.hidden))));
  const finishing = finishingWith(combat as SideCombat);
  const absent = finishing.filter((actor) => !isFightingIn(actor, combat)).map(({ uuid }) => uuid);
  for (const mode of ["public", "gm"] as const) {
    const targets = finishing.filter((actor) => isHidden(actor) === (mode === "gm"));
    const choices = { friendly, ...(mode === "public" && search) };
    const posting = { ...audienceFor(mode), id: stableId(`${combat.id}.end.${mode}`) };
    await unattended(() => postOnce("endCombat", { targets, choices, extra: absent }, posting));
  }
}
