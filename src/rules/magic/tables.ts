import { icon } from "../engine/icon.ts";
import type { Table } from "../engine/roll-table.ts";

const rows = [
  { from: 1, to: 10, key: "slight" },
  { from: 11, to: 15, key: "minor" },
  { from: 16, to: 19, key: "major" },
  { from: 20, to: 20, key: "catastrophe" },
];

export const TABLES = {
  miscast: { formula: "1d20", icon: icon("explosion-rays"), rows },
  botchedPotion: { formula: "1d20", icon: icon("fizzing-flask"), rows },
  prayerFailure: { formula: "1d20", icon: icon("prayer"), rows },
} satisfies Record<string, Table>;
