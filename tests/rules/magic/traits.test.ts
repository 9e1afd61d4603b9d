import { describe, expect, test } from "vitest";
import { character, monster, play, spell } from "../kit.ts";

const foes = [monster({ id: "a", hp: 30 }), monster({ id: "b", hp: 30 })];
const trait = (results, more = {}) => ({ name: "Hex", when: "used", whom: "picked", results, ...more });
const cast = (traits, dice, rest = {}) =>
  play("cast", {
    actor: character({ type: "magicUser", level: 2, hp: 6 }),
    item: spell({ traits }),
    targets: foes,
    dice: { "main:test": [12], ...dice },
    ...rest,
  });
const hp = ({ after }) => ["hero", "a", "b"].map((id) => after[id].counts.hp);

describe("a spell's traits", () => {
  test("with dice of their own roll them once, and deal all of it to each target", async () => {
    const traits = [trait([{ do: "damage", amount: "1d8+1" }])];
    expect(hp(await cast(traits, { amount0: [4] }))).toEqual([5, 25, 25]);
    expect(hp(await cast(traits, { "main:test": [20], amount0: [4] }))).toEqual([5, 20, 20]);
  });

  test("for one target reach only the first, and offer no second", async () => {
    const result = await cast([trait([{ do: "damage" }], { whom: "target" })], { effect: [3, 4] });
    expect(hp(result)).toEqual([4, 23, 30]);
    expect(result.row.offers.filter(({ kind }) => kind === "aim")).toEqual([]);
  });

  test("each have a save of their own", async () => {
    const traits = [
      trait([{ do: "damage" }], { save: { ability: "dex", tn: 15, half: true } }),
      trait([{ do: "condition", condition: "burning" }], { save: { ability: "con", tn: 10 } }),
    ];
    const saves = { "0:save": [15], "0/trait1:save": [9], "1:save": [14], "1/trait1:save": [10] };
    const result = await cast(traits, { effect: [4, 4], ...saves });
    expect(hp(result)).toEqual([4, 28, 26]);
    expect([result.after.a.conditions.length, result.after.b.conditions.length]).toEqual([1, 0]);
  });

  test("last twice as long on a natural 20, and a caster's own ignore whoever is targeted", async () => {
    const traits = [trait([{ do: "condition", lasts: "10", unit: "minutes" }], { whom: "bearer" })];
    const { after, rows } = await cast(traits, { "main:test": [20] });
    expect(after.hero.conditions).toMatchObject([{ name: "Hex", until: 1200 }]);
    expect(rows.map(({ target }) => target?.id)).toEqual([undefined, "hero"]);
  });

  test("do nothing when the casting fails", async () => {
    const { rows } = await cast([trait([{ do: "death" }])], { "main:test": [9] });
    expect(rows.flatMap(({ effects }) => effects.map(({ kind }) => kind))).toEqual(["toll"]);
  });
});
