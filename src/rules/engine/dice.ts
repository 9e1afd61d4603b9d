import type { Formula } from "./formula.ts";
import type { Term } from "./outcome.ts";

/** A d20 test as it stood when first rolled. */
export interface Test {
  /** −1 keeps the lower of two dice, 1 the higher of two, 2 the highest of three (D4). */
  level: number;
  bonus: number;
  tn: number | null;
  skilled?: boolean;
  /** Low is good (K1). */
  under?: boolean;
}

/** The same name, count and sides on the same card always give the same faces. */
export type Dice = (name: string, count: number, sides: number, test?: Test) => readonly number[];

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
