import { describe, expect, test } from "vitest";
import { ability } from "../../../../src/rules/characters/abilities.ts";
import { character, weapon } from "../../kit.ts";
import { act, EQUIPMENT, foe, item, keys, lineKeys, offered, rival, rules, swing } from "./arsenal.ts";

const traitsShown = (slug) => rules.describe(character(), item(slug)).traits;

// The text's list, for STR +2 and DEX +1.
test.each([
  ["battle-axe", "1d6+2", "slashing", "biting"],
  ["bow", "1d6", "piercing", "twoHanded"],
  ["crossbow", "1d12", "piercing", "twoHanded loading"],
  ["dagger", "1d6", "slashingOrPiercing", "thrown"],
  ["flail", "1d6+2", "bludgeoning", "ignoresShields"],
  ["greataxe", "1d12+2", "slashing", "twoHanded"],
  ["two-handed-sword", "1d10+2", "slashing", "twoHanded disarms"],
  ["halberd", "1d8+2", "slashing", "twoHanded pushes"],
  ["maul", "1d10+2", "bludgeoning", "twoHanded topples"],
  ["pike", "1d8+2", "piercing", "twoHanded reach braces"],
  ["staff", "1d6+2", "bludgeoning", "double"],
  ["rapier", "1d6+1", "piercing", "ripostes"],
  ["sabre", "1d6+2", "slashing", "severs"],
  ["scythe", "1d8+2", "slashing", "twoHanded reach sweeps"],
  ["spear", "1d6+2", "piercing", "thrown ruptures"],
  ["stiletto", "1d4", "piercing", "thrown concealable"],
  ["sword", "1d6+2", "slashing", "versatile"],
  ["warhammer", "1d6+2", "bludgeoning", "stuns"],
  ["war-pick", "1d6+2", "piercing", "rends"],
  ["whip", "1d4", "bludgeoning", "reach grabs"],
])("K14: %s deals %s", async (slug, damage, type, traits) => {
  expect(rules.describe(character({ str: 2, dex: 1 }), item(slug)).damage).toBe(damage);
  expect(traitsShown(slug)).toEqual([`damageType.${type}`, ...traits.split(" ").map((trait) => `trait.${trait}`)]);
  const [, sides, bonus = 0] = damage.split(/[d+]/).map(Number);
  expect((await swing(slug, { test: [2], damage: [sides] })).dealt).toBe(sides + bonus);
});

test("X1: every weapon and armor in the compendium has this set's figures", () => {
  const arms = EQUIPMENT.filter(({ type }) => type === "weapon" || type === "armor");
  expect(arms.filter(({ system }) => !system.sets?.killingInTheName).map(({ slug }) => slug)).toEqual([]);
});

test("a Fighter's bare hands still deal d4", () => {
  const fists = (type) => rules.describe(character({ type }), item("fist")).damage;
  expect([fists("fighter"), fists("cleric")]).toEqual(["1d4", "1d2"]);
});

describe("a homemade weapon", () => {
  test("X1: falls back on its Deathbringer figures", async () => {
    expect((await swing(weapon({ damage: "2d4" }), { test: [2], damage: [4, 4] })).dealt).toBe(10);
    expect(rules.describe(character({ str: 2 }), weapon({ range: "missile", reloads: true }))).toEqual({
      hit: "≤10",
      damage: "1d8",
      traits: ["trait.loading"],
    });
  });

  test("takes any traits", async () => {
    const made = weapon({ sets: { killingInTheName: { traits: ["stuns", "topples"] } } });
    const { followUps } = await swing(made, { test: [2], damage: [8] });
    expect(followUps.foe.map(({ choices }) => choices.against)).toEqual(["topples", "stuns"]);
  });

  test("is refused by name when its dice cannot be read", async () => {
    const { refusal } = await swing(weapon({ sets: { killingInTheName: { damageDice: "lots" } } }), {});
    expect(refusal).toMatchObject({ key: "refuse.formula", values: { formula: "lots" } });
  });
});

describe("saves on 6 or more damage", () => {
  test.each([
    ["two-handed-sword", "str", {}, ["weaponDropped"]],
    ["maul", "str", {}, ["knockedDown"]],
    ["sabre", "con", { side: [2], fingers: [3] }, ["fingersLost", "maimedHand", "weaponDropped"]],
    ["spear", "con", { body: [1], mind: [1] }, ["organRuptured"]],
    ["warhammer", "con", {}, ["reeling"]],
  ])("K9: %s calls for a %s save against TN 10", async (slug, saves, dice, conditions) => {
    const at = rival({ [saves]: 2 });
    expect((await swing(slug, { test: [2], damage: [3] }, { at })).followUps.foe).toEqual([]);
    const [{ action, choices }] = (await swing(slug, { test: [2], damage: [4] }, { at })).followUps.foe;
    const save = async (face) =>
      keys((await act(action, { actor: at, choices, dice: { test: [face], ...dice } })).after.foe);
    expect(await save(8)).toEqual([]);
    expect(await save(7)).toEqual(conditions);
  });

  test("K6: a miss for 6 calls for none", async () => {
    const { dealt, followUps } = await swing("maul", { test: [19], damage: [10] });
    expect([dealt, followUps.foe]).toEqual([6, []]);
  });

  test("K12: they affect monsters, less the score losses", async () => {
    const { after } = await act("traitSave", {
      actor: foe({ save: 1 }),
      choices: { against: "severs" },
      dice: { test: [2], side: [1], fingers: [1] },
    });
    expect([keys(after.foe), ability(after.foe, "dex")]).toEqual([["fingersLost", "weaponDropped"], 1]);
  });

  test("a war pick takes 1 off body armor, or off a monster's hide", async () => {
    const pick = async (at, face) =>
      rules.defender((await swing("war-pick", { test: [2], damage: [face] }, { at })).after.foe);
    const mailed = rival({ gear: [item("medium-armor"), item("shield")] });
    expect(await pick(mailed, 4)).toMatchObject({ armorClass: 5, armor: 3 });
    expect(await pick(mailed, 3)).toMatchObject({ armorClass: 6, armor: 4 });
    expect(await pick(foe({ defense: 20 }), 4)).toMatchObject({ armorClass: 7, armor: 7 });
    expect(await pick(rival({ gear: [item("shield")] }), 4)).toMatchObject({ armorClass: 2 });
  });
});

test("K6: an axe's risky miss is 1dSTR less armor, and its ordinary miss is half", async () => {
  const at = foe({ defense: 11 });
  for (const choices of [{ attackStunt: "push" }, { grip: "dual" }]) {
    expect((await swing("battle-axe", { test: [19], bite: [3] }, { by: { str: 3 }, at, choices })).dealt).toBe(2);
    expect((await swing("battle-axe", { test: [19] }, { by: { str: 1 }, choices })).dealt).toBe(1);
    expect((await swing("battle-axe", { test: [19] }, { by: { str: 0 }, choices })).dealt).toBe(0);
  }
  expect((await swing("battle-axe", { test: [19], damage: [6] }, { at })).dealt).toBe(3);
});

describe("a crossbow", () => {
  const gear = { unloaded: 1 };

  test("is unloaded by a shot", async () => {
    expect((await swing("crossbow", { test: [2], damage: [7] })).after.hero.gear[0].unloaded).toBe(1);
  });

  test("loads and shoots in one round on a STR test", async () => {
    const { dealt, after } = await swing("crossbow", { "load:test": [8], "0:test": [2], damage: [7] }, { gear });
    expect([dealt, after.hero.gear[0].unloaded]).toEqual([7, 1]);
  });

  test("otherwise takes the round to load, whatever bonus the shot has", async () => {
    const { dealt, after } = await swing("crossbow", { "load:test": [7] }, { gear, choices: { modifier: 5 } });
    expect([dealt, after.hero.gear[0].unloaded]).toEqual([0, 0]);
  });
});

test("three daggers or stilettos share a slot", () => {
  const slots = (gear) => rules.figures(character({ gear })).find(({ key }) => key === "slots").value;
  expect(slots([item("dagger", { quantity: 2 }), item("stiletto")])).toBe("1/10");
  expect(slots([item("dagger", { quantity: 4 }), item("sword")])).toBe("3/10");
});

test("a flail ignores a shield, and a buckler's part in a parry", () => {
  const odds = (slug, at) => rules.odds(rules.attacker(character(), item(slug)), rules.defender(at), {}) * 20;
  const shielded = rival({ gear: [item("light-armor"), item("heavy-shield")] });
  expect(odds("sword", shielded)).toBeCloseTo(5);
  expect(odds("flail", shielded)).toBeCloseTo(8);
  expect(odds("flail", rival({ dex: 1, gear: [item("buckler")], conditions: ["parrying"] }))).toBeCloseTo(9);
});

test("the card states a halberd's push on a hit, and a pike's reach", async () => {
  expect(lineKeys((await swing("halberd", { test: [2], damage: [1] })).row)).toContain("killing.pushes");
  expect(lineKeys((await swing("halberd", { test: [19], damage: [8] })).row)).not.toContain("killing.pushes");
  expect(lineKeys((await swing("pike", { test: [19], damage: [1] })).row)).toContain("killing.reach");
});

test("a pike's hit on a charging foe is critical, and its miss is not", async () => {
  const choices = { againstCharge: true };
  expect((await swing("pike", { test: [12], damage: [4], critical: [5] }, { choices })).dealt).toBe(11);
  expect((await swing("pike", { test: [13], damage: [4] }, { choices })).dealt).toBe(3);
  expect((await swing("halberd", { test: [12], damage: [4] }, { choices })).dealt).toBe(6);
});

test("a quarterstaff in both hands is dual-wielded", async () => {
  const gear = { sets: { killingInTheName: { ...item("staff").sets.killingInTheName, grip: "bothHands" } } };
  const { dealt, row } = await swing("staff", { test: [19] }, { gear });
  expect([dealt, offered(row, "nextAttack").item]).toEqual([0, "staff"]);
  expect(rules.describe(character(), item("staff", gear)).damage).toBe("1d4");
});

test("a sword in both hands rolls a d8", async () => {
  expect((await swing("sword", { test: [2], damage: [8] }, { choices: { grip: "bothHands" } })).dealt).toBe(10);
});

test("a rapier ripostes, at disadvantage, only after a parry that holds", async () => {
  const at = rival({ gear: [item("rapier")], conditions: ["parrying"] });
  const riposte = async (face) => offered((await swing("sword", { test: [face], damage: [1] }, { at })).row, "riposte");
  expect(await riposte(13)).toMatchObject({
    by: "target",
    item: "rapier",
    at: "hero",
    choices: { disadvantage: true },
  });
  expect(await riposte(12)).toBeUndefined();
});

test("a scythe deals half to each of two foes, as one attack", async () => {
  const targets = [foe(), foe({ id: "other" })];
  const { after, rows } = await swing("scythe", { test: [2], damage: [7] }, { targets, by: { level: 5 } });
  expect([after.foe.counts.hp, after.other.counts.hp]).toEqual([26, 26]);
  expect(offered(rows[1], "nextAttack").values).toEqual({ nth: 2, attacks: 2 });
  expect((await swing("scythe", { test: [2], damage: [7] }, { targets, choices: { sweep: false } })).dealt).toBe(9);
});

test("a whip's hit may grab instead of hurting", async () => {
  expect(offered((await swing("whip", { test: [2], damage: [4] })).row, "grab")).toMatchObject({
    by: "actor",
    to: true,
  });
  const { dealt, row } = await swing("whip", { test: [2] }, { choices: { "0:grab": true } });
  expect([dealt, row.verdict.key]).toEqual([0, "killing.grabs"]);
});

test("a two-handed weapon needs two hands, and notes a shield in the way", async () => {
  const maimed = { conditions: [{ id: "arm", key: "armBroken", detail: "left" }] };
  expect((await swing("greataxe", {}, { by: maimed })).refusal.key).toBe("killing.refuse.hands");
  expect((await swing("sword", { test: [2], damage: [1] }, { by: maimed })).dealt).toBe(3);
  const { row } = await swing("bow", { test: [2], damage: [1] }, { by: { gear: [item("shield")] } });
  expect(lineKeys(row)).toContain("killing.shieldInTheWay");
});
