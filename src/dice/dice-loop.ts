import type { D20, Dice, Test } from "../rules/engine/dice.ts";
import { TestRoll } from "./test-roll.ts";

/** Carries the roll, not yet evaluated, that the rules have asked for. */
class MissingDice extends Error {
  constructor(readonly roll: Roll) {
    super();
  }
}

/** Which of a card's dice these are, such as "main:test 1d20". Format 1 called it `slot`. */
export function nameOf(roll: Roll): string | undefined {
  const { name, slot } = roll.options as { name?: string; slot?: string };
  return name ?? slot;
}

const facesOf = ({ dice }: Roll) => dice[0]!.results.map(({ result }) => result);

const newRoll = (formula: string, name: string, test?: Test): Roll =>
  test ? CONFIG.Dice.TestRoll.for(test, { name }) : new Roll(formula, {}, { name } as Roll.Options);

/** A roll answers for a test while both keep the same die. A change of target can give or take advantage. */
const answersFor = (roll: Roll, test: Test): boolean =>
  roll instanceof TestRoll && roll.advantage === test.advantage && roll.test.under === Boolean(test.under);

/**
 * Answers from rolls already made, and throws at dice that are not among them. A roll that now needs more dice, or
 * fewer, keeps those that have fallen.
 */
export function keptDice(rolls: readonly Roll[]): Dice {
  const dice: Dice = (name, count, sides, test) => {
    const formula = `${count}d${sides}`;
    const fullName = `${name} ${formula}`;
    const named = rolls.filter((roll) => nameOf(roll)?.startsWith(`${name} `) && roll.dice[0]?.faces === sides);
    const kept = named.find((roll) => nameOf(roll) === fullName) ?? named[0];
    if (!kept) throw new MissingDice(newRoll(formula, fullName, test));
    const faces = facesOf(kept).slice(0, count);
    if (test && answersFor(kept, test)) return Object.assign(faces, { roll: kept as TestRoll as D20 });
    return faces.length < count ? [...faces, ...dice(`${name}+`, count - faces.length, sides)] : faces;
  };
  return dice;
}

/** Runs rules on the dice that have fallen. Gives their result, or else the next roll that they need. */
export function runOn<T>(
  run: (dice: Dice) => T,
  kept: readonly Roll[],
): { result: T; needed?: undefined } | { result?: undefined; needed: Roll } {
  try {
    return { result: run(keptDice(kept)) };
  } catch (missing) {
    if (missing instanceof MissingDice) return { needed: missing.roll };
    throw missing;
  }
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
    const { result, needed } = runOn(run, rolls);
    if (!needed) return { result, rolls };
    await needed.evaluate({ allowInteractive });
    rolls.push(needed);
  }
}

/** A tie that is rolled again would never end if every die showed one face, so after this many they take turns. */
const MOST_ALIKE = 8;
const MOST_SUPPOSED = 1000;

/** Runs rules on the dice that have fallen, and supposes this face for any others. Gives nothing if they never end. */
export function withSupposedDice<T>(
  run: (dice: Dice) => T,
  kept: readonly Roll[],
  face: (sides: number) => number,
): T | undefined {
  let supposed = 0;
  const supposing =
    (fallen: Dice): Dice =>
    (name, count, sides, test) => {
      try {
        return fallen(name, count, sides, test);
      } catch (missing) {
        if (!(missing instanceof MissingDice) || ++supposed > MOST_SUPPOSED) throw missing;
        const isTurnedOver = supposed > MOST_ALIKE && supposed % 2 === 0;
        return Array<number>(count).fill(isTurnedOver ? sides + 1 - face(sides) : face(sides));
      }
    };
  return runOn((fallen) => run(supposing(fallen)), kept).result;
}
