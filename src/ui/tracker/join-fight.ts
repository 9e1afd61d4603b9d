import { tokenName } from "../../models/names.ts";
import { refuseNewerWorld } from "../../foundry/format.ts";
import { freeName, makeLoneFoes } from "../../documents/lone-foes.ts";
import { attempt, refuse } from "../../foundry/words.ts";
import { present } from "../gm-screen/party.ts";

/** One at a time, so that two quick drops share an encounter and do not share a name. */
const turns = new foundry.utils.Semaphore(1);

const inTurn = (work: () => Promise<void>) => attempt(() => (refuseNewerWorld(), turns.add(work)));

const isFighting = (actor: Actor.Implementation) => ui.combat.viewed?.combatants.some((one) => one.actor === actor);

/** Each joins with their token, if they have one on the map. An encounter is made if there is none. */
async function join(actors: Actor.Implementation[]): Promise<void> {
  const combat = ui.combat.viewed ?? (await Combat.implementation.create({ active: true }))!;
  const scene = combat.scene ?? game.scenes.current;
  const joining = actors.map(({ id: actorId }) => {
    const token = scene?.tokens.find((token) => token.actorLink && token.actorId === actorId);
    return { actorId, ...(token && { tokenId: token.id, sceneId: scene!.id, hidden: token.hidden }) };
  });
  await combat.createEmbeddedDocuments("Combatant", joining);
}

export const addParty = () =>
  inTurn(async () => {
    if (!present().length) refuse("noParty");
    const missing = present().filter((actor) => !isFighting(actor));
    await (missing.length ? join(missing) : refuse("partyFighting"));
  });

/** A monster fights as a copy, unless it is one of a kind: its token is linked, or it is a player's. */
async function fighterFor(actor: Actor.Implementation): Promise<Actor.Implementation> {
  if (actor.type === "monster" && (actor.pack || !(actor.prototypeToken.actorLink || actor.hasPlayerOwner)))
    return (await makeLoneFoes(actor, [freeName(tokenName(actor), ui.combat.viewed?.combatants ?? [])]))[0]!;
  if (!actor.pack) return actor;
  const data = game.actors.fromCompendium(actor as never, { clearFolder: true });
  return (await Actor.implementation.create(data as never)) as Actor.Implementation;
}

export const addDropped = (uuid: string) =>
  inTurn(async () => {
    const actor = ((await fromUuid(uuid as `Actor.${string}`)) as Actor.Implementation | null) ?? refuse("gone");
    if (actor.type === "stash") refuse("stashFights", { name: actor.name });
    const fighter = await fighterFor(actor);
    await (isFighting(fighter) ? refuse("alreadyFighting", { name: actor.name }) : join([fighter]));
  });
