import { diceFor, passes } from "../rules/d20/d20.ts";
import type { Test } from "../rules/engine/dice.ts";
import { signed } from "../rules/engine/formula.ts";

/** A d20 test. Its terms are in its options, which a chat message saves. */
export class TestRoll extends Roll {
  static for(test: Test, options: object = {}): TestRoll {
    const dice = diceFor(test.level);
    const keep = dice === 1 ? "" : test.level > 0 !== Boolean(test.under) ? "kh" : "kl";
    return new TestRoll(`${dice}d20${keep}${test.bonus ? signed(test.bonus) : ""}`, {}, {
      ...options,
      test,
    } as Roll.Options);
  }

  get test(): Test {
    return (this.options as { test: Test }).test;
  }

  get natural(): number | undefined {
    return this.dice[0]?.results.find(({ active }) => active)?.result;
  }

  /** As first rolled, before Luck and rulings. Null with no TN. */
  get passed(): boolean | null {
    return this.natural === undefined ? null : passes(this.test, this.natural);
  }
}
