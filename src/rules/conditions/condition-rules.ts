import { icon } from "../engine/icon.ts";
import type { Condition, Modifiers, Snapshot } from "../engine/snapshot.ts";
import type { Trait } from "../traits/trait.ts";
import { CONDITIONS as OF_CHARACTERS } from "../characters/conditions.ts";
import { CONDITIONS as OF_ITEMS } from "../items/conditions.ts";
import { CONDITIONS as OF_DANGER } from "../sets/danger-as-damage/conditions.ts";
import { CONDITIONS as OF_KILLING } from "../sets/killing-in-the-name/conditions.ts";
import { CONDITIONS as COMMON } from "./conditions.ts";
import type { ActionId } from "../engine/action-id.ts";

export type Occasion = "rest" | "combat" | "healing" | "stitching" | "hurt" | "session";

/** Its words are at `DB.condition.<key>`. */
export interface ConditionRule {
  icon: string;
  modifiers?: Modifiers;
  traits?: Trait[];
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
  endsWith?: Occasion[];
  /** The action whose card comes up on each round of a fight. */
  eachRound?: ActionId;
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

export function endingsOf(condition: Pick<Condition, "key" | "endsWith">): readonly Occasion[] {
  const { endsWith: usual = [] } = ruleOf(condition);
  return condition.endsWith ? [...usual, condition.endsWith] : usual;
}
