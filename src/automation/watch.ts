import { cardOf } from "../models/card.ts";
import { isBuried, receiptsOf } from "../models/snapshot.ts";
import { combatOf } from "../documents/combat.ts";
import { actorAt, secondsDue, waitingOn } from "../cards/card-status.ts";
import { isNewerWorld, lockWorld, FORMAT, storedFormat } from "../foundry/format.ts";
import { watchLights } from "./watch-lights.ts";
import { unstored } from "../foundry/migrate-on-load.ts";
import { isWritingWindow, isWriterOf, writerOf, writes } from "../writer/requests.ts";
import { needsSweeping } from "../documents/statuses.ts";
import { unattended } from "../foundry/words.ts";

/** How far back in the log a new writer looks for unfinished cards. */
const RECENT_MESSAGES = 200;

const upkeep = (work: (module: typeof import("./upkeep.ts")) => unknown) =>
  unattended(async () => work(await import("./upkeep.ts")));

/** Loaded once this window has seen a round turn or a fight end. */
let rounds: Promise<typeof import("./rounds.ts")> | undefined;
const inRounds = (work: (module: typeof import("./rounds.ts")) => unknown) =>
  unattended(async () => work(await (rounds ??= import("./rounds.ts"))));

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

/** Only an actor with a condition or a receipt that brought one about can have anything fall due. */
function catchUp(): void {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && (token.inCombat || scene.active)),
  );
  const actors = those(
    [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])],
    (actor) =>
      writerOf(actor)?.isSelf &&
      (actor.itemTypes.condition.length ||
        needsSweeping(actor) ||
        receiptsOf(actor).some(
          ({ followUps, changes }) => followUps.length || changes.some(({ kind }) => kind === "condition"),
        )),
  );
  if (actors.length) void upkeep((module) => module.catchUp(actors));
}

/** Picks up whatever the last writer left undone. */
async function takeOver(): Promise<void> {
  if (!(await isWritingWindow())) return;
  const isActiveGM = isActiveGm();
  if (isActiveGM && (unstored.size || storedFormat() < FORMAT))
    await unattended(async () => (await import("../foundry/migrate-world.ts")).migrateWorld());
  const cards = those(
    game.messages.contents.slice(-RECENT_MESSAGES).map((message) => ({ message, card: cardOf(message)! })),
    (posted) =>
      posted.card &&
      ((isActiveGM && (secondsDue(posted) || posted.card.leap?.length)) ||
        waitingOn(posted).some((uuid) => isWriterOf(actorAt(uuid)!))),
  );
  if (cards.length) await upkeep(({ finishCards }) => finishCards(cards));
  catchUp();
  if (rounds) await inRounds(({ postOwed }) => postOwed());
}

function checkMorale(actor: unknown): void {
  const combat = actor instanceof Actor && actor.type === "monster" && isActiveGm() && combatOf(actor);
  if (combat) void import("./morale.ts").then(({ watchMorale }) => watchMorale(combat));
}

/** Starts this client's share of the work that no click asks for. */
export function watchTheTable(): void {
  if (isNewerWorld()) return lockWorld();
  watchLights();
  void unattended(isWritingWindow);
  // A window takes the pen by naming itself on its User.
  Hooks.on("updateUser", (user, changed) => {
    if (user.isSelf && foundry.utils.hasProperty(changed, "flags.deathbringer.window")) void unattended(takeOver);
  });
  Hooks.on("userConnected", (user, connected) => {
    if (!connected && (user.isGM || !game.users.activeGM)) void unattended(takeOver);
  });
  Hooks.on("createActor", (actor) => {
    // An import may come from format 1.
    if (isActiveGm() && isBuried(actor))
      void unattended(
        async () => (await writes(actor)) && (await import("../foundry/owed-from-format-1.ts")).keepWhatIsOwed(actor),
      );
  });
  Hooks.on("updateWorldTime", catchUp);
  Hooks.on("updateCombat", (combat, { round }, options) => {
    if (round && (options as { direction?: number }).direction !== -1)
      void inRounds(({ startRound }) => startRound(combat, round));
  });
  Hooks.on("updateCombat", (combat, { round }) => {
    if (round && combat.active && isActiveGm() && game.settings.get("deathbringer", "timer"))
      void unattended(async () => (await import("./timer.ts")).countRound(combat));
  });
  Hooks.on("updateActor", checkMorale);
  Hooks.on("createActiveEffect", ({ parent }) => checkMorale(parent));
  Hooks.on("updateActiveEffect", ({ parent }) => checkMorale(parent));
  Hooks.on("updateCombatant", ({ actor }) => checkMorale(actor));
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (combat.started && userId === game.user.id) void inRounds(({ endFight }) => endFight(combat));
  });
}
