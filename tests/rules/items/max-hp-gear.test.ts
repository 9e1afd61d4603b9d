import { expect, test } from "vitest";
import { character, goods, play } from "../kit.ts";

/** Hands a ring that changes maximum HP from someone whose own maximum is 8 to a friend at 8 of 8. */
async function handOver(by, hp) {
  const traits = [{ name: "", when: "always", results: [{ do: "modifier", what: "maxHp", by }] }];
  const ring = goods("ring", { traits, equipped: 1 });
  const actor = character({ hp, maxHp: 8, gear: [ring] });
  const { after } = await play("give", { actor, item: ring, targets: [character({ id: "ally", hp: 8, maxHp: 8 })] });
  return [after.hero.counts.hp, after.ally.counts.hp];
}

test("whoever gives away a ring of +5 maximum HP falls to their own maximum, and no lower", async () => {
  expect(await handOver(5, 13)).toEqual([8, 8]);
  expect(await handOver(5, 6)).toEqual([6, 8]);
});

test("whoever is handed a ring of -5 maximum HP falls to the new maximum", async () => {
  expect(await handOver(-5, 3)).toEqual([3, 3]);
});
