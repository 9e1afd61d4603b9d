import { modifierFor } from "../characters/abilities.ts";
import { icon } from "../engine/icon.ts";
import type { Table, TableRow } from "../engine/roll-table.ts";

/** Rows from 2 up, each named with the highest total that gives it. */
const upTo = (highest: Record<string, number>): TableRow[] =>
  Object.entries(highest).map(([key, to], index, all) => ({ from: (all[index - 1]?.[1] ?? 1) + 1, to, key }));

const TOTALS = Array.from({ length: 16 }, (_, index) => index + 3);

const scoreRows = ["minus3", "minus2", "minus1", "zero", "plus1", "plus2", "plus3"].map((key, index) => {
  const totals = TOTALS.filter((total) => modifierFor(total) === index - 3);
  return { from: totals[0]!, to: totals.at(-1)!, key };
});

export const TABLES = {
  abilityScore: { formula: "3d6", icon: icon("muscle-up"), rows: scoreRows },
  reaction: {
    formula: "2d6",
    icon: icon("conversation"),
    rows: upTo({ kill: 3, angry: 5, indifferent: 8, friendly: 10, helpful: 12 }),
  },
  morale: {
    formula: "2d6",
    icon: icon("flying-flag"),
    rows: upTo({ surrender: 3, retreat: 5, negotiate: 8, fightOn: 12 }),
  },
  battle: {
    formula: "2d6",
    icon: icon("battle-gear"),
    rows: upTo({ massacre: 3, rout: 5, inconclusive: 8, costly: 10, triumph: 12 }),
  },
} satisfies Record<string, Table>;
