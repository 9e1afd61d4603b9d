import { EFFECTS } from "../rules/magic/casting.ts";
import { COINS } from "../rules/items/purse.ts";
import { ABILITIES, ARMOR_WEIGHTS } from "../rules/engine/snapshot.ts";
import { flag, html, list, oneOf, records, setFigures, text, whole, wholeOrBlank } from "./fields.ts";

const { SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

export const itemSchema = () => ({
  slug: text(),
  description: html(),
  traits: records(),
  /** Made for a card that has not landed yet, or taken by one and about to be deleted. It counts as absent. */
  pending: flag(),
});

const carriedSchema = () => ({
  ...itemSchema(),
  quantity: whole(1, 0),
  /** `amount` and `per` are formulas. The price is `amount` × `times` coins for `per` of the item. */
  price: new SchemaField({ amount: text(), times: whole(1, 1), coin: oneOf(COINS), per: text("1") }),
  small: flag(),
  equipped: flag(true),
  broken: flag(),
  dropped: flag(),
  unloaded: flag(),
  wear: whole(0, 0),
});

const weaponSchema = () => ({
  ...carriedSchema(),
  damage: text("1d6"),
  toHit: whole(),
  range: oneOf(["melee", "thrown", "missile"]),
  ammunition: text(),
  reloads: flag(),
  edged: flag(),
  damageKinds: list(),
  unarmed: flag(),
  chosen: flag(),
  strikes: new foundry.data.fields.NumberField({
    required: true,
    nullable: false,
    integer: true,
    initial: 1,
    min: 1,
    max: 100,
  }),
  onCritical: text(),
  onFumble: text(),
  sets: setFigures("weapon"),
});

export class WeaponModel extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override defineSchema = weaponSchema;
}

const armorSchema = () => ({
  ...carriedSchema(),
  slot: oneOf(["body", "helm", "shield"]),
  weight: oneOf(ARMOR_WEIGHTS, "light"),
  defense: whole(1),
  magic: whole(),
  sets: setFigures("armor"),
});

export class ArmorModel extends TypeDataModel<ReturnType<typeof armorSchema>, Item.Implementation> {
  static override defineSchema = armorSchema;
}

const gearSchema = () => ({
  ...carriedSchema(),
  chosen: flag(),
  /** Bought, but not carried away. */
  service: flag(),
  component: new SchemaField({ tn: whole(0, 0), cost: whole(0, 0) }),
  use: new SchemaField({
    effect: oneOf(["none", "consume", "healing", "damage", "condition", "light"]),
    amount: text(),
    condition: text(),
    seconds: wholeOrBlank(null, 0),
    save: oneOf(["none", ...ABILITIES]),
    saveTn: whole(10),
    addictive: flag(),
    fuel: text(),
    radius: whole(30, 1),
  }),
});

export class GearModel extends TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override defineSchema = gearSchema;
}

const spellSchema = () => ({
  ...itemSchema(),
  tn: whole(10),
  cost: wholeOrBlank(null, 0),
  effect: oneOf(EFFECTS),
  dice: wholeOrBlank(null, 1),
  save: oneOf(["auto", "none", ...ABILITIES]),
  saveTn: whole(15),
  immuneFrom: wholeOrBlank(),
  condition: text(),
  seconds: wholeOrBlank(null, 0),
  approved: flag(true),
  ritual: flag(),
  /** From a scroll, grimoire or journal, so not one of the two a level. */
  copied: flag(),
});

/** Powers and miracles. */
export class SpellModel extends TypeDataModel<ReturnType<typeof spellSchema>, Item.Implementation> {
  static override defineSchema = spellSchema;
}
