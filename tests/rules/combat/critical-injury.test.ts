import { describe, expect, test } from "vitest";
import { ability } from "../../../src/rules/characters/abilities.ts";
import { character, monster, play } from "../kit.ts";

const hurt = (target, formula, healing = false) => play("damage", { targets: [target], choices: { formula, healing } });
const follows = ({ followUps }, id = "hero") => followUps[id].map(({ action }) => action);
const keys = ({ after }) => after.hero.conditions.map(({ key }) => key);

describe("D26: falling", () => {
  test("exactly 0 is a critical injury, and below is death", async () => {
    expect(follows(await hurt(character(), "9"))).toEqual([]);
    expect(follows(await hurt(character(), "10"))).toEqual(["injury"]);
    expect((await hurt(character(), "11")).after.hero).toMatchObject({ dead: true, counts: { hp: -1 } });
  });

  test("any damage while down kills", async () =>
    expect(follows(await hurt(character({ hp: 0 }), "1"))).toEqual(["death"]));

  test("D33: a monster dies at 0", async () => {
    const slain = await hurt(monster(), "10");
    expect([slain.after.foe.dead, follows(slain, "foe")]).toEqual([true, []]);
  });

  test("healing does not raise the dead", async () => {
    expect((await hurt(character({ hp: -1, dead: true }), "5", true)).after.hero).toMatchObject({
      dead: true,
      counts: { hp: -1 },
    });
  });

  test("X1: a living character under 0 HP heals from 0", async () => {
    expect((await hurt(character({ hp: -6 }), "2", true)).after.hero.counts.hp).toBe(2);
  });
});

describe("a critical injury", () => {
  const injury = (face, choices = {}, dice = {}) =>
    play("injury", {
      actor: character({ hp: 0, dex: 1 }),
      choices,
      dice: { injury: [face], rounds: [3], ...dice },
      now: 60,
    });

  test("kills on 1 to 5, and bleeds on 6 to 10", async () => {
    for (const face of [1, 5]) expect((await injury(face)).after.hero.dead).toBe(true);
    for (const face of [6, 10]) expect(keys(await injury(face))).toEqual(["bleedingOut"]);
  });

  test("mangles as the GM chooses on 11 to 15", async () => {
    expect(keys(await injury(11))).toEqual(["mangled"]);
    expect(ability((await injury(15, { "main:mangling": "lostHand" })).after.hero, "dex")).toBe(-1);
    expect(ability((await injury(15, { "main:mangling": "headWound" })).after.hero, "int")).toBe(-2);
  });

  test("concusses and scars on 16 to 19", async () => {
    for (const face of [16, 19]) expect(keys(await injury(face))).toEqual(["concussed", "scarred"]);
  });

  test("D6: 19 and a Luck die of 6 reads as 20, and wakes them at 1 HP after d4 rounds", async () => {
    const { after } = await injury(19, { "main:luck": 1 }, { luck1: [6] });
    const [condition] = after.hero.conditions;
    expect(condition).toMatchObject({ key: "waking", until: 78 });
    expect((await play("wake", { actor: after.hero, condition })).after.hero).toMatchObject({
      counts: { hp: 1 },
      conditions: [],
    });
  });
});

describe("bleeding out", () => {
  const bleeder = character({ hp: 0, wis: 1, conditions: ["bleedingOut"] });

  test("is WIS 15 or death", async () => {
    expect((await play("bleed", { actor: bleeder, dice: { test: [14] } })).after.hero.dead).toBe(false);
    expect((await play("bleed", { actor: bleeder, dice: { test: [13] } })).after.hero.dead).toBe(true);
  });

  test("ends with an ally's INT 15", async () => {
    const help = (face) =>
      play("stabilise", { actor: character({ id: "ally", int: 2 }), targets: [bleeder], dice: { test: [face] } });
    expect([keys(await help(13)), keys(await help(12))]).toEqual([[], ["bleedingOut"]]);
  });

  test("ends with healing, which restores 1 HP", async () => {
    expect((await hurt(bleeder, "6", true)).after.hero).toMatchObject({ counts: { hp: 1 }, conditions: [] });
  });
});

test("D28: the tenth stress point and each after it is CON 20 or death", async () => {
  const stressed = (stress) => play("miscast", { actor: character({ stress }), dice: { band: [1], entry: [1] } });
  expect([follows(await stressed(8)), follows(await stressed(9)), follows(await stressed(10))]).toEqual([
    [],
    ["heartAttack"],
    ["heartAttack"],
  ]);
  const attack = async (face) =>
    (await play("heartAttack", { actor: character({ con: 2, stress: 10 }), dice: { test: [face] } })).after.hero;
  expect(await attack(18)).toMatchObject({ dead: false, counts: { stress: 10 } });
  expect((await attack(17)).dead).toBe(true);
});
