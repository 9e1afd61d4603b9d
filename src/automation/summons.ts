import { receiptsOf } from "../models/snapshot.ts";
import { callsIn, MOST_SUMMONED, type Call } from "../rules/traits/summons.ts";
import { answeredBy, callOf, dismiss, summon } from "../documents/summons.ts";
import { receiptFor } from "../cards/card-status.ts";
import { writes, isWritingWindow } from "../socket/election.ts";
import { t, unattended, warn } from "../foundry/words.ts";

// Only a GM may make actors and tokens, so a summons waits for one.

const turns = new foundry.utils.Semaphore(1);

const isOver = ({ fight }: Call) => Boolean(fight) && !game.combats.has(fight);

/** The dead count too, so that creatures which come at a death run out as well. */
function isFull({ id, fight, card }: Call): boolean {
  const others = game.actors.contents.flatMap((actor) => callOf(actor) ?? []).filter((call) => call.id !== id);
  return others.filter((call) => (fight ? call.fight === fight : call.card === card)).length >= MOST_SUMMONED;
}

/** Gives the reason if the creature cannot come. */
async function answer(summoner: Actor.Implementation, call: Call): Promise<string | void> {
  if (isOver(call)) return;
  if (isFull(call)) return t("summons.full", { name: summoner.name, most: MOST_SUMMONED });
  const monster: unknown = await fromUuid(call.creature as `Actor.${string}`).catch(() => null);
  if (!(monster instanceof Actor) || monster.type !== "monster") return t("summons.missing", { name: summoner.name });
  await summon(summoner, monster as Actor.Implementation, call);
}

/** What has to change for the creatures to match the receipts. Those of a card too old to change stay. */
function changesFor(summoner: Actor.Implementation) {
  const calls = callsIn(summoner.uuid, receiptsOf(summoner));
  const answered = answeredBy(summoner).filter(({ card }) => receiptFor(summoner, card));
  return {
    calls,
    coming: calls.filter((call) => !answered.some(({ id }) => id === call.id)),
    going: answered.filter((call) => !calls.some(({ id }) => id === call.id)),
  };
}

async function settleSummons(summoner: Actor.Implementation): Promise<void> {
  const { calls, coming, going } = changesFor(summoner);
  if (!(coming.length + going.length) || !(await writes(summoner))) return;
  for (const { id } of going) await dismiss(id);
  const reasons = new Set<string | void>();
  for (const call of coming) reasons.add(await answer(summoner, call));
  for (const reason of reasons) if (reason) warn(reason);
  await summoner.setFlag(
    "deathbringer",
    "answered",
    calls.map(({ id, card }) => ({ id, card })),
  );
}

/** Brings in what an actor's cards have summoned, and takes away what has been undone. */
export async function keepSummons(summoner: Actor.Implementation): Promise<void> {
  if (!game.user.isGM || summoner.pack) return;
  await turns.add(() => settleSummons(summoner));
}

/** Those summoned in a fight leave when it ends. */
export async function dismissAfterFights(): Promise<void> {
  if (!game.users.activeGM?.isSelf || !(await isWritingWindow())) return;
  await turns.add(async () => {
    for (const call of game.actors.contents.flatMap((actor) => callOf(actor) ?? []).filter(isOver))
      await unattended(() => dismiss(call.id));
  });
}
