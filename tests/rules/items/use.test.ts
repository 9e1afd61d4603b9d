import { describe, expect, test } from "vitest";
import { ability, added } from "../../../src/rules/characters/abilities.ts";
import { radiusOf, shine } from "../../../src/rules/items/shine.ts";
import { character, goods, monster, play } from "../kit.ts";
import { owned, undone } from "./shelf.ts";

const holding = (slug, given = {}, changes = {}) => character({ gear: [owned(slug, changes)], ...given });
const use = (actor, more = {}) => play("use", { actor, item: actor.gear[0], ...more });
const afterFight = async (actor) => (await play("endCombat", { targets: [actor] })).after.hero;

describe("potions, poison and food", () => {
  test("the last potion is gone, its card still heals, and undo brings it back", async () => {
    const hero = holding("ground-unicorn-horn", { hp: 3 });
    const drunk = await use(hero, { dice: { amount: [4] } });
    expect([drunk.after.hero.counts.hp, drunk.after.hero.gear]).toEqual([7, []]);
    expect(undone(hero, drunk)).toEqual(hero);
  });

  test("D20: a potion does not heal the toll", async () => {
    const { after } = await use(holding("ground-unicorn-horn", { hp: 3, toll: 5 }), { dice: { amount: [6] } });
    expect(after.hero.counts.hp).toBe(5);
  });

  test("a remedy goes to a targeted ally, and never to a targeted monster", async () => {
    const [hero, dice] = [holding("ground-unicorn-horn", { hp: 3 }), { amount: [2] }];
    const alone = await use(hero, { dice, targets: [monster({ hp: 1 })] });
    expect([alone.after.hero.counts.hp, alone.after.foe.counts.hp]).toEqual([5, 1]);
    const shared = await use(hero, { dice, targets: [character({ id: "ally", hp: 1 })] });
    expect([shared.after.hero.counts.hp, shared.after.ally.counts.hp]).toEqual([3, 3]);
  });

  test.each(["troll-blood", "holy-water"])("one %s deals d6 to one target", async (slug) => {
    const { after } = await use(holding(slug), {
      dice: { amount: [5] },
      targets: [monster(), monster({ id: "other" })],
    });
    expect([after.foe.counts.hp, after.other.counts.hp]).toEqual([5, 10]);
  });

  test.each([
    [9, 4],
    [10, 10],
  ])("poison: a CON save of %i against 10 leaves %i HP", async (save, hp) => {
    const { after } = await use(holding("poison"), { dice: { save: [save], amount: [6] }, targets: [monster()] });
    expect([after.foe.counts.hp, after.hero.gear]).toEqual([hp, []]);
  });

  test("poison with no target hurts no one, and asks for a victim", async () => {
    const { row, after } = await use(holding("poison"));
    expect(after.hero.counts.hp).toBe(10);
    expect(row.offers).toContainEqual({ kind: "aim", by: "actor", aim: 0 });
  });

  test("Luck adds to a splash of acid, and the acid is named as what dealt it", async () => {
    const choices = { "main:luckDamage": 1 };
    const { row, after } = await use(holding("troll-blood"), { dice: () => [2], choices, targets: [monster()] });
    expect([after.foe.counts.hp, after.hero.counts.luck]).toEqual([6, 0]);
    expect(row.effects).toContainEqual(expect.objectContaining({ kind: "damage", from: "Troll Blood" }));
  });

  test.each(["troll-blood", "oil"])("%s stops a troll's healing", async (slug) => {
    const knits = { name: "Knits", when: "round", unless: ["fire", "acid"], results: [{ do: "heal", amount: "3" }] };
    const { after } = await use(holding(slug), { dice: { amount: [2] }, targets: [monster({ traits: [knits] })] });
    expect(after.foe.conditions).toMatchObject([{ key: "stopped" }]);
  });

  test("a harmful draught that is taken goes to its user, whoever is targeted", async () => {
    const traits = [{ name: "", when: "used", results: [{ do: "condition", condition: "asleep" }] }];
    const { after } = await use(character({ gear: [goods("draught", { traits, taken: true })] }), {
      targets: [monster()],
    });
    expect([after.hero.conditions.map(({ key }) => key), after.foe.conditions]).toEqual([["asleep"], []]);
  });

  test("eating uses one day's food", async () => {
    expect((await use(holding("food", {}, { quantity: 7 }))).after.hero.gear[0].quantity).toBe(6);
  });

  test("Ogre Sweat gives +1 STR, even past +3, until the fight ends", async () => {
    const { hero } = (await use(holding("ogre-sweat", { str: 3 }))).after;
    expect([ability(hero, "str"), hero.counts.str, ability(await afterFight(hero), "str")]).toEqual([4, 3, 3]);
  });

  test.each([
    [{}, "noUse"],
    [{ traits: [{ name: "", when: "used" }], quantity: 0 }, "noneLeft"],
  ])("%j is refused before anything is spent", async (given, why) => {
    const { refusal } = await use(character({ gear: [goods("homemade", given)] }));
    expect(refusal).toMatchObject({ key: `goods.refuse.${why}`, final: true });
  });
});

describe("drugs", () => {
  const wizard = (slug) => holding(slug, { type: "magicUser", wis: 1 }, { quantity: 3 });

  test("Weirdweed's +1 applies once, outlasts a fight, and a new dose starts a new hour", async () => {
    const first = await afterFight((await use(wizard("weirdweed"), { now: 100 })).after.hero);
    expect(first.conditions).toMatchObject([{ key: "weirdweed", until: 3700 }]);
    const { hero } = (await use(first, { now: 2000 })).after;
    expect([added(hero, "casting"), hero.gear[0].quantity]).toEqual([1, 1]);
    expect(hero.conditions).toMatchObject([{ until: 5600 }]);
  });

  test("Weirdweed lays anyone else low for d6 hours, unless the GM says otherwise", async () => {
    const smoker = holding("weirdweed", { type: "cleric" }, { quantity: 2 });
    const { hero } = (await use(smoker, { dice: { hours: [4] } })).after;
    expect(hero.conditions).toMatchObject([{ key: "stupor", until: 14400 }]);
    expect((await play("cast", { actor: hero })).refusal.key).toBe("refuse.helpless");
    expect(added((await use(smoker, { choices: { "main:drugWorks": true } })).after.hero, "casting")).toBe(1);
  });

  test("Moonsnow gives a Magic User +2 for one fight, and a Cleric nothing", async () => {
    const { hero } = (await use(wizard("moonsnow"))).after;
    expect([added(hero, "casting"), added(await afterFight(hero), "casting")]).toEqual([2, 0]);
    expect((await use(holding("moonsnow", { type: "cleric" }))).after.hero.conditions).toEqual([]);
  });

  test("Centispeed gives +1 DEX for an hour", async () => {
    const { hero } = (await use(wizard("centispeed"))).after;
    expect([ability(hero, "dex"), hero.conditions[0].until]).toEqual([1, 3600]);
  });

  test("the GM is offered the addiction test, and the player rolls WIS against 10", async () => {
    const taken = (choices, save) => use(wizard("moonsnow"), { choices, dice: { save: [save] } });
    const addicted = ({ after }) => after.hero.conditions.some(({ key }) => key === "addicted");
    expect((await taken({})).row.offers).toMatchObject([{ kind: "choice", by: "gm", choice: "addiction" }]);
    const called = { "main:addiction": true };
    expect((await taken(called)).rows[1].offers).toMatchObject([
      { kind: "choice", by: "target", choice: "target-roll" },
    ]);
    const rolled = { ...called, "addiction:target-roll": true };
    expect([addicted(await taken(rolled, 8)), addicted(await taken(rolled, 9))]).toEqual([true, false]);
  });
});

describe("light (D36)", () => {
  test("a torch is used up, and lights 30 feet for an hour", async () => {
    const { hero } = (await use(holding("torch"), { now: 60 })).after;
    expect([hero.gear[0].quantity, radiusOf(hero.conditions), hero.conditions[0].until]).toEqual([5, 30, 3660]);
  });

  test.each(["lamp", "lantern"])("a %s burns renamed oil for four hours, and is kept", async (slug) => {
    const { hero } = (await use(character({ gear: [owned(slug), owned("oil", { name: "Huile" })] }))).after;
    expect(hero.gear.map(({ slug }) => slug)).toEqual([slug]);
    expect(hero.conditions).toMatchObject([{ light: 30, until: 14400 }]);
    expect((await use(hero)).refusal.key).toBe("goods.refuse.noFuel");
  });

  test("the item's own duration and radius count", async () => {
    const { hero } = (
      await use(
        holding(
          "torch",
          {},
          {
            traits: [{ name: "", when: "used", results: [{ do: "light", radius: 10, lasts: "10", unit: "minutes" }] }],
          },
        ),
      )
    ).after;
    expect([radiusOf(hero.conditions), hero.conditions[0].until]).toEqual([10, 600]);
  });

  test("burning out offers the GM a stress point, and the bearer another torch", async () => {
    const actor = (await use(holding("torch"))).after.hero;
    const burn = (choices) => play("burnOut", { actor, condition: actor.conditions[0], choices });
    const { row, after } = await burn({});
    expect([after.hero.conditions, after.hero.counts.stress]).toEqual([[], 0]);
    expect(row.offers).toMatchObject([
      { start: "use", item: "torch" },
      { kind: "choice", by: "gm", choice: "stress" },
    ]);
    expect((await burn({ "main:stress": true })).after.hero.counts.stress).toBe(1);
  });

  test("a token gets its own light back, and keeps an edit made meanwhile", () => {
    const lit = shine({ dim: 5, bright: 0 }, null, 30);
    expect(lit.light).toEqual({ dim: 30, bright: 15 });
    expect(shine(lit.light, lit.lending, 30)).toBeNull();
    expect(shine(lit.light, lit.lending, 10).light).toEqual({ dim: 10, bright: 5 });
    expect(shine(lit.light, lit.lending, 0)).toEqual({ light: { dim: 5, bright: 0 }, lending: null });
    expect(shine({ dim: 60, bright: 15 }, lit.lending, 0).light).toEqual({ dim: 60, bright: 0 });
  });

  test("a torch never dims a brighter token", () => {
    expect(shine({ dim: 60, bright: 40 }, null, 30).light).toEqual({ dim: 60, bright: 40 });
  });
});
