import { describe, expect, test } from "vitest";
import { character, goods, monster, play, spell, weapon } from "../kit.ts";

const mage = character({ type: "magicUser", level: 2 });
const ally = character({ id: "ally", hp: 4 });
const [foe, corpse] = [monster({ hp: 4 }), monster({ id: "corpse", hp: 0, dead: true, spellTn: 20 })];
const hireling = monster({ id: "hireling", hp: 4, friendly: true });
const cast = (figures, targets, actor = mage) =>
  play("cast", { actor, item: spell(figures), targets, dice: { test: [12], effect: [1, 2] } });
const keys = ({ conditions }) => conditions.map(({ key }) => key);

describe("a target left over from the last roll", () => {
  test("takes no share of a spell once dead, and sets no TN", async () => {
    const { after } = await cast({ effect: "damage" }, [corpse, foe]);
    expect([after.corpse.counts.hp, after.foe.counts.hp]).toEqual([0, 1]);
  });

  test("is not healed, while allies and hirelings are", async () => {
    const { after } = await cast({ effect: "healing" }, [foe, ally, hireling]);
    expect([after.foe, after.ally, after.hireling].map(({ counts }) => counts.hp)).toEqual([4, 6, 5]);
    const alone = await cast({ effect: "healing" }, [foe]);
    expect(alone.row.offers).toContainEqual({ kind: "aim", by: "actor", aim: 0, label: "addTarget" });
  });

  test("is not warded: the caster is, unless a friend is targeted", async () => {
    const own = await cast({ condition: "warded" }, [foe]);
    expect([keys(own.after.hero), keys(own.after.foe)]).toEqual([["warded"], []]);
    const given = await cast({ condition: "warded" }, [ally]);
    expect([keys(given.after.hero), keys(given.after.ally)]).toEqual([[], ["warded"]]);
  });

  test("is not healed by an enemy priest either", async () => {
    const { after } = await cast({ effect: "healing" }, [ally, foe], monster({ id: "priest", level: 2 }));
    expect([after.ally.counts.hp, after.foe.counts.hp]).toEqual([4, 7]);
  });

  test("gets no potion or poison", async () => {
    const dose = (what, targets) => {
      const item = goods("vial", { traits: [{ name: "", when: "used", results: [{ do: what, amount: "2" }] }] });
      return play("use", { actor: { ...mage, gear: [item] }, item, targets });
    };
    expect((await dose("heal", [foe, hireling])).row.target.id).toBe("hireling");
    expect((await dose("damage", [corpse, foe])).row.target.id).toBe("foe");
  });

  test("draws no strike of a routine once dead", async () => {
    const actor = monster({ id: "bear", gear: [weapon({ strikes: 2 })] });
    const targets = [character({ dead: true }), ally];
    const { rows } = await play("routine", { actor, targets, dice: { test: [2] } });
    expect(rows.map(({ target }) => target.id)).toEqual(["ally", "ally"]);
  });
});

test("what lasts for a fight ends with a rest, where no tracker ended it", async () => {
  const actor = character({ conditions: ["raging", "blessed", "scarred"] });
  expect(keys((await play("rest", { actor })).after.hero)).toEqual(["scarred"]);
});
