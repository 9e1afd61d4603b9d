import type { ConditionRule } from "../conditions/condition-rules.ts";
import { icon } from "../engine/icon.ts";

export const CONDITIONS = {
  stitched: { icon: icon("stitched-wound"), benign: true, endsWith: ["hurt"] },
  levelled: { icon: icon("upgrade"), benign: true, endsWith: ["session"] },
  /** A level from the card that ended a session belongs to that one, however late it is taken. */
  levelledAtEnd: { icon: icon("upgrade"), benign: true, endsWith: ["session"] },
  pointToSpend: { icon: icon("biceps"), benign: true, permanent: true },
  debt: { icon: icon("two-coins"), benign: true, permanent: true },
  mangled: { icon: icon("ragged-wound"), benign: true, permanent: true },
} satisfies Record<string, ConditionRule>;
