// Each line here gives a field its Foundry schema, its type in the rules, its default and its place on the sheet.
import { WIELDERS } from "../characters/character-type.ts";
import type { Modifiers } from "../engine/snapshot.ts";
import { SPECIAL_KINDS } from "../traits/trait.ts";
import {
  conditionKey,
  flag,
  formula,
  group,
  html,
  kindOfGoods,
  looseGroup,
  mark,
  oneOf,
  optional,
  setFigures,
  someOf,
  text,
  traits,
  unread,
  whole,
  wholeOrBlank,
} from "./field-kinds.ts";
import { COINS } from "./purse.ts";

const NOWHERE = { place: "nowhere" } as const;
const CARRYING = { place: "carrying" } as const;
const RARE = { rare: true };
const RARE_CARRYING = { ...CARRYING, rare: true };

const EVERY_ITEM = {
  description: unread(html()),
  /** Made for a card that has not landed yet, or taken by one and about to be deleted. It counts as absent. */
  pending: unread(flag(false, NOWHERE)),
};

/** `amount` × `times` coins for `per` of the item. */
const PRICE = {
  amount: formula("", { label: "price" }),
  times: whole(1, { min: 1, rare: true }),
  coin: oneOf(COINS),
  per: formula("1", RARE),
};

const CARRIED = {
  ...EVERY_ITEM,
  quantity: whole(1, { min: 0, place: "carrying" }),
  price: unread(group(PRICE, CARRYING)),
  /** Names the kind of thing in any language. */
  slug: kindOfGoods(RARE_CARRYING),
  equipped: mark(true, CARRYING),
  /** Takes no item slot (G7). */
  small: flag(false, RARE_CARRYING),
  broken: mark(false, RARE_CARRYING),
  dropped: mark(false, RARE_CARRYING),
  wear: whole(0, { min: 0, place: "carrying", only: "whenSet" }),
  /** What each one of the stack has left, for its traits that take charges. */
  charges: whole(0, { min: 0, place: "carrying", rare: true }),
  /** Players know only what it seems to be, and all of its traits count as hidden. */
  unidentified: optional(flag(false, NOWHERE)),
  /** While it is unidentified, what it really is. */
  truth: unread(group({ name: text(), img: text(), description: html(), price: group(PRICE) }, NOWHERE)),
};

export const WEAPON_FIELDS = {
  ...CARRIED,
  /** A formula, or blank for an attack that deals none. */
  damage: text("1d6"),
  toHit: whole(),
  range: oneOf(["melee", "thrown", "missile"]),
  /** Strikes in a monster's routine: two claws. */
  strikes: whole(1, { min: 1, max: 100, rare: true }),
  ammunition: kindOfGoods(RARE),
  reloads: flag(false, RARE),
  unloaded: mark(false, RARE),
  edged: flag(),
  unarmed: flag(false, RARE),
  /** A Specialist's chosen object. */
  chosen: flag(false, RARE),
  /** Such as silver or fire, besides the kinds that its other figures give it. */
  damageKinds: optional(someOf(SPECIAL_KINDS, { words: "damageKind", rare: true })),
  /** With none ticked, anyone can wield it. */
  onlyFor: optional(someOf(WIELDERS, { words: "characterType.wielder", rare: true })),
  traits: traits("weapon"),
  sets: setFigures("weapon"),
};

export const ARMOR_FIELDS = {
  ...CARRIED,
  slot: oneOf(["body", "helm", "shield"]),
  weight: oneOf(["ultraLight", "light", "medium", "heavy"], { initial: "light" }),
  defense: whole(1),
  /** Counts as armor under every rule set (X2). */
  magic: whole(0, { label: "magicBonus", rare: true }),
  unloaded: mark(false, NOWHERE),
  traits: traits("armor"),
  sets: setFigures("armor"),
};

export const GEAR_FIELDS = {
  ...CARRIED,
  reusable: optional(flag(false, RARE)),
  /** Drunk or put on, so that it goes to a targeted friend or else to its user, whatever it does. */
  taken: optional(flag(false, RARE)),
  /** A Magic User can brew and identify it. */
  potion: optional(flag(false, RARE)),
  addictive: optional(flag(false, RARE)),
  /** What using it burns in place of itself. */
  fuel: optional(kindOfGoods(RARE)),
  /** What burning one takes off a power's TN and cost. */
  component: group({
    tn: whole(0, { min: 0, label: "componentTn", rare: true }),
    cost: whole(0, { min: 0, label: "componentCost", rare: true }),
  }),
  chosen: flag(false, RARE),
  /** Bought, but not carried away. */
  service: flag(false, RARE),
  unloaded: mark(false, NOWHERE),
  traits: traits("gear"),
};

/** Powers and miracles. */
export const SPELL_FIELDS = {
  ...EVERY_ITEM,
  slug: optional(text("", NOWHERE)),
  tn: whole(10, { typed: { min: 1 } }),
  /** Blank: 1 HP a die (D24). */
  cost: wholeOrBlank({ min: 0 }),
  /** The d6s that its traits share out. Blank: one a level. */
  dice: wholeOrBlank({ min: 1, typed: { max: 100 } }),
  ritual: flag(),
  /** From a scroll, grimoire or journal, so not one of the two a level. */
  copied: optional(flag(false, RARE)),
  approved: flag(true, { only: "forGM" }),
  traits: traits("spell"),
};

export const CONDITION_FIELDS = {
  ...EVERY_ITEM,
  slug: unread(text("", NOWHERE)),
  /** Into the rules' conditions, or blank for a homemade one. */
  key: conditionKey({ label: "conditionKey" }),
  /** Which side or limb: a key under `DB.detail`. For a debt, the coppers that are owed. */
  detail: text("", NOWHERE),
  /** The world time at which it ends. */
  until: wholeOrBlank(NOWHERE),
  /** How far it shines, in place of its rule's figure. */
  light: wholeOrBlank({ min: 0, place: "nowhere" }),
  /** Added to its rule's. */
  modifiers: looseGroup<Modifiers>({
    tests: wholeOrBlank({ label: "testsModifier" }),
    attack: wholeOrBlank({ label: "attackModifier" }),
    defense: wholeOrBlank({ label: "defenseModifier" }),
    damage: wholeOrBlank({ label: "damageModifier" }),
  }),
  /** What ends it, besides whatever ends every condition with its key. */
  endsWith: {
    ...text("", NOWHERE),
    read: (stored: string) => (stored === "combat" || stored === "rest" ? stored : undefined),
  },
  /** For the mark of a spent use, which trait was used. */
  useOf: optional(text("", NOWHERE)),
  /** A hidden trait gave it, so only the GM may read what it does. */
  unidentified: optional(flag(false, NOWHERE)),
  /** For one that is unidentified, the key whose rule it follows. */
  worksAs: optional(text("", NOWHERE)),
  /** For a GM's own, what traits and the token's menu know it by. */
  origin: optional(text("", NOWHERE)),
  traits: traits("condition"),
};

export const ITEM_FIELDS = {
  weapon: WEAPON_FIELDS,
  armor: ARMOR_FIELDS,
  gear: GEAR_FIELDS,
  power: SPELL_FIELDS,
  miracle: SPELL_FIELDS,
  condition: CONDITION_FIELDS,
};

export type ItemType = keyof typeof ITEM_FIELDS;
