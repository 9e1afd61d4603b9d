import { ruleOf } from "../conditions/condition-rules.ts";
import { usesInCharges } from "../items/charges.ts";
import { inUse } from "../items/usable.ts";
import type { Condition, Gear, Snapshot } from "../engine/snapshot.ts";
import { MOMENTS, STRIKING, type Moment, type Result, type Trait } from "./trait.ts";

/** A trait as someone has it. */
export interface HeldTrait extends Trait {
  /** The id of the item or condition that gives it, or `OWN`. */
  source: string;
  /** Its place among that source's traits. */
  place: number;
  /** How many more times it can come up, where there is a limit. */
  left?: number;
}

/** The source of an actor's own traits. */
export const OWN = "own";

export const idOf = ({ source, place }: HeldTrait): string => `${source}-${place}`;

/** What a condition was given to do each round takes the place of what it usually does. */
function traitsOfCondition(condition: Condition): readonly Trait[] | undefined {
  const { traits: own } = condition;
  const { traits: usual } = ruleOf(condition);
  if (!own?.length || !usual) return own?.length ? own : usual;
  const replaces = own.some(({ when, results }) => when === "round" && results?.length);
  return [...usual.filter(({ card }) => card || !replaces), ...own];
}

/** Gear works while it is in use, though it can be used, or a weapon swung, straight from the pack. */
const works = (gear: Gear, when: Moment) =>
  inUse(gear) || when === "used" || (gear.type === "weapon" && STRIKING.includes(when));

function eachTrait(actor: Snapshot, when: Moment, visit: (trait: Trait, source: string, place: number) => void): void {
  const from = (source: string, traits: readonly Trait[] | undefined) =>
    traits?.forEach((trait, place) => trait.when === when && visit(trait, source, place));
  from(OWN, actor.traits);
  // The stored level, since the level in play is itself worked out from traits.
  actor.characterType?.traits?.forEach((trait, place) => {
    if (trait.when === when && (trait.fromLevel ?? 1) <= actor.counts.level)
      visit(trait, actor.characterType!.id!, place);
  });
  for (const gear of actor.gear) if (gear.traits?.length && works(gear, when)) from(gear.id, gear.traits);
  for (const condition of actor.conditions) from(condition.id, traitsOfCondition(condition));
}

export function hold(actor: Snapshot, trait: Trait, source: string, place: number): HeldTrait {
  const held: HeldTrait = { ...trait, source, place };
  if (trait.uses?.per === "charges") held.left = usesInCharges(actor, held);
  else if (trait.uses) {
    const spent = actor.conditions.filter((condition) => condition.useOf === idOf(held)).length;
    held.left = Math.max(0, trait.uses.count - spent);
  }
  return held;
}

/** Every trait for this moment, those with no uses left among them. */
export function traitsAt(actor: Snapshot, when: Moment): HeldTrait[] {
  const held: HeldTrait[] = [];
  eachTrait(actor, when, (trait, source, place) => held.push(hold(actor, trait, source, place)));
  return held;
}

export const isReady = ({ left }: HeldTrait): boolean => left !== 0;

/** The trait of which a condition marks a spent use. */
export const spentTrait = (actor: Snapshot, { useOf }: Pick<Condition, "useOf">): HeldTrait | undefined =>
  useOf ? MOMENTS.flatMap((when) => traitsAt(actor, when)).find((trait) => idOf(trait) === useOf) : undefined;

/** Visits the results that hold all the time. */
export function eachStanding(actor: Snapshot, visit: (result: Result, trait: Trait) => void): void {
  eachTrait(actor, "always", (trait) => trait.results?.forEach((result) => visit(result, trait)));
}
