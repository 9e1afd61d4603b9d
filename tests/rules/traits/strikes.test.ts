import { describe, expect, test } from "vitest";
import { armor, character, monster, play, weapon } from "../kit.ts";

const CHILL = {
  name: "Grave chill",
  when: "hit",
  save: { ability: "con", tn: 10 },
  results: [{ do: "condition", condition: "paralysed", lasts: "1d4", unit: "rounds" }],
};
const bite = (given = {}) =>
  weapon({ id: "bite", damage: "1d4", unarmed: true, edged: false, traits: [CHILL], ...given });
const ROLL = { "0/a0:target-roll": true };

// Each script makes the bite hit a Fighter with no armor for 3.
const HITS = {
  deathbringer: { test: [15], damage: [3] },
  killingInTheName: { test: [5], damage: [3] },
  dangerAsDamage: { attack: [10], attackDie: [3], guard: [10] },
};
const ghoulBites = (given = {}, dice = {}, ruleSet = "deathbringer") => {
  const item = given.item ?? bite();
  const actor = monster({ gear: [item] });
  return play("attack", {
    actor,
    item,
    targets: [character()],
    ruleSet,
    dice: { ...HITS[ruleSet], ...dice },
    ...given,
  });
};
const keys = ({ conditions }) => conditions.map(({ key }) => key);

describe.each(Object.keys(HITS))("a paralysing bite under %s", (ruleSet) => {
  test("asks its victim for the save, and says against what", async () => {
    const { rows, after } = await ghoulBites({}, {}, ruleSet);
    expect(rows[1]).toMatchObject({ target: { id: "hero" }, verdict: { key: "verdict.toRoll" } });
    expect(rows[1].lines).toContainEqual({
      key: "trait.saveAgainst.condition",
      words: { ability: "ability.con.name", condition: "condition.paralysed.name" },
    });
    expect([after.hero.counts.hp, keys(after.hero)]).toEqual([7, []]);
  });

  test("paralyses for the rolled rounds on a failed save", async () => {
    const { after } = await ghoulBites({ choices: ROLL }, { save: [9], result0: [3] }, ruleSet);
    expect(after.hero.conditions).toMatchObject([{ key: "paralysed", until: 18 }]);
  });

  test("does nothing more once Luck has lifted the save", async () => {
    const choices = { ...ROLL, "0/a0:target-luck": 1 };
    const { after } = await ghoulBites({ choices }, { save: [9], "target-luck1": [1] }, ruleSet);
    expect([after.hero.counts.luck, keys(after.hero)]).toEqual([0, []]);
  });

  test("is undone, paralysis and all, with its strike", async () => {
    const { after } = await ghoulBites(
      { choices: { ...ROLL, "0:state": "undone" } },
      { save: [9], result0: [3] },
      ruleSet,
    );
    expect([after.hero.counts.hp, keys(after.hero)]).toEqual([10, []]);
  });
});

describe("what sets a trait off", () => {
  test("only the one who was hit is asked", async () => {
    const targets = [character(), character({ id: "other" })];
    const { rows } = await ghoulBites({ targets }, { "0:test": [2], "1:test": [15] });
    expect(rows.map(({ id, target }) => [id, target.id])).toEqual([
      ["0", "hero"],
      ["1", "other"],
      ["1/a0", "other"],
    ]);
  });

  test("a blow that a shield stops carries nothing", async () => {
    const targets = [character({ gear: [armor({ slot: "shield" })] })];
    expect((await ghoulBites({ targets, choices: { "0:target-shield": true } })).rows).toHaveLength(1);
  });

  test("a monster saves at once", async () => {
    const { after } = await ghoulBites({ targets: [monster({ id: "wolf" })] }, { save: [4], result0: [1] });
    expect(after.wolf.conditions).toMatchObject([{ key: "paralysed", until: 6 }]);
  });

  test("someone who is proof against the condition is not asked", async () => {
    const traits = [{ name: "Elf blood", when: "always", results: [{ do: "proof", conditions: ["paralysed"] }] }];
    expect((await ghoulBites({ targets: [character({ traits })] })).rows[1].verdict.key).toBe("verdict.immune");
  });

  test("a shorter paralysis does not cut a longer one short", async () => {
    const targets = [character({ conditions: [{ id: "old", key: "paralysed", until: 24 }] })];
    const { after } = await ghoulBites({ targets, choices: ROLL }, { save: [2], result0: [1] });
    expect(after.hero.conditions).toMatchObject([{ until: 24 }]);
  });

  test("a trait with one use a fight comes up once on a card of two hits", async () => {
    const item = bite({ strikes: 2, traits: [{ ...CHILL, uses: { count: 1, per: "fight" } }] });
    const { rows, after } = await ghoulBites({ item });
    expect(rows.map(({ id }) => id)).toEqual(["0", "0/a0", "1"]);
    expect((await ghoulBites({ item, actor: after.foe })).rows).toHaveLength(2);
  });

  test("a trait that asks for 4 damage ignores a hit for 3", async () => {
    expect((await ghoulBites({ item: bite({ traits: [{ ...CHILL, atLeast: 4 }] }) })).rows).toHaveLength(1);
  });

  test("two thorny hides hurt each other's attacker once, and no further", async () => {
    const traits = [{ name: "Thorns", when: "struck", results: [{ do: "damage", amount: "2" }] }];
    const item = bite({ traits: [] });
    const { after } = await ghoulBites({
      item,
      actor: monster({ traits, gear: [item] }),
      targets: [character({ traits })],
    });
    expect([after.foe.counts.hp, after.hero.counts.hp]).toEqual([8, 7]);
  });
});

describe("kinds of damage", () => {
  const warded = (...results) => monster({ traits: [{ name: "Hide", when: "always", results }] });
  const hpLeft = async (target, blade = {}) => {
    const item = weapon(blade);
    const dice = { test: [15], damage: [5] };
    return (await play("attack", { actor: character({ gear: [item] }), item, targets: [target], dice })).after.foe
      .counts.hp;
  };
  const onlySilver = { do: "resist", to: ["weapon"], except: ["silver"] };

  test("plain steel does half of 5, rounded down, and silver all", async () => {
    expect(await hpLeft(warded(onlySilver))).toBe(8);
    expect(await hpLeft(warded(onlySilver), { damageKinds: ["silver"] })).toBe(5);
  });

  test("immunity leaves nothing, and weakness doubles", async () => {
    expect(await hpLeft(warded({ do: "immune", except: ["magic"] }))).toBe(10);
    expect(await hpLeft(warded({ do: "weak", to: ["edged"] }))).toBe(0);
  });

  test("resistance and weakness cancel out", async () => {
    expect(await hpLeft(warded(onlySilver, { do: "weak", to: ["edged"] }))).toBe(5);
  });
});
