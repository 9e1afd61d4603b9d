import { cardOf } from "../models/card.ts";
import { isBuried, receiptsOf } from "../models/snapshot.ts";
import { combatOf } from "../documents/combat.ts";
import { actorAt, secondsDue, waitingOn } from "../cards/card-status.ts";
import { isNewerWorld, lockWorld, FORMAT, storedFormat } from "../foundry/format.ts";
import { finishSearches, watchRecap } from "./watch-aftermath.ts";
import { watchLights } from "./watch-lights.ts";
import { watchMaximumHp } from "./watch-maximum-hp.ts";
import { unstored } from "../foundry/migrate-on-load.ts";
import { isWritingWindow, isWriterOf, writerOf, writes } from "../socket/election.ts";
import { needsSweeping } from "../documents/statuses.ts";
import { unattended } from "../foundry/words.ts";
import { watchMorale } from "./morale.ts";
import { endOverdue } from "./overdue.ts";
import { endFight, joinFight, postOwed, startRound } from "./rounds.ts";
import { dismissAfterFights, keepSummons } from "./summons.ts";
import { countRound } from "../cards/timer.ts";
import { catchUp, finishCards } from "./upkeep.ts";

/** How far back in the log a new writer looks for unfinished cards. */
const RECENT_MESSAGES = 200;

/** Only a GM's window stores a migration, and seldom. */
const migration = () => import("./migrate-world.ts");

const isActiveGm = () => game.users.activeGM?.isSelf;

/** A document that cannot be read is reported, and stops no other. */
function those<T>(all: T[], matches: (one: T) => unknown): T[] {
  return all.filter((one) => {
    try {
      return matches(one);
    } catch (error) {
      return console.error(error);
    }
  });
}

function actorsInPlay(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && (token.inCombat || scene.active)),
  );
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

/** Only an actor with a condition or a receipt that brought one about can have anything fall due. */
function catchUpOnAll(): void {
  const actors = those(
    actorsInPlay(),
    (actor) =>
      writerOf(actor)?.isSelf &&
      (actor.itemTypes.condition.length ||
        needsSweeping(actor) ||
        receiptsOf(actor).some(
          ({ followUps, changes }) => followUps.length || changes.some(({ kind }) => kind === "condition"),
        )),
  );
  void catchUp(actors);
}

/** Picks up whatever the last writer left undone. */
async function takeOver(): Promise<void> {
  if (!(await isWritingWindow())) return;
  const isActiveGM = isActiveGm();
  if (isActiveGM && (unstored.size || storedFormat() < FORMAT))
    await unattended(async () => (await migration()).migrateWorld());
  const cards = those(
    game.messages.contents.slice(-RECENT_MESSAGES).map((message) => ({ message, card: cardOf(message)! })),
    (posted) =>
      posted.card &&
      ((isActiveGM && (secondsDue(posted) || posted.card.clockMoves?.length)) ||
        waitingOn(posted).some((uuid) => isWriterOf(actorAt(uuid)!))),
  );
  await finishCards(cards);
  catchUpOnAll();
  finishSearches();
  await postOwed();
  await dismissAfterFights();
  for (const actor of actorsInPlay()) await unattended(() => keepSummons(actor));
}

function checkMorale(actor: unknown): void {
  const combat = actor instanceof Actor && actor.type === "monster" && isActiveGm() && combatOf(actor);
  if (combat) void watchMorale(combat);
}

/** Starts this client's share of the work that no click asks for. */
export function watchTheTable(): void {
  if (isNewerWorld()) return lockWorld();
  watchLights();
  watchMaximumHp();
  watchRecap();
  void unattended(isWritingWindow);
  // A window becomes the writer by naming itself on its User.
  Hooks.on("updateUser", (user, changed) => {
    if (user.isSelf && foundry.utils.hasProperty(changed, "flags.deathbringer.window")) void unattended(takeOver);
  });
  Hooks.on("userConnected", (user, connected) => {
    if (!connected && (user.isGM || !game.users.activeGM)) void unattended(takeOver);
  });
  Hooks.on("createActor", (actor) => {
    // An import may come from format 1.
    if (isActiveGm() && (isBuried(actor) || (actor.effects.size && !actor.pack)))
      void unattended(async () => (await writes(actor)) && (await migration()).migrateImported(actor));
  });
  Hooks.on("updateWorldTime", catchUpOnAll);
  Hooks.on("updateCombat", (combat, { round }, options) => {
    if (round && (options as { direction?: number }).direction !== -1) void unattended(() => startRound(combat, round));
  });
  Hooks.on("updateCombat", (combat, { round }) => {
    if (round && combat.active && isActiveGm() && game.settings.get("deathbringer", "timer"))
      void unattended(() => countRound(combat));
  });
  Hooks.on("createCombatant", (combatant) => void unattended(() => joinFight(combatant)));
  Hooks.on("updateActor", (actor) => void unattended(() => keepSummons(actor)));
  Hooks.on("updateActor", (actor) => void unattended(() => endOverdue(actor)));
  Hooks.on("updateActor", checkMorale);
  Hooks.on("createActiveEffect", ({ parent }) => checkMorale(parent));
  Hooks.on("updateActiveEffect", ({ parent }) => checkMorale(parent));
  Hooks.on("updateCombatant", ({ actor }) => checkMorale(actor));
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (combat.started && userId === game.user.id) void unattended(() => endFight(combat));
    void unattended(dismissAfterFights);
  });
}
