import { icon } from "../../engine/icon.ts";
import type { Table, TableRow } from "../../engine/roll-table.ts";

/** What becomes of the weapon or its shot. A stray that is "hard" does a critical's damage. */
export type Mishandling = "drops" | "breaks" | "strays" | "straysHard";

/** Where a row has several results, the first stands unless the GM picks another. */
interface FumbleRow extends TableRow {
  melee: Mishandling[];
  missile: Mishandling[];
}

export const TABLES: { fumble: Table<FumbleRow> } = {
  fumble: {
    formula: "1d20",
    icon: icon("broken-axe"),
    rows: [
      { from: 1, to: 10, key: "recovered", melee: [], missile: [] },
      { from: 11, to: 15, key: "dropped", melee: ["drops"], missile: ["drops"] },
      { from: 16, to: 19, key: "stuck", melee: ["drops"], missile: ["strays"] },
      { from: 20, to: 20, key: "broken", melee: ["breaks"], missile: ["breaks", "straysHard"] },
    ],
  },
};
