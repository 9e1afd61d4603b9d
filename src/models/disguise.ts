import { icon } from "../rules/engine/icon.ts";
import { GEAR_FIELDS } from "../rules/items/fields.ts";
import type { Stored } from "../rules/items/field-kinds.ts";

// An unidentified item really has its false name, picture, description and price, so that no window, macro or module
// can show the true ones. Those wait in `system.truth`.

const PICTURES = {
  weapon: icon("broadsword"),
  armor: icon("breastplate"),
  gear: icon("swap-bag"),
  potion: icon("standing-potion"),
};

const figuresOf = (item: Item.Implementation) => item.system._source as unknown as Stored<typeof GEAR_FIELDS>;

export const isUnidentified = (item: Item.Implementation): boolean => Boolean(figuresOf(item).unidentified);

/** This user may know nothing of the item but what it seems to be. */
export const isMystery = (item: Item.Implementation): boolean => !game.user.isGM && isUnidentified(item);

export const truthOf = (item: Item.Implementation) => figuresOf(item).truth;

/** The update that makes a weapon, armor or gear unidentified. */
export function disguise(item: Item.Implementation) {
  const { description, price, potion } = figuresOf(item);
  const { name, img } = item._source;
  const seems = potion ? "potion" : (item.type as "gear");
  return {
    name: game.i18n.localize(`DB.goods.unidentified.${seems}`),
    img: PICTURES[seems],
    system: {
      unidentified: true,
      description: "",
      price: { ...GEAR_FIELDS.price.initial },
      truth: { name, img: img ?? "", description, price: { ...price } },
    },
  };
}

/** The update that takes its disguise off, leaving it just like one that never had any. */
export function unmask(item: Item.Implementation) {
  const { name, img, description, price } = truthOf(item);
  const truth = foundry.utils.deepClone(GEAR_FIELDS.truth.initial);
  return {
    name: name || item.name,
    img: img || item.img,
    system: { unidentified: false, ...(name && { description, price: { ...price } }), truth },
  };
}
