import { maxHp } from "../characters/abilities.ts";
import type { Consequence } from "../ledger/effect.ts";
import { addCondition, removeConditions, setCount, type Landing } from "../ledger/changes.ts";
import type { Rules } from "../engine/rule-set.ts";
import type { Condition } from "../engine/snapshot.ts";
import { dayOf, SECONDS_IN } from "../engine/time.ts";
import { spentTrait } from "../traits/held.ts";
import { warded } from "../traits/wards.ts";
import { conditionOn, endsOn, HOURS_A_NIGHT, ruleOf } from "./condition-rules.ts";
import { timingOf } from "./timing.ts";

type Given = Omit<Condition, "id">;

const workings = ({ modifiers = {}, traits = [] }: Given) => JSON.stringify([modifiers, traits]);

/** A plain condition is known by its name and by what it does. */
function isAlike(held: Condition, given: Given): boolean {
  if (held.origin || given.origin) return held.origin === given.origin && held.unidentified === given.unidentified;
  if (held.key !== given.key || held.worksAs !== given.worksAs) return false;
  if (given.worksAs) return true;
  if (given.key && given.key !== "affected") return true;
  return (Boolean(given.key) || held.name === given.name) && workings(held) === workings(given);
}

/** The seconds that it has to run. Until a save or the fight's end counts as a minute, and until a rest as a night. */
function timeToRun(condition: Given, now: number): number {
  if (condition.until != null) return condition.until - now;
  if (timingOf(condition, now).save || endsOn(condition, "combat", now)) return SECONDS_IN.minutes;
  return endsOn(condition, "rest", now) ? HOURS_A_NIGHT * SECONDS_IN.hours : Infinity;
}

const actsEachRound = (condition: Given): boolean =>
  [...(ruleOf(condition).traits ?? []), ...(condition.traits ?? [])].some(
    ({ when, results }) => when === "round" && results?.length,
  );

/** Getting a condition again renews it, but never cuts its time short. One that harms joins a longer one that does not. */
export function gainCondition(
  landing: Landing,
  effect: Extract<Consequence, { kind: "condition" }>,
  rules: Rules,
): void {
  const { actor, now } = landing;
  const { condition, seconds, untilMidnight, stacks, living } = effect;
  if (living && actor.dead) return;
  const { formOf } = ruleOf(condition);
  if (formOf && (conditionOn(actor, formOf) || warded(actor).proof?.includes(formOf))) return;
  removeConditions(landing, (held) => ruleOf(held).formOf === condition.key);
  const until = untilMidnight ? (dayOf(now) + 1) * SECONDS_IN.days : seconds ? now + seconds : undefined;
  const given = until === undefined ? condition : { ...condition, until };
  const alike = stacks ? [] : actor.conditions.filter((held) => isAlike(held, condition));
  const longer = alike.filter((held) => timeToRun(held, now) > timeToRun(given, now));
  if (longer.some((held) => actsEachRound(held) || !actsEachRound(given))) return;

  if (spentTrait(actor, condition)?.left === 0) landing.short = "uses";
  removeConditions(landing, (held) => alike.includes(held) && !longer.includes(held));
  addCondition(landing, given);
  if (condition.modifiers?.maxHp) setCount(landing, "hp", Math.min(actor.counts.hp, maxHp(actor)));
  if (!alike.length) rules.afterCondition?.(landing, condition);
}
