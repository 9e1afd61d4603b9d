import { icon } from "../../engine/icon.ts";
import type { Table } from "../../engine/roll-table.ts";

export const TABLES = {
  fumble: {
    formula: "1d20",
    icon: icon("broken-axe"),
    rows: [
      { from: 1, to: 10, key: "recovered" },
      { from: 11, to: 15, key: "dropped" },
      { from: 16, to: 19, key: "stuck" },
      { from: 20, to: 20, key: "broken" },
    ],
  },
} satisfies Record<string, Table>;
