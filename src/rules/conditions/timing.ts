import type { Condition } from "../engine/snapshot.ts";
import { SECONDS_IN } from "../engine/time.ts";
import { endingSave } from "../traits/lasting.ts";
import { TIME_UNITS, type Ending, type Save, type TimeUnit, type Trait } from "../traits/trait.ts";

/** How long a condition has yet to last, as a person would put it. With no `unit`, it ends in its usual way. */
export interface Timing {
  unit?: Ending;
  count?: number;
  save?: Save;
}

const isEndingSave = ({ when, save, results, text }: Trait) => when === "round" && save && !results?.length && !text;

/** The largest unit that there are two of, or exactly one. A part of a unit counts as one. */
function timeLeft(seconds: number): Timing {
  const fits = (unit: TimeUnit) => seconds >= 2 * SECONDS_IN[unit] || seconds === SECONDS_IN[unit];
  const unit = TIME_UNITS.findLast(fits) ?? "rounds";
  return { unit, count: Math.max(0, Math.ceil(seconds / SECONDS_IN[unit])) };
}

export function timingOf({ until, endsWith, traits }: Omit<Condition, "id">, now: number): Timing {
  if (until != null) return timeLeft(until - now);
  const save = traits?.find(isEndingSave)?.save;
  if (save) return { unit: "save", save };
  return endsWith ? { unit: endsWith === "combat" ? "fight" : "rest" } : {};
}

/** A condition's fields for lasting this long from now. The rest of its `traits` are kept. */
export function timedFields({ unit, count = 1, save }: Timing, traits: readonly Trait[], now: number) {
  const span = SECONDS_IN[unit as TimeUnit] as number | undefined;
  return {
    until: span ? now + count * span : null,
    endsWith: unit === "fight" ? "combat" : unit === "rest" ? "rest" : "",
    traits: [...traits.filter((trait) => !isEndingSave(trait)), ...(unit === "save" ? [endingSave(save!)] : [])],
  };
}
