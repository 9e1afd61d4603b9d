import type { ConditionRule } from "../../conditions/condition-rules.ts";
import { icon } from "../../engine/icon.ts";

/** What each of this set's conditions does, typed ones included (G7). */
export const HINDRANCE = { tests: -1 };

export const CONDITIONS = {
  shaken: { icon: icon("screaming"), modifiers: HINDRANCE, endsWith: ["rest"] },
  leftLegInjury: { icon: icon("leg"), modifiers: HINDRANCE },
  rightLegInjury: { icon: icon("leg"), modifiers: HINDRANCE },
  leftArmInjury: { icon: icon("arm-bandage"), modifiers: HINDRANCE },
  rightArmInjury: { icon: icon("arm-bandage"), modifiers: HINDRANCE },
  crackedRibs: { icon: icon("ribcage"), modifiers: HINDRANCE },
  blurredSight: { icon: icon("bleeding-eye"), modifiers: HINDRANCE },
} satisfies Record<string, ConditionRule>;
