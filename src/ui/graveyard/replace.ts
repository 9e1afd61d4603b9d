import { createActor, rollCharacter, tokensOf } from "../creator/make-character.ts";

/** v14's scenes have levels. */
const PLACE = ["x", "y", "elevation", "level"];

async function standIn(heir: Actor.Implementation, old: TokenDocument.Implementation) {
  const scene = old.parent!;
  const standing = scene.tokens.find(({ actorId }) => actorId === heir.id);
  if (standing) return standing;
  const place = Object.fromEntries(Object.entries(old.toObject()).filter(([key]) => PLACE.includes(key)));
  const token = await heir.getTokenDocument({ ...place, sort: old.sort + 1 });
  return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))?.[0];
}

async function takeTheField(heir: Actor.Implementation, dead: Actor.Implementation): Promise<void> {
  const places = game.combats.contents.flatMap(({ combatants }) => combatants.filter(({ actor }) => actor === dead));
  for (const { token: old, parent: combat } of places) {
    if (combat!.combatants.some(({ actorId }) => actorId === heir.id)) continue;
    const token = old && (await standIn(heir, old));
    await combat!.createEmbeddedDocuments("Combatant", [
      { actorId: heir.id, tokenId: token?.id, sceneId: token?.parent?.id },
    ]);
  }
  if (tokensOf(heir).length) return;
  const tokens = tokensOf(dead);
  const old =
    tokens.find(({ parent }) => parent?.isView) ?? tokens.find(({ parent }) => parent?.active) ?? tokens.at(-1);
  if (old) await standIn(heir, old);
}

/** A random character takes the dead one's players and place. Each step is skipped if it has been done. */
export async function replace(dead: Actor.Implementation, _id: string): Promise<Actor.Implementation | undefined> {
  const { ownership, folder } = dead.toObject();
  const inherited = { _id, ownership, folder };
  const data = game.actors.has(_id) ? undefined : await rollCharacter();
  // Another GM may have sent one in while the dice were rolled.
  const heir = game.actors.get(_id) ?? (data && (await createActor(data, inherited)));
  if (!heir) return undefined;

  const players = game.users.filter(({ character }) => character === dead);
  const owners = game.users.filter(
    (user) => !user.isGM && !user.character && ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
  );
  if (!game.users.some(({ character }) => character === heir))
    for (const user of players.length ? players : owners.slice(0, 1)) await user.update({ character: heir.id });
  await takeTheField(heir, dead);
  return heir;
}
