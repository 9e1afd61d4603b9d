import type { Test } from "../engine/dice.ts";

export const NAMED_TNS = [5, 10, 15, 20] as const;
export const TN_STEP = 5;

export const diceFor = (level: number): number => 1 + Math.abs(level);

export function keptDie(faces: readonly number[], { level, under }: Pick<Test, "level" | "under">): number {
  if (faces.length === 1) return faces[0]!;
  return level > 0 !== Boolean(under) ? Math.max(...faces) : Math.min(...faces);
}

/** Luck moves the total but never the natural roll (D3, D6). Null if there is no TN to judge by. */
export function passes({ bonus, tn, skilled, under }: Test, natural: number, luck = 0): boolean | null {
  if (natural === 20) return !under;
  if (natural === 1) return Boolean(under);
  if (tn === null) return null;
  const help = luck + (skilled ? TN_STEP : 0);
  return under ? natural + bonus - help <= tn : natural + bonus + help >= tn;
}

/** The highest named TN that a total meets, or 0 (D1). */
export const reached = (total: number): number => NAMED_TNS.findLast((tn) => total >= tn) ?? 0;

/** The chance that the kept die shows this face. */
export function chanceOfFace(face: number, { level, under }: Pick<Test, "level" | "under">): number {
  const dice = diceFor(level);
  const rank = level > 0 !== Boolean(under) ? face : 21 - face;
  return (rank ** dice - (rank - 1) ** dice) / 20 ** dice;
}

export function chance(test: Test): number {
  let sum = 0;
  for (let face = 1; face <= 20; face++) if (passes(test, face)) sum += chanceOfFace(face, test);
  return sum;
}
