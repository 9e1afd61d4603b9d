import { icon } from "../engine/icon.ts";
import type { Condition, Modifiers, Snapshot } from "../engine/snapshot.ts";
import type { DamageKind, Trait } from "../traits/trait.ts";
import { CONDITIONS as OF_CHARACTERS } from "../characters/conditions.ts";
import { CONDITIONS as OF_ITEMS } from "../items/conditions.ts";
import { CONDITIONS as OF_DANGER } from "../sets/danger-as-damage/conditions.ts";
import { CONDITIONS as OF_KILLING } from "../sets/killing-in-the-name/conditions.ts";
import { CONDITIONS as COMMON } from "./conditions.ts";
import { SECONDS_IN } from "../engine/time.ts";
import type { ActionId } from "../engine/action-id.ts";

export type Occasion = "rest" | "combat" | "healing" | "stitching" | "hurt" | "session";

/** Its words are at `DB.condition.<key>`. */
export interface ConditionRule {
  icon: string;
  modifiers?: Modifiers;
  traits?: Trait[];
  /** Whoever is immune to this kind of damage does not get it from a trait. */
  kind?: DamageKind;
  /** It is a milder form of this condition, which takes its place, and whose cures and proofs cover it. */
  formOf?: string;
  /** On every d20 roll. */
  disadvantage?: boolean;
  /** Disadvantage on attacks alone. */
  clumsy?: boolean;
  /** A won (1) or lost (−1) stunt, used up by the next d20 test (D4). */
  stunt?: 1 | -1;
  /** Cannot attack or cast. */
  helpless?: boolean;
  bars?: "power" | "miracle";
  /** Cannot be rested away. */
  permanent?: boolean;
  /** A boon or a note rather than an affliction, so it takes no item slot. */
  benign?: boolean;
  /** How far its bearer's token shines, in feet. */
  light?: number;
  /** A formula for how many are lost, from 1 to 4. Each loss is a condition of its own. */
  howMany?: string;
  endsWith?: Occasion[];
  /** The action whose card comes up when its time runs out, in place of the plain one. */
  onExpiry?: ActionId;
}

const HOMEMADE: ConditionRule = { icon: icon("bleeding-wound") };

/** All rule sets share one list, since wounds stay when the set is switched (X1). */
const known = new Map<string, ConditionRule>(
  [COMMON, OF_CHARACTERS, OF_ITEMS, OF_KILLING, OF_DANGER].flatMap((group) => Object.entries(group)),
);

export const conditionKeys = (): string[] => [...known.keys()];

export const ruleOf = ({ key, worksAs }: Pick<Condition, "key" | "worksAs">): ConditionRule =>
  known.get(worksAs ?? key) ?? HOMEMADE;

export const conditionOn = (actor: Snapshot, key: string): Condition | undefined =>
  actor.conditions.find((condition) => (condition.worksAs ?? condition.key) === key);

export const conditionWith = (actor: Snapshot, trait: keyof ConditionRule): Condition | undefined =>
  actor.conditions.find((condition) => ruleOf(condition)[trait]);

/** Whether it is the condition with this key or origin, or a form of it. */
export const countsAs = (condition: Condition, key: string | undefined): boolean =>
  key !== undefined &&
  ((condition.worksAs ?? condition.key) === key || condition.origin === key || ruleOf(condition).formOf === key);

export const HOURS_A_NIGHT = 8;

/**
 * Whether an occasion ends a condition. One that has been given a time keeps to it, whatever usually ends it. But no
 * rounds pass once a fight is over, so its last minute ends with the fight.
 */
export function endsOn(condition: Omit<Condition, "id">, occasion: Occasion, now: number): boolean {
  const { until, endsWith, useOf, light } = condition;
  const { endsWith: usual = [], onExpiry } = ruleOf(condition);
  if (occasion !== "combat" && occasion !== "rest") return usual.includes(occasion);
  // No fight outlasts a rest, even one that was played without the tracker.
  const isMet = (ending?: Occasion) => ending === occasion || ending === "combat";
  if (endsWith) return isMet(endsWith);
  if (until == null || onExpiry || useOf || light) return usual.some(isMet);
  return (
    until - now <= SECONDS_IN.minutes ||
    (occasion === "rest" && until - now <= HOURS_A_NIGHT * SECONDS_IN.hours && usual.some(isMet))
  );
}
