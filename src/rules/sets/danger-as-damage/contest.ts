import { chosenFlag, type Draft } from "../../engine/action.ts";
import { chanceOfFace, TN_STEP } from "../../d20/d20.ts";
import { roll, rollTerm } from "../../engine/dice.ts";
import type { Choices } from "../../ledger/effect.ts";
import { spendLuck } from "../../d20/luck.ts";
import { total, type Term } from "../../engine/outcome.ts";
import { bonusTerms, advantageOf, rollD20, type Tester } from "../../d20/tn-test.ts";

/** One side of a contest before it rolls. A DC is a side with no one in it, and only `terms`. */
export interface Stance {
  from?: Tester;
  advantage: number;
  terms: Term[];
  /** The sides of the weapon's or shield's die, or 0. */
  die: number;
}

export interface Rolled {
  natural: number;
  isCritical?: boolean;
  isFumble?: boolean;
  faces?: readonly number[];
  sum: Term[];
}

/** `lead` goes ahead of the tester's own terms. Skill is worth 5 (G6). */
export function stanceOf(from: Tester, choices: Choices, lead: Term[] = [], die = 0): Stance {
  const terms = [...lead, ...bonusTerms(from, choices)];
  if (chosenFlag(choices, "skilled", from.skilled)) terms.push(["skill", TN_STEP]);
  return { from, advantage: advantageOf(from, choices), terms, die };
}

export const fixedStance = (terms: Term[]): Stance => ({ advantage: 0, terms, die: 0 });

export function rollStance(draft: Draft, { from, advantage, terms, die }: Stance, name: string): Rolled {
  if (!from) return { natural: 0, sum: [...terms] };
  const { d20, faces } = rollD20(draft, from, { advantage, bonus: total(terms), tn: null }, name);
  const { natural, isCritical, isFumble } = d20;
  const sum: Term[] = [["d20", natural], ...terms];
  if (die) sum.push(rollTerm(draft.dice, `${name}Die`, 1, die));
  return { natural, isCritical, isFumble, faces, sum };
}

export function addLuck(draft: Draft, { from }: Stance, { sum }: Rolled): void {
  const luck = from ? spendLuck(draft, from, "luck") : 0;
  if (luck) sum.push(["luck", luck]);
}

/** Each side adds a d4 until the totals differ (G1). */
function breakTie({ dice }: Draft, one: Rolled, other: Rolled, name: string): void {
  for (let tie = 1; total(one.sum) === total(other.sum); tie++) {
    one.sum.push(["tie", roll(dice, `${name}${tie}`, 1, 4)]);
    other.sum.push(["tie", roll(dice, `${name}Against${tie}`, 1, 4)]);
  }
}

/** Rolls both sides. The margin is the first side's lead, and is never 0. */
export function contest(draft: Draft, first: Stance, second: Stance, name: string) {
  const one = rollStance(draft, first, name);
  const other = rollStance(draft, second, "guard");
  // Luck is spent on the result as it was seen, so a tie's dice stay (D6).
  breakTie(draft, one, other, "tie");
  addLuck(draft, first, one);
  addLuck(draft, second, other);
  breakTie(draft, one, other, "luckyTie");
  return { one, other, margin: total(one.sum) - total(other.sum) };
}

/** The chance of each total. */
function spread({ from, advantage, terms, die }: Stance): Map<number, number> {
  const bonus = total(terms);
  if (!from) return new Map([[bonus, 1]]);
  const chances = new Map<number, number>();
  for (let face = 1; face <= 20; face++)
    for (let extra = Math.min(1, die); extra <= die; extra++) {
      const sum = face + bonus + extra;
      chances.set(sum, (chances.get(sum) ?? 0) + chanceOfFace(face, { advantage }) / Math.max(1, die));
    }
  return chances;
}

/** The exact chance that the first side wins. Both roll the same d4 on a tie, so each takes half of them. */
export function chanceOfWinning(first: Stance, second: Stance): number {
  const against = spread(second);
  let sum = 0;
  for (const [mine, chance] of spread(first))
    for (const [theirs, other] of against) if (mine >= theirs) sum += (chance * other) / (mine > theirs ? 1 : 2);
  return sum;
}
