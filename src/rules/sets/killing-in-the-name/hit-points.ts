import { roll, type Dice } from "../../engine/dice.ts";

/** Hit Dice with advantage: the whole pool twice, of which the better counts (K10). */
export const rollPools = (dice: Dice, level: number, sides: number): [number, number] => [
  roll(dice, "hp", level, sides),
  roll(dice, "hpAgain", level, sides),
];
