import type { Dice, Test } from "../rules/engine/dice.ts";
import { TestRoll } from "./test-roll.ts";

class MissingDice extends Error {
  constructor(
    readonly slot: string,
    readonly formula: string,
    readonly test?: Test,
  ) {
    super(slot);
  }
}

export const slotOf = (roll: Roll): string | undefined => (roll.options as { slot?: string }).slot;

const facesOf = ({ dice }: Roll) => dice[0]!.results.map(({ result }) => result);

/**
 * Answers from rolls already made, and throws at dice that are not among them. A roll that now needs more dice, or
 * fewer, keeps those that have fallen.
 */
export function keptDice(rolls: readonly Roll[]): Dice {
  const dice: Dice = (name, count, sides, test) => {
    const formula = `${count}d${sides}`;
    const slot = `${name} ${formula}`;
    const named = rolls.filter((roll) => slotOf(roll)?.startsWith(`${name} `) && roll.dice[0]?.faces === sides);
    const kept = named.find((roll) => slotOf(roll) === slot) ?? named[0];
    if (!kept) throw new MissingDice(slot, formula, test);
    const faces = facesOf(kept).slice(0, count);
    return faces.length < count ? [...faces, ...dice(`${name}+`, count - faces.length, sides)] : faces;
  };
  return dice;
}

/**
 * Runs synchronous rules against real dice: each time they ask for dice that are not there, one Roll is made and they
 * run again from the top. `rolls` are the kept ones and then the new.
 */
export async function withDice<T>(
  run: (dice: Dice) => T,
  kept: readonly Roll[] = [],
  allowInteractive = true,
): Promise<{ result: T; rolls: Roll[] }> {
  const rolls = [...kept];
  for (;;) {
    try {
      return { result: run(keptDice(rolls)), rolls };
    } catch (missing) {
      if (!(missing instanceof MissingDice)) throw missing;
      const options = { slot: missing.slot } as Roll.Options;
      const roll = missing.test ? TestRoll.for(missing.test, options) : new Roll(missing.formula, {}, options);
      await roll.evaluate({ allowInteractive });
      rolls.push(roll);
    }
  }
}

/** Runs rules on the dice that have fallen. Gives nothing if they need more. */
export function withKeptDice<T>(run: (dice: Dice) => T, kept: readonly Roll[]): T | undefined {
  try {
    return run(keptDice(kept));
  } catch (missing) {
    if (missing instanceof MissingDice) return undefined;
    throw missing;
  }
}
