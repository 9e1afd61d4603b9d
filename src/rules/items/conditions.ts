import type { ConditionRule } from "../conditions/condition-rules.ts";
import { icon } from "../engine/icon.ts";

export const CONDITIONS = {
  weirdweed: { icon: icon("hemp"), benign: true, modifiers: { casting: 1 } },
  moonsnow: { icon: icon("powder"), benign: true, modifiers: { casting: 2 }, endsWith: ["combat", "rest"] },
  centispeed: { icon: icon("centipede"), benign: true, modifiers: { dex: 1 } },
  stupor: { icon: icon("tired-eye"), benign: true, helpless: true, endsWith: ["rest"] },
  addicted: { icon: icon("overdose"), benign: true, permanent: true },
  ogreSweat: { icon: icon("biceps"), benign: true, modifiers: { str: 1 }, endsWith: ["combat"] },
  monsterLure: { icon: icon("fragrance"), benign: true, modifiers: { defense: 1 }, endsWith: ["rest"] },
  lostFingers: { icon: icon("finger-print"), benign: true, permanent: true, howMany: "1d4" },
  lostLimb: { icon: icon("amputation"), permanent: true, modifiers: { dex: -2 }, howMany: "1" },
  lit: { icon: icon("torch"), benign: true, light: 30, onExpiry: "burnOut" },
} satisfies Record<string, ConditionRule>;
