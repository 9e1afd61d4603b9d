import { isSecret } from "../documents/fallen/body.ts";
import type { CharacterModel } from "../models/actors.ts";
import { isBuried, receiptsOf } from "../models/snapshot.ts";
import { stableId } from "../rules/engine/stable-id.ts";
import { digGrave, removeGrave } from "./graveyard.ts";
import { refuse } from "../foundry/words.ts";

const deathsOf = (actor: Actor.Implementation) =>
  receiptsOf(actor).flatMap(({ followUps }) => followUps.filter(({ action }) => action === "death"));

/** Every player can read the graveyard, so it names no killer from a secret card. */
function killerOf(actor: Actor.Implementation): string {
  const death = deathsOf(actor).at(-1);
  const blow = receiptsOf(actor).find(({ followUps }) => followUps.some(({ id }) => id === death?.id));
  return blow && !isSecret(blow) ? String(death!.choices.from ?? "") : "";
}

/** The id of a death's card, its page in the graveyard and its heir. One marked by hand has had no card. */
export function graveOf(actor: Actor.Implementation): string {
  const { grave } = actor.system as CharacterModel;
  if (grave && isBuried(actor)) return grave;
  return deathsOf(actor).at(-1)?.id ?? stableId(`${actor.uuid}.${actor.name}.grave`);
}

export const heirOf = (grave: string): string => stableId(`${grave}.heir`);

/** Confirms a death, or takes that back. It is a job of the writer, so that two GMs dig one graveyard. */
export async function setBuried(actor: Actor.Implementation, buried: boolean): Promise<void> {
  if (actor.type !== "character") refuse("notBuriable");
  if (buried && !actor.statuses.has("dead")) refuse("notDead", { name: actor.name });
  const grave = graveOf(actor);
  const deaths = deathsOf(actor);
  const last = (actor.system as CharacterModel).grave;
  for (const old of [last, grave, ...deaths.map(({ id }) => id)]) if (!buried || old !== grave) await removeGrave(old);
  if (buried) await digGrave(actor, grave, killerOf(actor));
  const system = { buried, grave, ...(last !== grave && { mourned: false, replaced: false }) };
  // Their cards are redrawn, since the buried have no Luck or shield to offer.
  await actor.update({ system }, { deathbringerCards: receiptsOf(actor).map(({ card }) => card) } as object);
}
