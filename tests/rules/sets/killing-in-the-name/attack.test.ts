import { describe, expect, test } from "vitest";
import { draft } from "../../../../src/rules/engine/action.ts";
import { gripped } from "../../../../src/rules/sets/killing-in-the-name/weapon.ts";
import { armor, character, weapon } from "../../kit.ts";
import { act, foe, item, keys, offered, rival, rules, swing } from "./arsenal.ts";

const verdict = ({ row }) => row.verdict.key;
const HIT = "verdict.hitFor";
const GRAZE = "killing.missFor";

describe("rolling to hit", () => {
  test("K1: d20 + AC at or under 10 + STR, and equal counts", async () => {
    const at = foe({ defense: 14 });
    expect(await swing("sword", { test: [8], damage: [3] }, { at })).toMatchObject({ dealt: 5 });
    expect(verdict(await swing("sword", { test: [9], damage: [3] }, { at }))).toBe("verdict.miss");
  });

  test("K1: shooting and throwing use DEX", async () => {
    for (const [slug, choices] of [
      ["bow", {}],
      ["dagger", { thrown: true }],
    ]) {
      expect(verdict(await swing(slug, { test: [11], damage: [4] }, { choices }))).toBe(HIT);
      expect(verdict(await swing(slug, { test: [12], damage: [4] }, { choices }))).toBe(GRAZE);
    }
  });

  test("K2: advantage keeps the lower die, and disadvantage the higher", async () => {
    const dice = { test: [18, 5], damage: [4] };
    expect(verdict(await swing("sword", dice, { choices: { advantage: "advantage" } }))).toBe(HIT);
    expect(verdict(await swing("sword", dice, { choices: { advantage: "disadvantage" } }))).toBe(GRAZE);
  });

  test("K2: Luck subtracts, and is spent", async () => {
    const result = await swing("sword", { test: [15], luck1: [3], damage: [4] }, { choices: { "0:luck": 1 } });
    expect(result.dealt).toBe(6);
    expect(offered(result.row, "luckOff")).toBeUndefined();
    const missed = await swing("sword", { test: [15], damage: [4] });
    expect(offered(missed.row, "luckOff")).toMatchObject({ choice: "luck", to: 1 });
    expect(result.after.hero.counts.luck).toBe(0);
  });

  test("K2: a bonus raises the limit; skilled is worth 5, and off even for a Fighter", async () => {
    expect(verdict(await swing("sword", { test: [13], damage: [4] }))).toBe(GRAZE);
    expect(verdict(await swing("sword", { test: [13], damage: [4] }, { gear: { toHit: 1 } }))).toBe(HIT);
    expect(verdict(await swing("sword", { test: [17], damage: [4] }, { choices: { skilled: true } }))).toBe(HIT);
    expect(verdict(await swing("sword", { test: [18], damage: [4] }, { choices: { skilled: true } }))).toBe(GRAZE);
  });

  test("K2: other tests still roll high", async () => {
    const { row } = await act("test", { actor: character(), choices: { tn: 10 }, dice: { test: [15] } });
    expect(row.verdict.key).toBe("verdict.success");
  });

  test("with no target, the card names the highest AC that is hit", async () => {
    const { row } = await act("attack", {
      actor: character({ str: 2 }),
      item: item("sword"),
      dice: { test: [7], damage: [3] },
    });
    expect(row.verdict).toEqual({ key: "killing.beatsFor", values: { beats: 5, amount: 5 } });
  });

  test("X3: only secret lines give away the AC", async () => {
    const { row } = await swing("greataxe", { test: [19], damage: [12] }, { at: foe({ defense: 15 }) });
    const open = JSON.stringify(row.lines.filter((line) => !line.secret));
    expect(open).not.toMatch(/\b5\b/);
  });

  test.each([
    [{}, 14, 8 / 20],
    [{ advantage: "advantage" }, 14, 1 - (12 / 20) ** 2],
    [{ advantage: "disadvantage", skilled: true }, 12, (15 / 20) ** 2],
    [{ advantage: "triple", cover: true }, 13, 1 - (16 / 20) ** 3],
    [{ modifier: -9 }, 18, 1 / 20],
    [{ modifier: 20 }, 10, 19 / 20],
  ])("odds for %j against DEF %i match every way the dice can fall", (choices, defense, byHand) => {
    const attacker = rules.attacker(character({ str: 2 }), item("sword"));
    const defender = rules.defender(foe({ defense }));
    let hits = 0;
    for (let way = 0; way < 8000; way++) {
      const faces = [way % 20, Math.floor(way / 20) % 20, Math.floor(way / 400)].map((face) => face + 1);
      const strike = draft({ choices, dice: (_, count, sides) => (sides === 20 ? faces.slice(0, count) : [1]) });
      rules.strike(strike, attacker, defender);
      hits += Number(strike.row.verdict.key === HIT);
    }
    expect(hits / 8000).toBeCloseTo(byHand, 10);
    expect(rules.odds(attacker, defender, choices)).toBeCloseTo(byHand, 10);
  });
});

describe("misses and criticals", () => {
  test("K3: a miss deals half, rounded down, less body armor but not the shield", async () => {
    const at = rival({ gear: [item("light-armor"), item("heavy-shield")] });
    expect((await swing("greataxe", { test: [19], damage: [9] }, { at })).dealt).toBe(3);
    expect((await swing("greataxe", { test: [19], damage: [1] }, { at })).dealt).toBe(0);
  });

  test("K3: a natural 20 misses for nothing, and the GM picks the mishap", async () => {
    const result = await swing("sword", { test: [20] }, { choices: { modifier: 30 } });
    expect(result.dealt).toBe(0);
    expect(offered(result.row, "blunder")).toMatchObject({ by: "gm", urgent: true });
    expect(offered(result.row, "luckOff")).toBeUndefined();
    const pick = async (blunder) =>
      (await swing("sword", { test: [20] }, { choices: { "0:blunder": blunder } })).after.hero;
    expect(keys(await pick("weaponDropped"))).toEqual(["weaponDropped"]);
    expect((await pick("weaponBroken")).gear[0].broken).toBe(1);
  });

  test("K4: a natural 1 always hits, and doubles the dice but not STR", async () => {
    const result = await swing("sword", { test: [1], damage: [3], critical: [5] }, { choices: { armorClass: 30 } });
    expect(result.dealt).toBe(10);
    expect(offered(result.row, "prize")).toMatchObject({ by: "actor", options: ["doubleDice", "wound"] });
  });

  test("K4: or it inflicts the row equal to the damage, at most 20", async () => {
    const choices = { "0:prize": "wound" };
    const { dealt, followUps } = await swing("sword", { test: [1], damage: [3] }, { choices });
    expect(dealt).toBe(5);
    expect(followUps.foe).toMatchObject([{ action: "criticalWound", choices: { woundRow: 5 } }]);
    const huge = await swing(weapon({ damage: "25" }), { test: [1] }, { choices });
    expect(huge.followUps.foe[0].choices.woundRow).toBe(20);
  });

  test("a foe that the blow kills gets no wound or save", async () => {
    const result = await swing("maul", { test: [1], damage: [9] }, { at: foe({ hp: 4 }), choices: { prize: "wound" } });
    expect(result.after.foe.dead).toBe(true);
    expect(result.followUps.foe).toEqual([]);
  });

  test("X2: a magic weapon's traits go with this set's critical and fumble", async () => {
    const named = async (dice) =>
      (await swing("magic-chainsaw", dice)).rows.flatMap(({ lines }) =>
        lines.flatMap(({ values }) => values?.trait ?? []),
      );
    expect(await named({ test: [1], damage: [1], critical: [1] })).toEqual(["Takes a limb"]);
    expect(await named({ test: [20] })).toEqual(["Kicks back"]);
  });
});

describe("stunts and dual wielding", () => {
  test("a stunt adds its effect to a hit, and gives up the miss", async () => {
    const hit = await swing("sword", { test: [5], damage: [3] }, { choices: { attackStunt: "trip" } });
    expect([hit.dealt, keys(hit.after.foe)]).toEqual([5, ["knockedDown"]]);
    const miss = await swing("sword", { test: [19] }, { choices: { attackStunt: "trip" } });
    expect([miss.dealt, keys(miss.after.foe)]).toEqual([0, []]);
  });

  test("a stunt can sunder a shield", async () => {
    const { after } = await swing(
      "sword",
      { test: [5], damage: [3] },
      { at: rival({ gear: [item("shield")] }), choices: { attackStunt: "sunder" } },
    );
    expect(rules.protection(after.foe).value).toBe(0);
  });

  test("K5: dice step along the ladder and stop at its ends", () => {
    const step = (sides, grip) => gripped({ dice: [[1, sides]], flat: 0 }, ["versatile"], grip).dice[0][1];
    const ladder = [2, 3, 4, 6, 8, 10, 12];
    expect(ladder.map((sides) => step(sides, "dual"))).toEqual([2, 2, 3, 4, 6, 8, 10]);
    expect(ladder.map((sides) => step(sides, "bothHands"))).toEqual([3, 4, 6, 8, 10, 12, 12]);
  });

  test("dual wielding steps down, whiffs, and offers the other hand's weapon", async () => {
    const given = { by: { gear: [item("bow"), item("dagger")] }, choices: { grip: "dual" } };
    const { row } = await swing("sword", { test: [5], damage: [4] }, given);
    expect(row.lines.find(({ key }) => key === "line.damage").sum[0]).toEqual(["1d4", 4]);
    expect(offered(row, "nextAttack")).toMatchObject({ item: "dagger", choices: { nth: 2, grip: "dual" } });
    expect((await swing("sword", { test: [19] }, given)).dealt).toBe(0);
  });

  test("K14: dual wielding adds one attack in all", async () => {
    const next = async (nth) =>
      offered(
        (await swing("sword", { test: [19] }, { by: { level: 5 }, choices: { grip: "dual", nth } })).row,
        "nextAttack",
      );
    expect((await next(2)).values).toEqual({ nth: 3, attacks: 3 });
    expect(await next(3)).toBeUndefined();
  });

  test("K14: a heroic deed keeps its miss damage", async () => {
    const choices = { deed: "disarm" };
    expect((await swing("sword", { test: [19], damage: [4] }, { choices })).dealt).toBe(3);
    expect(keys((await swing("sword", { test: [5], damage: [4] }, { choices })).after.foe)).toEqual(["weaponDropped"]);
  });

  test("K14: rage costs 2 AC, and a Specialist's dice count on hits only", async () => {
    expect(rules.protection(character({ gear: [item("medium-armor")], conditions: ["raging"] })).value).toBe(2);
    const given = { by: { type: "specialist" }, choices: { expert: true } };
    expect((await swing("sword", { test: [5], damage: [4], expert: [6] }, given)).dealt).toBe(12);
    expect((await swing("sword", { test: [19], damage: [4] }, given)).dealt).toBe(3);
  });
});

describe("parrying", () => {
  const parrier = (given) => rival({ dex: 2, conditions: ["parrying"], ...given });

  test("K7: the stance is taken, and dropped, from the sheet", async () => {
    const { after } = await act("parry", { actor: character() });
    expect(rules.moves(after.hero, 0)).toContainEqual({ action: "parry", on: true });
    expect(keys((await act("parry", { actor: after.hero })).after.hero)).toEqual([]);
  });

  test("K7: it adds DEX against one melee attack, then costs the next attack", async () => {
    const { row, after, dealt } = await swing("sword", { test: [11], damage: [4] }, { at: parrier() });
    expect([row.verdict.key, dealt, keys(after.foe)]).toEqual([GRAZE, 3, ["parried"]]);
    const reply = await swing("sword", { test: [2, 19], damage: [4] }, { by: after.foe, at: character() });
    expect([verdict(reply), keys(reply.after.foe)]).toEqual([GRAZE, []]);
  });

  test("K7: a negative DEX adds nothing, and arrows pass it by", async () => {
    expect(verdict(await swing("sword", { test: [13], damage: [4] }, { at: parrier({ dex: -2 }) }))).toBe(GRAZE);
    const shot = await swing("bow", { test: [11], damage: [4] }, { at: parrier() });
    expect([verdict(shot), keys(shot.after.foe)]).toEqual([HIT, ["parrying"]]);
  });

  test("K7: it meets only the first of two claws", async () => {
    const by = foe({ id: "bear", attack: 2 });
    const { rows } = await swing(weapon({ strikes: 2, damage: "4" }), { test: [11] }, { by, at: parrier() });
    expect(rows.map((row) => row.verdict.key)).toEqual([GRAZE, HIT]);
  });

  test("a buckler adds 1 more, and platemail or a heavy shield rules it out", async () => {
    expect(rules.defender(parrier({ gear: [item("buckler")] }))).toMatchObject({ armorClass: 1, parry: 3 });
    for (const gear of [item("heavy-armor"), item("heavy-shield"), armor({ weight: "heavy" })]) {
      expect((await act("parry", { actor: character({ gear: [gear] }) })).refusal.key).toBe("killing.refuse.parry");
      expect(rules.defender(parrier({ gear: [gear] })).parry).toBeUndefined();
    }
  });
});

describe("armor, initiative and monsters", () => {
  test.each([
    ["ultra-light-armor", 1, 0],
    ["light-armor", 2, 1],
    ["medium-armor", 4, 0],
    ["heavy-armor", 8, -2],
    ["helm", 0, 0],
    ["buckler", 1, 0],
    ["shield", 2, 0],
    ["heavy-shield", 3, 0],
    ["shield-of-screaming", 4, 0],
  ])("K13: %s is AC %i and initiative %i", (slug, armorClass, initiative) => {
    const wearer = character({ gear: [item(slug)] });
    expect([rules.protection(wearer).value, Math.floor(rules.initiative(wearer))]).toEqual([armorClass, initiative]);
  });

  test("K13: homemade armor goes by its weight", () => {
    const gear = [armor({ weight: "medium", magic: 1 }), armor({ slot: "helm" }), armor({ slot: "shield" })];
    expect(rules.defender(character({ gear }))).toMatchObject({ armorClass: 7, armor: 5 });
  });

  test("initiative is DEX plus modifiers, and the Dexterity score breaks ties", () => {
    const order = [
      character({ dex: 2, gear: [item("light-armor")] }),
      character({ dex: 1, rolled: { dex: 15 } }),
      character({ dex: 1, rolled: { dex: 13 } }),
      character({ dex: 0, rolled: { dex: 12 }, sets: { killingInTheName: { initiativeBonus: 1 } } }),
      character({ dex: 2, rolled: { dex: 16 }, gear: [item("heavy-armor")] }),
      foe(),
      character({ dex: 0, rolled: { dex: 9 } }),
      character({ dex: -1, rolled: { dex: 8 } }),
    ];
    expect(order.map(rules.initiative)).toEqual([3.17, 1.15, 1.13, 1.12, 0.16, 0.1, 0.09, -0.92]);
  });

  test("K12: a monster's AC is DEF − 10, from 0 to 8, and all body armor", () => {
    expect([7, 13, 22].map((defense) => rules.defender(foe({ defense })))).toMatchObject(
      [0, 3, 8].map((armor) => ({ armorClass: armor, armor })),
    );
  });

  test("K12: it rolls under 10 + its attack bonus, for its printed damage", async () => {
    const given = { by: foe({ id: "orc", attack: 3, save: 2 }), at: rival() };
    expect((await swing("sword", { test: [13], damage: [8] }, given)).dealt).toBe(8);
    expect((await swing("sword", { test: [14], damage: [8] }, given)).dealt).toBe(4);
  });

  test("K12: it dies at 0 HP unless marked to take wounds", async () => {
    const dice = { test: [5], damage: [3] };
    expect((await swing("sword", dice, { at: foe({ hp: 5 }) })).after.foe.dead).toBe(true);
    const tough = await swing("sword", dice, { at: foe({ hp: 3, sets: { killingInTheName: { takesWounds: true } } }) });
    expect(tough.after.foe.dead).toBe(false);
    expect(tough.followUps.foe).toMatchObject([{ action: "wound", choices: { below: 2 } }]);
  });
});
