import { icon } from "../engine/icon.ts";
import type { Table } from "../engine/roll-table.ts";

const bands = (...keys: [string, string, string, string]) => [
  { from: 1, to: 10, key: keys[0] },
  { from: 11, to: 15, key: keys[1] },
  { from: 16, to: 19, key: keys[2] },
  { from: 20, to: 20, key: keys[3] },
];
const disasters = bands("slight", "minor", "major", "catastrophe");

export const TABLES = {
  fumble: { formula: "1d20", icon: icon("broken-axe"), rows: bands("recovered", "dropped", "stuck", "broken") },
  miscast: { formula: "1d20", icon: icon("explosion-rays"), rows: disasters },
  botchedPotion: { formula: "1d20", icon: icon("fizzing-flask"), rows: disasters },
  prayerFailure: { formula: "1d20", icon: icon("prayer"), rows: disasters },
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
