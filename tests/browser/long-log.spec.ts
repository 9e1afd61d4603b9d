import { workByLogLength } from "../../tools/bench/long-log.ts";
import { expect, test } from "./table.ts";

test("an attack and a change of HP do the same work with 2,000 cards as with 10", async ({ browser, generation }) => {
  test.skip(generation !== 13, "The version cannot matter.");
  const { short, long } = await workByLogLength(browser);
  expect(short.calls).toBeGreaterThan(0);
  expect(long).toEqual(short);
  // The card, the foe's HP and the hero's.
  expect(long).toMatchObject({ walks: 0, redraws: 0, writes: 3 });
});
