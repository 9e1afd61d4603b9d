import { describe, expect, test } from "vitest";
import { attacksPerRound, maxHp } from "../../../src/rules/characters/abilities.ts";
import { compareTurns, steps } from "../../../src/rules/combat/initiative.ts";
import { usualAttack, usualSave } from "../../../src/rules/combat/monster.ts";
import { defense } from "../../../src/rules/sets/deathbringer/figures.ts";
import { armor, character, goods, monster, play, weapon } from "../kit.ts";

const hero = (given = {}) => character({ type: "cleric", ...given });
const strike = (actor, dice, { item = weapon(), targets = [monster({ hp: 30 })], ...rest } = {}) =>
  play("attack", { actor: { ...actor, gear: [...actor.gear, item] }, item, targets, dice, ...rest });
const dealt = ({ after }) => 30 - after.foe.counts.hp;

describe("an attack", () => {
  test("D5: must reach DEF, and a Fighter hits the text's TN 15 orc on a 10", async () => {
    const targets = [monster({ hp: 30, defense: 15 })];
    expect(dealt(await strike(character(), { test: [10], damage: [4] }, { targets }))).toBe(4);
    expect(dealt(await strike(character(), { test: [9] }, { targets }))).toBe(0);
    expect(dealt(await strike(hero(), { test: [14] }, { targets }))).toBe(0);
  });

  test("D25: STR adds to melee and thrown damage, and DEX aims what flies", async () => {
    const actor = hero({ str: 2, dex: 3 });
    expect(dealt(await strike(actor, { test: [10], damage: [4] }))).toBe(6);
    expect(dealt(await strike(actor, { test: [9] }))).toBe(0);
    expect(dealt(await strike(actor, { test: [9], damage: [4] }, { item: weapon({ range: "missile" }) }))).toBe(4);
    const thrown = { item: weapon({ range: "thrown" }), choices: { thrown: true } };
    expect(dealt(await strike(actor, { test: [9], damage: [4] }, thrown))).toBe(6);
  });

  test("D25: a hit deals at least 1, and flat damage works", async () => {
    expect(
      dealt(await strike(hero({ str: -3 }), { test: [19], damage: [1] }, { item: weapon({ damage: "1d4" }) })),
    ).toBe(1);
    expect(dealt(await strike(hero(), { test: [19] }, { item: weapon({ damage: "1" }) }))).toBe(1);
    expect(dealt(await strike(hero(), { test: [19], damage: [3, 4] }, { item: weapon({ damage: "2d6-1" }) }))).toBe(6);
    expect((await strike(hero(), {}, { item: weapon({ damage: "special" }) })).refusal.key).toBe("refuse.formula");
  });

  test("a critical adds one d12, a monster's too", async () => {
    const critical = await strike(
      hero({ str: 1 }),
      { test: [20], damage: [5], critical: [11], luckDamage1: [2] },
      { choices: { "0:luckDamage": 1 } },
    );
    expect([dealt(critical), critical.row.tone]).toEqual([19, "critical"]);
    const bitten = await strike(monster(), { test: [20], damage: [1], critical: [3] }, { targets: [hero()] });
    expect(bitten.after.hero.counts.hp).toBe(6);
  });

  test.each([
    [1, "recovered"],
    [10, "recovered"],
    [11, "dropped"],
    [15, "dropped"],
    [16, "stuck"],
    [19, "stuck"],
    [20, "broken"],
  ])("a fumble of %i is %s", async (face, key) => {
    const { row, after } = await strike(hero(), { test: [1], fumble: [face], feet: [2] });
    expect(row.lines.map((line) => line.key)).toContain(`fumble.${key}.melee`);
    expect(after.hero.gear[0].broken).toBe(face === 20 ? 1 : 0);
  });

  test("with no target it gives the DEF reached", async () => {
    const { row } = await strike(character({ str: 1 }), { test: [9], damage: [3] }, { targets: [] });
    expect(row.verdict).toEqual({ key: "verdict.reachFor", values: { reach: 15, amount: 4 } });
    expect(row.effects).toEqual([]);
  });

  test("a dead foe that is still targeted is not struck again", async () => {
    const { row } = await strike(hero(), { test: [15], damage: [3] }, { targets: [monster({ hp: 0, dead: true })] });
    expect([row.target, row.effects]).toEqual([undefined, []]);
  });

  test("the GM's TN, halving, doubling and typed damage use the same dice", async () => {
    const ruled = async (choices) => dealt(await strike(hero(), { test: [12], damage: [5] }, { choices }));
    expect(await ruled({ "0:tn": 13 })).toBe(0);
    expect(await ruled({ "0:tn": 17, "0:skilled": true })).toBe(5);
    expect(await ruled({ "0:scale": 0.5 })).toBe(2);
    expect(await ruled({ "0:scale": 2 })).toBe(10);
    expect(await ruled({ "0:amount": 7 })).toBe(7);
  });

  test("a crossbow uses a bolt, hit or miss, and must then be reloaded", async () => {
    const item = weapon({ range: "missile", ammunition: "bolts", reloads: true });
    const { after } = await strike(hero({ gear: [goods("bolts", { quantity: 10 })] }), { test: [2] }, { item });
    const [bolts, crossbow] = after.hero.gear;
    expect([bolts.quantity, crossbow.unloaded]).toEqual([9, 1]);
    expect((await play("attack", { actor: after.hero, item: crossbow })).refusal.key).toBe("refuse.unloaded");
    expect((await play("reload", { actor: after.hero, item: crossbow })).after.hero.gear[1].unloaded).toBe(0);
    expect((await strike(hero(), {}, { item })).refusal.key).toBe("refuse.ammunition");
  });

  test("D12: a Fighter has d4 fists and more attacks at 5 and 10", async () => {
    const fist = { item: weapon({ damage: "1d2", unarmed: true }) };
    expect(dealt(await strike(character(), { test: [15], damage: [4] }, fist))).toBe(4);
    await expect(strike(hero(), { test: [15], damage: [4] }, fist)).rejects.toThrow("1d2");
    expect([1, 4, 5, 9, 10, 15].map((level) => attacksPerRound(character({ level })))).toEqual([1, 1, 2, 2, 3, 3]);
    expect(attacksPerRound(hero({ level: 10 }))).toBe(1);
  });

  test("D13: a Specialist's chosen weapon has advantage, and two extra dice at level 5", async () => {
    const given = { item: weapon({ chosen: true }), choices: { expert: true } };
    const dice = { test: [2, 12], damage: [3], expert: [8, 1] };
    expect(dealt(await strike(character({ type: "specialist", level: 5 }), dice, given))).toBe(12);
  });

  test("D31: the fallen act only on tied initiative", async () => {
    const slain = monster({ dead: true, hp: 0 });
    expect((await strike(slain, {}, { targets: [hero()] })).refusal.key).toBe("refuse.dead");
    const tied = await strike(slain, { test: [15], damage: [3] }, { targets: [hero()], stillActs: true });
    expect(tied.after.hero.counts.hp).toBe(7);
  });
});

describe("answering a blow", () => {
  const struck = (target, choices, dice = {}) =>
    strike(monster(), { test: [19], damage: [4], ...dice }, { targets: [target], choices });

  test("D25: Luck absorbs down to 0", async () => {
    const { after } = await struck(hero(), { "0:target-absorb": 1 }, { "target-absorb1": [6] });
    expect(after.hero.counts).toMatchObject({ hp: 10, luck: 0 });
  });

  test("D12: only a Fighter can sacrifice a shield, which is destroyed", async () => {
    const gear = [armor({ slot: "shield" })];
    const { after } = await struck(character({ gear }), { "0:target-shield": true });
    expect([after.hero.counts.hp, after.hero.gear[0].broken, defense(after.hero)]).toEqual([10, 1, 10]);
    expect((await struck(hero({ gear }), { "0:target-shield": true })).after.hero.counts.hp).toBe(6);
  });

  test("D28: more than half of maximum HP offers the GM a stress point", async () => {
    expect((await struck(hero({ maxHp: 7, hp: 7 }), { "0:stress": true })).after.hero.counts.stress).toBe(1);
    expect((await struck(hero({ maxHp: 8, hp: 8 }), { "0:stress": true })).after.hero.counts.stress).toBe(0);
  });
});

test("D10: one armor, helm and shield count, in any order", () => {
  const gear = [
    armor({ defense: 2 }),
    armor({ slot: "helm" }),
    armor({ slot: "shield" }),
    armor({ slot: "shield", id: "spare" }),
  ];
  expect(defense(character({ gear }))).toBe(14);
  expect(defense(character({ gear: gear.toReversed(), dex: -1 }))).toBe(13);
  expect(defense(character({ gear, conditions: ["raging", "lostEye"] }))).toBe(10);
});

test("D9: a character's maximum HP stops at 20, and a monster's does not", () => {
  expect([maxHp(character({ maxHp: 19, bonus: { maxHp: 3 } })), maxHp(monster({ maxHp: 60 }))]).toEqual([20, 60]);
});

test("D33: a monster's bonuses follow its Hit Dice", () => {
  expect([0.5, 3, 12].map(usualAttack)).toEqual([0, 3, 10]);
  expect([1, 5, 12].map(usualSave)).toEqual([0, 2, 5]);
});

describe("initiative", () => {
  const order = (party, foes, round) =>
    ["party", "foes", "party", "foes"]
      .map((side) => ({ side, initiative: side === "party" ? party : foes }))
      .sort((a, b) => compareTurns(a, b, round));
  const bySides = { bySides: true };

  test("the higher side goes first, as one step", () => {
    expect(order(2, 5, bySides).map(({ side }) => side)).toEqual(["foes", "foes", "party", "party"]);
    expect(steps(order(2, 5, bySides), bySides)).toEqual([0, 2]);
  });

  test("D31: tied sides each end their own turn", () => expect(steps(order(3, 3, bySides), bySides)).toEqual([0, 2]));

  test("ambushers go first without a roll, and with fixed places have the round to themselves", () => {
    const ambush = { bySides: true, ambush: "foes" };
    expect(order(null, null, ambush)[0].side).toBe("foes");
    expect(steps(order(null, null, ambush), ambush)).toEqual([0, 2]);
    const fixed = { bySides: false, ambush: "foes" };
    expect(steps(order(3, 0, fixed), fixed)).toEqual([0, 1]);
  });
});
