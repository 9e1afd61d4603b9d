import { refuse } from "../foundry/words.ts";
import { isUnidentified, unmask } from "../models/disguise.ts";
import type { GearModel } from "../models/items.ts";
import { act } from "./act.ts";
import type { Command } from "./commands.ts";
import { knownItems, wareOf } from "./shop/price-list.ts";

const isRecipe = (item: Item.Implementation) => (item.system as GearModel).potion && !isUnidentified(item);

/** Any potion in the equipment compendium, or among the world's items that this user may see. */
export const brew: Command = async ({ actor, choices }) => {
  const extra = (await knownItems()).filter(isRecipe).map((item) => wareOf(item).gear);
  return act("brew", { actor: actor ?? refuse("noActor"), extra, choices, ask: !choices?.potion });
};

export const identify: Command = ({ item }) => {
  if (!item?.actor) return refuse("noActor");
  const known = item.clone(unmask(item) as never, { keepId: true }) as Item.Implementation;
  return act("identify", { actor: item.actor, item, extra: { was: wareOf(item).gear, known: wareOf(known).gear } });
};
