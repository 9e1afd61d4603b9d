import type { Formula } from "./formula.ts";
import type { Term } from "./outcome.ts";

/** A d20 test as it stood when first rolled. */
export interface Test {
  /** −1 keeps the lower of two dice, 1 the higher of two, 2 the highest of three (D4). */
  advantage: number;
  bonus: number;
  tn: number | null;
  skilled?: boolean;
  /** Low is good (K1). */
  under?: boolean;
}

/** What the kept die of a test says. A `TestRoll` answers this at the table, and `KeptDie` where there is no Foundry. */
export interface D20 {
  readonly natural: number;
  readonly isCritical: boolean;
  readonly isFumble: boolean;
  /** Takes the test as it now stands, since the GM may change it after the roll. Null with no TN to judge by. */
  succeeds(test: Test, luck?: number): boolean | null;
}

/** Faces as they fell. Those of a test come with its roll, where there is one. */
export type Faces = readonly number[] & { roll?: D20 };

/** The same name, count and sides on the same card always give the same faces. */
export type Dice = (name: string, count: number, sides: number, test?: Test) => Faces;

export function roll(dice: Dice, name: string, count: number, sides: number): number {
  let sum = 0;
  if (count > 0) for (const face of dice(name, count, sides)) sum += face;
  return sum;
}

export const rollTerm = (dice: Dice, name: string, count: number, sides: number): Term => [
  `${count}d${sides}`,
  roll(dice, name, count, sides),
];

export function rollFormula(dice: Dice, name: string, formula: Formula): Term[] {
  const sum = formula.dice.map(([count, sides], index): Term => {
    const [label, value] = rollTerm(dice, index ? name + index : name, Math.abs(count), sides);
    return [label, Math.sign(count) * value];
  });
  if (formula.flat || !sum.length) sum.push(["", formula.flat]);
  return sum;
}
