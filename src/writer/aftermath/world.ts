import { actorAt } from "../../cards/card-status.ts";
import { bodyOf, isAlly, isSecret, type Body } from "../../documents/fallen/body.ts";
import { notedBodies } from "../../documents/fallen/notes.ts";
import { termsOf } from "../../models/follower.ts";
import { receiptsOf, snapshot } from "../../models/snapshot.ts";
import type { Death, Member, World } from "../../rules/aftermath/recap.ts";
import { conditionOn } from "../../rules/conditions/condition-rules.ts";
import { COPPER_IN } from "../../rules/items/price.ts";
import { inCopper, type Purse } from "../../rules/items/purse.ts";
import { copy, takeBack, withHandEdits } from "../../rules/ledger/hand-edits.ts";

const partyActors = () => game.actors.filter((actor) => actor.type === "character" && isAlly(actor));

function memberOf(actor: Actor.Implementation): Member {
  const now = snapshot(actor);
  const first = copy(now);
  // A blank sheet is filled in before the first card, so that starting gold is no gain.
  for (const { changes } of withHandEdits(now, receiptsOf(actor)).toReversed()) takeBack(first, changes);
  const figures = ({ counts }: typeof now) => ({ level: counts.level, copper: inCopper(counts) });
  const roseLate = Boolean(conditionOn(now, "levelledAtEnd"));
  return { id: actor.id!, name: actor.name, ...figures(now), first: figures(first), roseLate };
}

function deathOf({ death: id, name, side, cause = "", inPlay, hidden }: Body): Death {
  if (side !== "ally") return { id, name, ...((hidden || !inPlay) && { secret: true }) };
  return { id, name, ally: true, cause: cause.startsWith("DB.") ? game.i18n.localize(cause) : cause };
}

/** The dead who lie anywhere in the world, and those who have been deleted. */
function bodies(): Body[] {
  const noted = notedBodies();
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  const lying = [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])]
    .filter(({ statuses }) => statuses.has("dead"))
    .map((actor) => bodyOf(actor, noted));
  const deleted = [...noted.values()].filter(({ uuid }) => !actorAt(uuid));
  return [...lying, ...deleted].filter(({ death, side }) => death && side);
}

function secretCoinOf(actor: Actor.Implementation): [receipt: string, copper: number][] {
  return receiptsOf(actor).flatMap((receipt) => {
    const coins = receipt.changes.map((one) =>
      one.kind === "count" ? one.by * (COPPER_IN[one.what as keyof Purse] ?? 0) : 0,
    );
    const copper = coins.reduce((sum, some) => sum + some, 0);
    return copper && isSecret(receipt) ? [[`${actor.id}.${receipt.card}`, copper]] : [];
  });
}

/** All that a recap is drawn from. */
export function worldNow(): World {
  // What a mount carries is the party's too, while a hireling's purse is their own.
  const stashes = game.actors.filter(
    (one) => (one.type === "stash" && one.hasPlayerOwner) || Boolean(termsOf(one)?.mount),
  );
  return {
    time: game.time.worldTime,
    deaths: bodies().map(deathOf),
    party: partyActors()
      .map(memberOf)
      .sort((a, b) => a.name.localeCompare(b.name)),
    stashed: stashes.reduce((sum, stash) => sum + inCopper(snapshot(stash).counts), 0),
    secretCoin: Object.fromEntries([...partyActors(), ...stashes].flatMap(secretCoinOf)),
  };
}

/** For a first session that was never started: the time of the party's earliest card. */
export function firstMoment(): number {
  const times = partyActors().flatMap((actor) => receiptsOf(actor).map(({ now }) => now));
  return Math.min(game.time.worldTime, ...times);
}
