export interface Formula {
  /** Count and sides. A negative count is subtracted. */
  dice: [number, number][];
  flat: number;
}

/** Whatever people type for a minus sign: "-", "–" or "−". */
export const DASHES = /[\p{Pd}−]/gu;

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const MOST_CHARACTERS = 100;

/** Reads a sum of dice and whole numbers as people type it, such as "2D6 − 1". Blank is nothing; null is unreadable. */
export function parseFormula(text: string): Formula | null {
  if (text.length > MOST_CHARACTERS) return null;
  const clean = text.normalize("NFKC").toLowerCase().replace(DASHES, "-").trim();
  const formula: Formula = { dice: [], flat: 0 };
  // "2d6-1" splits into "2d6" and "-1".
  for (const term of clean ? clean.split(/(?=[+-])/) : []) {
    // "2d6", "+ d4" or "-1"
    const [, sign, count, sides, flat] = /^([+-]?)\s*(?:(\d*)\s*d\s*(\d+)|(\d{1,6}))\s*$/.exec(term) ?? [];
    if (sign === undefined) return null;
    const signed = (digits: string) => Number(sign + digits);
    if (flat) formula.flat += signed(flat);
    else if (Number(count || 1) > MOST_DICE || Number(sides) < 1 || Number(sides) > MOST_SIDES) return null;
    else formula.dice.push([signed(count || "1"), Number(sides)]);
  }
  return formula;
}

export const isBlank = ({ dice, flat }: Formula): boolean => dice.length === 0 && flat === 0;

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

export function formatFormula({ dice, flat }: Formula, bonus = 0): string {
  const terms = dice.map(([count, sides]) => `${signed(count)}d${sides}`).join("");
  // "+1d6+2" becomes "1d6+2".
  return (terms + (flat + bonus || !terms ? signed(flat + bonus) : "")).replace(/^\+/, "");
}
