import { roll, type Dice } from "../../engine/dice.ts";

export const drawOne = <T>(dice: Dice, name: string, from: readonly T[]): T =>
  from[from.length > 1 ? roll(dice, name, 1, from.length) - 1 : 0]!;

/** Different ones, as far as there are enough. */
export function drawSome<T>(dice: Dice, name: string, from: readonly T[], count: number): T[] {
  const drawn: T[] = [];
  for (let left = from; drawn.length < count && left.length; left = left.filter((one) => one !== drawn.at(-1)))
    drawn.push(drawOne(dice, name + drawn.length, left));
  return drawn;
}
