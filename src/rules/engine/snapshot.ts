import type { CharacterType } from "../characters/character-type.ts";
import type { FigureChange } from "../effects/changes.ts";
import type { UnderHouseRules } from "../house/numbers.ts";
import type { ForRules } from "../items/field-kinds.ts";
import type { ITEM_FIELDS, ItemType } from "../items/fields.ts";
import type { Trait } from "../traits/trait.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** Uses made on the day in the `day` counter. */
export const DAILY_USES = ["miracles", "rages", "shakes", "rests"] as const;
export type DailyUse = (typeof DAILY_USES)[number];

/** The stored numbers that a card may change. */
export type Counter =
  | Ability
  | DailyUse
  | ("hp" | "maxHp" | "toll" | "luck" | "level" | "xp" | "stress" | "morality" | "gp" | "sp" | "cp" | "day");

/** What effects and conditions may add to. `tests` is every d20 roll, and `strScore` the full score (K8). */
export type Modifier =
  Ability | `${Ability}Score` | ("maxHp" | "level" | "defense" | "attack" | "damage" | "casting" | "tests");
export type Modifiers = Partial<Record<Modifier, number>>;

export type Value = string | number | boolean | null;

/** The figures that each rule set declares in its `fields`, by rule set. */
export type SetFigures = Record<string, Record<string, Value | string[]> | undefined>;

/** The marks and counts on an item that a card may change. */
export const GEAR_COUNTERS = ["quantity", "broken", "dropped", "unloaded", "equipped", "wear", "charges"] as const;
export type GearCounter = (typeof GEAR_COUNTERS)[number];

/** A mark is on or off, where the other counters go on counting. */
export const isMark = (what: GearCounter): boolean => what !== "quantity" && what !== "wear" && what !== "charges";

/** The fields that `items/fields.ts` declares for a type of item. */
type FieldsOf<Type extends ItemType> = ForRules<(typeof ITEM_FIELDS)[Type]>;

interface Thing {
  id: string;
  /** The stored item, opaque to the rules, kept only where a card may have to make it (again). */
  data?: object;
}

interface Carried extends Thing {
  name: string;
  /** The same for goods that may share a stack. */
  likeness?: string;
  /** The id of the stack that a card has split it from, whose stored item it copies. */
  copyOf?: string;
  /** What its active effects add to its bearer's maximum HP while it is in use. */
  addsHp?: number;
}

export interface Weapon extends Carried, FieldsOf<"weapon"> {
  type: "weapon";
}

export interface Armor extends Carried, FieldsOf<"armor"> {
  type: "armor";
}

export interface Goods extends Carried, FieldsOf<"gear"> {
  type: "gear";
  /** No rule set has figures for goods. */
  sets: SetFigures;
}

export type Gear = Weapon | Armor | Goods;

export interface Spell extends FieldsOf<"power"> {
  type: "power" | "miracle";
  id: string;
  name: string;
}

/** A card that gives a condition names only the fields that it sets. */
export interface Condition extends Thing, Partial<FieldsOf<"condition">> {
  key: string;
  /** What a user called it, if anything. */
  name?: string;
  /** The picture for the item that a card makes of a GM's own. */
  img?: string;
}

export interface Who {
  /** The actor's UUID. */
  id: string;
  /** A monster's is its token's, which is the name that players know. */
  name: string;
}

/** What a hireling or a mount has been promised. */
export interface Terms {
  mount: boolean;
  /** In silver pieces a day. */
  wage: number;
  /** Of treasure, beside a character's. */
  share: "none" | "half" | "full";
  /** Added to its morale rolls. */
  morale: number;
}

/** An actor as plain data. */
export interface Snapshot extends Who, UnderHouseRules {
  kind: "character" | "monster" | "stash";
  characterType: CharacterType | null;
  alchemist: boolean;
  lastOfKind: boolean;
  /** Trained to stitch wounds. */
  physician?: boolean;
  skills: string[];
  /** As stored, without effects or conditions. A monster's level is its Hit Dice. */
  counts: Record<Counter, number>;
  /** What active effects add. */
  bonus: Modifiers;
  /** What active effects do to a character's `system.defense`, in order. */
  defenseChanges?: FigureChange[];
  /** The 3d6 totals from creation (K8). */
  rolled: Partial<Record<Ability, number | null>>;
  /** The printed figures of a monster (D33). */
  monster: { defense: number; attack: number; save: number; spellTn: number | null } | null;
  /** A monster on the party's side. */
  friendly?: boolean;
  /** A monster that the GM has hidden. */
  unseen?: boolean;
  follower?: Terms;
  sets: SetFigures;
  dead: boolean;
  /** Its own, apart from those of its gear and conditions. */
  traits?: Trait[];
  gear: Gear[];
  conditions: Condition[];
}

export const who = ({ id, name }: Who): Who => ({ id, name });

export function blankCounts(): Record<Counter, number> {
  // prettier-ignore
  return {
    str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0, miracles: 0, rages: 0, shakes: 0, rests: 0, day: 0,
    hp: 0, maxHp: 0, toll: 0, luck: 0, level: 0, xp: 0, stress: 0, morality: 0, gp: 0, sp: 0, cp: 0,
  };
}
