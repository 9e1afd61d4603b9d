import type { D20, Test } from "../engine/dice.ts";
import type { Line } from "../engine/outcome.ts";

export const NAMED_TNS = [5, 10, 15, 20] as const;
export const TN_STEP = 5;

/** The names for an advantage of −1 to 2. */
export const ADVANTAGES = ["disadvantage", "normal", "advantage", "triple"] as const;

type Keeping = Pick<Test, "advantage" | "under">;

export const diceFor = (advantage: number): number => 1 + Math.abs(advantage);

export const keepsHighest = ({ advantage, under }: Keeping): boolean => advantage > 0 !== Boolean(under);

/** A critical always succeeds and a fumble always fails. Luck moves the total but never the natural roll (D3, D6). */
export function passes({ bonus, tn, skilled, under }: Test, die: D20, luck = 0): boolean | null {
  if (die.isCritical || die.isFumble) return die.isCritical;
  if (tn === null) return null;
  const help = luck + (skilled ? TN_STEP : 0);
  return under ? die.natural + bonus - help <= tn : die.natural + bonus + help >= tn;
}

/** The one die that counts. A natural 20 is a critical and a 1 a fumble, or the reverse where low is good (K1). */
export class KeptDie implements D20 {
  readonly natural: number;
  readonly isCritical: boolean;
  readonly isFumble: boolean;

  constructor(faces: readonly number[], test: Keeping) {
    this.natural = faces.length === 1 ? faces[0]! : keepsHighest(test) ? Math.max(...faces) : Math.min(...faces);
    this.isCritical = this.natural === (test.under ? 1 : 20);
    this.isFumble = this.natural === (test.under ? 20 : 1);
  }

  succeeds(test: Test, luck = 0): boolean | null {
    return passes(test, this, luck);
  }
}

/** How a test came out. */
export interface Result {
  natural: number;
  isCritical?: boolean;
  isFumble?: boolean;
  /** The TN that it would have met, skill counted. */
  reach: number;
  /** Null with no TN. */
  passed: boolean | null;
}

/** The highest named TN that a total meets, or 0 (D1). */
export const reached = (total: number): number => NAMED_TNS.findLast((tn) => total >= tn) ?? 0;

export function verdictOn({ isCritical, isFumble, reach, passed }: Result): Line {
  const tn = reached(reach);
  if (passed === null) return { key: tn ? "verdict.reached" : "verdict.reachedNothing", values: { tn } };
  if (isCritical) return { key: "verdict.criticalSuccess" };
  if (isFumble) return { key: "verdict.criticalFailure" };
  return { key: passed ? "verdict.success" : "verdict.failure" };
}

/** The chance that the kept die shows this face. */
export function chanceOfFace(face: number, test: Keeping): number {
  const dice = diceFor(test.advantage);
  const rank = keepsHighest(test) ? face : 21 - face;
  return (rank ** dice - (rank - 1) ** dice) / 20 ** dice;
}

export function chance(test: Test): number {
  let sum = 0;
  for (let face = 1; face <= 20; face++) if (new KeptDie([face], test).succeeds(test)) sum += chanceOfFace(face, test);
  return sum;
}
