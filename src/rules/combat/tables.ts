import { icon } from "../engine/icon.ts";
import type { Table } from "../engine/roll-table.ts";

export const TABLES = {
  criticalInjury: {
    formula: "1d20",
    icon: icon("broken-skull"),
    rows: [
      { from: 1, to: 5, key: "dead" },
      { from: 6, to: 10, key: "bleeding" },
      { from: 11, to: 15, key: "mangled" },
      { from: 16, to: 19, key: "concussed" },
      { from: 20, to: 20, key: "lucky" },
    ],
  },
} satisfies Record<string, Table>;
