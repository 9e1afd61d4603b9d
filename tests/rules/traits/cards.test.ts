import { describe, expect, test } from "vitest";
import { character, monster, play, weapon } from "../kit.ts";

const ROUND = { moment: "round", source: "own" };

describe("a breath", () => {
  const breath = (save) => ({
    name: "Breath",
    when: "used",
    whom: "picked",
    save: { ability: "dex", tn: 15, ...save },
    uses: { count: 1, per: "day" },
    results: [{ do: "damage", amount: "2d6", kind: "fire" }],
  });
  const targets = ["a", "b", "c"].map((id) => character({ id }));
  const choices = { source: "own", "main:target-roll": true, "main-1:target-roll": true };
  const dice = { amount: [4, 3], "main:save": [3], "main-1:save": [18] };
  const breathe = (save, given = {}) =>
    play("trait", { actor: monster({ traits: [breath(save)] }), targets, choices, dice, ...given });
  const hps = ({ after }) => targets.map(({ id }) => after[id].counts.hp);

  test("deals one roll whole to who fails, half to who saves, and nothing yet to who has not rolled", async () => {
    expect(hps(await breathe({ half: true }))).toEqual([3, 7, 10]);
  });

  test("deals nothing on a save unless it says half", async () => {
    expect(hps(await breathe({}))).toEqual([3, 10, 10]);
  });

  test("deals the margin of a failed save under Danger as Damage", async () => {
    expect(hps(await breathe({ half: true }, { ruleSet: "dangerAsDamage" }))).toEqual([-2, 10, 10]);
  });

  test("is spent until midnight", async () => {
    const { after } = await breathe({}, { now: 100 });
    expect(after.foe.conditions).toMatchObject([{ key: "spent", until: 86_400 }]);
    expect((await breathe({}, { actor: after.foe })).refusal.key).toBe("trait.refuse.spent");
  });

  test("asks for a victim when no one is targeted", async () => {
    expect((await breathe({}, { targets: [] })).row.offers).toEqual([{ kind: "aim", by: "actor", aim: 0 }]);
  });
});

describe("regeneration", () => {
  const traits = [{ name: "Knits", when: "round", unless: ["fire", "acid"], results: [{ do: "heal", amount: "3" }] }];
  const knit = (actor) => play("trait", { actor, choices: ROUND });

  test("heals each round, and makes no card at full HP", async () => {
    expect((await knit(monster({ traits, hp: 4 }))).after.foe.counts.hp).toBe(7);
    expect((await knit(monster({ traits }))).rows).toEqual([]);
  });

  test("misses one round after a burn", async () => {
    const item = weapon({ damageKinds: ["fire"] });
    const given = { actor: character({ gear: [item] }), item, dice: { test: [15], damage: [5] } };
    const burnt = (await play("attack", { ...given, targets: [monster({ traits })] })).after.foe;
    const next = (await knit(burnt)).after.foe;
    expect([next.counts.hp, (await knit(next)).after.foe.counts.hp]).toEqual([5, 8]);
  });
});

test("a poison harms each round until its save is passed", async () => {
  const results = [{ do: "condition", condition: "poisoned", harms: "2", kind: "poison", unit: "save" }];
  const traits = [{ name: "Venom", when: "used", save: { ability: "con", tn: 10 }, results }];
  const given = { actor: monster({ id: "adder", traits }), targets: [monster()], choices: { source: "own" } };
  const { foe } = (await play("trait", { ...given, dice: { save: [2] } })).after;
  const choices = { moment: "round", source: foe.conditions[0].id };
  const round = async (save) => (await play("trait", { actor: foe, choices, dice: { save } })).after.foe;
  expect(await round([15, 9])).toMatchObject({ counts: { hp: 8 }, conditions: [{ key: "poisoned" }] });
  expect(await round([15, 10])).toMatchObject({ counts: { hp: 8 }, conditions: [] });
});

test("a drained maximum takes the HP above it", async () => {
  const traits = [{ name: "Wither", when: "used", results: [{ do: "drain", what: "maxHp", amount: "3" }] }];
  const { after } = await play("trait", {
    actor: monster({ traits }),
    targets: [character()],
    choices: { source: "own" },
  });
  expect(after.hero).toMatchObject({ counts: { hp: 7, maxHp: 10 }, conditions: [{ modifiers: { maxHp: -3 } }] });
});

test("a death brings up its trait", async () => {
  const targets = [monster({ traits: [{ name: "Bursts", when: "death", text: "It bursts." }] })];
  const { followUps } = await play("damage", { targets, choices: { formula: "10" } });
  expect(followUps.foe).toMatchObject([{ action: "trait", choices: { moment: "death", source: "own" } }]);
});
