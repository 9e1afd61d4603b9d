import type { DamageKind, Trait } from "../traits/trait.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const CHARACTER_TYPES = ["fighter", "magicUser", "specialist", "cleric"] as const;
export type CharacterType = (typeof CHARACTER_TYPES)[number];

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
export const GEAR_COUNTERS = ["quantity", "broken", "dropped", "unloaded", "equipped", "wear"] as const;
export type GearCounter = (typeof GEAR_COUNTERS)[number];

interface Thing {
  id: string;
  /** The stored item, opaque to the rules, kept only where a card may have to make it (again). */
  data?: object;
  traits?: Trait[];
}

interface Carried extends Thing, Record<GearCounter, number> {
  name: string;
  /** Names the kind of thing in any language. */
  slug: string;
  /** Takes no item slot (G7). */
  small: boolean;
  sets: SetFigures;
  /** The same for goods that may share a stack. */
  likeness?: string;
  /** The id of the stack that a card has split it from, whose stored item it copies. */
  copyOf?: string;
}

export interface Weapon extends Carried {
  type: "weapon";
  /** A formula, or blank for an attack that deals none. */
  damage: string;
  toHit: number;
  range: "melee" | "thrown" | "missile";
  /** The slug of the gear that it shoots. */
  ammunition: string;
  reloads: boolean;
  edged: boolean;
  /** Such as silver or fire, besides the kinds that its other figures give it. */
  damageKinds?: DamageKind[];
  unarmed: boolean;
  /** A Specialist's chosen object. */
  chosen: boolean;
  /** Strikes in a monster's routine: two claws. */
  strikes: number;
  onCritical: string;
  onFumble: string;
}

export const ARMOR_WEIGHTS = ["ultraLight", "light", "medium", "heavy"] as const;

export interface Armor extends Carried {
  type: "armor";
  slot: "body" | "helm" | "shield";
  weight: (typeof ARMOR_WEIGHTS)[number];
  defense: number;
  /** Counts as armor under every rule set (X2). */
  magic: number;
}

export interface Goods extends Carried {
  type: "gear";
  chosen: boolean;
  /** What burning one takes off a power's TN and cost. */
  component?: { tn: number; cost: number };
  /** What using one does. `amount` is a formula, and `seconds` how long `condition` or the light lasts. */
  use: {
    effect: "none" | "consume" | "healing" | "damage" | "condition" | "light";
    amount: string;
    condition: string;
    seconds: number | null;
    save: Ability | "none";
    saveTn: number;
    addictive: boolean;
    /** The slug of the gear that a light burns, or blank if it burns itself. */
    fuel: string;
    /** How far it shines, in feet. */
    radius: number;
  };
}

export type Gear = Weapon | Armor | Goods;

export interface Spell {
  type: "power" | "miracle";
  id: string;
  name: string;
  tn: number;
  /** Null: 1 HP a die (D24). */
  cost: number | null;
  effect: "none" | "damage" | "healing";
  /** d6s. Null: one a level. */
  dice: number | null;
  /** "auto": DEX against three or more dice of damage. */
  save: Ability | "none" | "auto";
  saveTn: number;
  /** The level or Hit Dice from which targets are immune. */
  immuneFrom: number | null;
  condition: string;
  seconds: number | null;
  approved: boolean;
  ritual: boolean;
  traits?: Trait[];
}

export interface Condition extends Thing {
  /** Into the rules' conditions, or blank for a homemade one. */
  key: string;
  /** What a user called it, if anything. */
  name?: string;
  /** Which side or limb: a key under `DB.detail`. */
  detail?: string;
  /** The world time at which it ends. */
  until?: number | null;
  /** How far it shines, in place of its rule's figure. */
  light?: number | null;
  /** Added to its rule's. */
  modifiers?: Modifiers;
  /** What ends it, besides whatever ends every condition with its key. */
  endsWith?: "combat" | "rest";
  /** For the mark of a spent use, which trait was used. */
  useOf?: string;
}

export interface Who {
  /** The actor's UUID. */
  id: string;
  /** A monster's is its token's, which is the name that players know. */
  name: string;
}

/** An actor as plain data. */
export interface Snapshot extends Who {
  kind: "character" | "monster" | "stash";
  type: CharacterType | null;
  alchemist: boolean;
  lastOfKind: boolean;
  /** Trained to stitch wounds. */
  physician?: boolean;
  skills: string[];
  /** As stored, without effects or conditions. A monster's level is its Hit Dice. */
  counts: Record<Counter, number>;
  /** What active effects add. */
  bonus: Modifiers;
  /** The 3d6 totals from creation (K8). */
  rolled: Partial<Record<Ability, number | null>>;
  /** The printed figures of a monster (D33). */
  monster: { defense: number; attack: number; save: number; spellTn: number | null } | null;
  /** A monster on the party's side. */
  friendly?: boolean;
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
