import type { Weapon } from "../rules/engine/snapshot.ts";

export const DIRECTIONS = ["descending", "ascending"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Notice {
  /** What it casts doubt on. */
  about: "name" | "hitDice" | "hp" | "defense" | "attacks" | "text";
  /** Under `DB.importer.notice`. */
  key: string;
  values?: Record<string, string | number>;
}

/** Notes a doubt about one part of a monster, with the printed text that raised it. */
export type Doubt = (key: string, text?: string) => void;

/** Gives the words at a key under `DB.importer`. */
export type Say = (key: string, values?: Notice["values"]) => string;

export interface Attack extends Pick<Weapon, "name" | "damage" | "strikes" | "range" | "toHit"> {
  /** False for an alternative to the usual routine. */
  routine: boolean;
  /** What is printed beside its damage, such as "poison". */
  rider: string;
}

/** An attack with its own whole bonus to hit, if it has one. */
export type PrintedAttack = Omit<Attack, "toHit"> & { bonus: number | null };

/** A stat block as it was read. Names are blank where none is printed. */
export interface Monster {
  name: string;
  hitDice: number;
  /** Null: each token rolls its own, from `hpFormula` or else a d8 a Hit Die. */
  hp: number | null;
  hpFormula: string;
  defense: number;
  /** DEF by each reading, where the block does not show which way its armor class runs. */
  eitherWay?: Record<Direction, number>;
  /** Null: by Hit Dice (D33). */
  attack: number | null;
  movement: string;
  attacks: Attack[];
  /** Paragraphs of plain text. */
  notes: string[];
  source: string;
  /** Where it starts in the text, from 1. */
  line: number;
  notices: Notice[];
}
