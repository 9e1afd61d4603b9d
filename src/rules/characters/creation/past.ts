import { roll, type Dice } from "../../engine/dice.ts";
import { lookUp } from "../../engine/roll-table.ts";
import { drawOne, drawSome } from "./draw.ts";
import { TABLES } from "./tables.ts";

export const QUESTIONS = TABLES.question.rows.map(({ key }) => key);

export interface Question {
  key: string;
  /** The dependents or the debt that it names. */
  figure?: number;
}

/** Keys into the tables, and a name. */
export interface Past {
  standing: string;
  trade: string;
  condition: string;
  location: string;
  questions: Question[];
  name: string;
}

/** What each pip of a d6 is worth in the two questions that have a figure. */
const FIGURES: Record<string, number> = { poverty: 1, debt: 100 };

export const asked = (dice: Dice, key: string): Question =>
  FIGURES[key] ? { key, figure: roll(dice, key, 1, 6) * FIGURES[key] } : { key };

/** Rolls whatever is not `given`. `names` has a list for each row of their table. */
export function rollPast(dice: Dice, names: readonly string[][], given: Partial<Past> = {}): Past {
  const standing =
    TABLES.standing.rows.find(({ trades }) => trades.includes(given.trade!)) ??
    lookUp(TABLES.standing, roll(dice, "standing", 2, 6));
  const chosen = given.questions ?? [];
  const open = QUESTIONS.filter((key) => !chosen.some((question) => question.key === key));
  return {
    standing: standing.key,
    trade: given.trade || drawOne(dice, "trade", standing.trades),
    condition: given.condition || drawOne(dice, "condition", TABLES.birthCondition.rows).key,
    location: given.location || drawOne(dice, "location", TABLES.birthLocation.rows).key,
    questions: [
      ...chosen.map((question) => (question.figure ? question : asked(dice, question.key))),
      ...drawSome(dice, "question", open, 2 - chosen.length).map((key) => asked(dice, key)),
    ],
    name: given.name || drawOne(dice, "name", drawOne(dice, "names", names)),
  };
}
