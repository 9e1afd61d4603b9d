import { describe, expect, test } from "vitest";
import { defense } from "../../../src/rules/sets/deathbringer/figures.ts";
import { character, monster, play } from "../kit.ts";
import { owned, priceOf, undone, ware } from "./shelf.ts";

const purse = ({ counts: { gp, sp, cp } }) => [gp, sp, cp];
const buy = (actor, slug, choices = {}, more = {}) => play("buy", { actor, extra: ware(slug), choices, ...more });
const sell = (actor, choices = {}, more = {}) =>
  play("sell", { actor, item: actor.gear[0], extra: priceOf(actor.gear[0].slug), choices, ...more });

describe("buying", () => {
  test("ten 1 sp drinks empty a purse of 1 gp exactly, and the eleventh is refused", async () => {
    let hero = character({ gp: 1 });
    for (let drink = 1; drink <= 10; drink++) {
      hero = (await buy(hero, "drink")).after.hero;
      expect(purse(hero)).toEqual([0, 10 - drink, 0]);
    }
    expect(hero.gear).toEqual([]);
    expect((await buy(hero, "drink")).refusal.key).toBe("goods.refuse.poor");
  });

  test("light armor, a helm and two shields from the shop give +4 DEF", async () => {
    let hero = character({ gp: 90 });
    for (const slug of ["shield", "light-armor", "helm"])
      hero = (await buy(hero, slug, { quantity: slug === "shield" ? 2 : 1 })).after.hero;
    expect([defense(hero), ...purse(hero)]).toEqual([14, 0, 0, 0]);
  });

  test("D11: two lots of arrows cost 20 gp and join a renamed stack", async () => {
    const hero = character({ gp: 25, gear: [owned("arrows", { name: "Flèches", quantity: 3 })] });
    const { after } = await buy(hero, "arrows", { quantity: 2 });
    expect(purse(after.hero)).toEqual([5, 0, 0]);
    expect(after.hero.gear).toMatchObject([{ name: "Flèches", quantity: 43 }]);
  });

  test("D11: each corpse's price and each twist's doses are rolled", async () => {
    const corpses = await buy(character({ gp: 100 }), "corpse", { quantity: 2 }, { dice: { price: [2, 5] } });
    expect(purse(corpses.after.hero)).toEqual([30, 0, 0]);
    const weed = await buy(character({ gp: 10 }), "weirdweed", { quantity: 2 }, { dice: { doses: [6, 1] } });
    expect([weed.after.hero.counts.gp, weed.after.hero.gear[0].quantity]).toEqual([0, 7]);
  });

  test("a rolled price beyond the purse buys nothing, until the GM lowers it", async () => {
    const dice = { price: [4] };
    const dear = await buy(character({ gp: 15 }), "corpse", {}, { dice });
    expect([dear.row.verdict.key, dear.row.effects]).toEqual(["goods.verdict.tooDear", []]);
    const { after } = await buy(character({ gp: 15 }), "corpse", { "main:price": 12 }, { dice });
    expect([after.hero.counts.gp, after.hero.gear.length]).toEqual([3, 1]);
  });

  test.each([0, -1, 1.5, 101, NaN, null, "many"])("a quantity of %s is refused, even to the GM", async (quantity) => {
    const { refusal } = await buy(character({ gp: 9999 }), "rope", { quantity });
    expect(refusal).toMatchObject({ key: "goods.refuse.quantity", final: true });
  });

  test.each(["", "0", "cheap", "-5", "1d6-3"])("a price of '%s' is not for sale", async (amount) => {
    const extra = { ...ware("rope"), price: { ...priceOf("rope"), amount } };
    expect((await play("buy", { actor: character({ gp: 9 }), extra })).refusal.key).toBe("goods.refuse.noPrice");
  });

  test("undoing gives back the very coins, and takes the goods", async () => {
    const hero = character({ gp: 2, sp: 14 });
    const bought = await buy(hero, "dagger");
    expect(purse(bought.after.hero)).toEqual([0, 4, 0]);
    expect(undone(hero, bought)).toEqual(hero);
  });
});

describe("selling (D37)", () => {
  test("a 15 gp sword fetches 7 gp 5 sp, and undo returns it", async () => {
    const hero = character({ gear: [owned("sword")] });
    const sold = await sell(hero);
    expect([purse(sold.after.hero), sold.after.hero.gear]).toEqual([[7, 5, 0], []]);
    expect(undone(hero, sold)).toEqual(hero);
  });

  test("part of a lot fetches its part, rounded down: 5 of 6 torches are 41 cp", async () => {
    const { after } = await sell(character({ gear: [owned("torch")] }), { quantity: 5 });
    expect([purse(after.hero), after.hero.gear[0].quantity]).toEqual([[0, 4, 1], 1]);
  });

  test("the best twist of weirdweed resells for half its 5 gp", async () => {
    const { after } = await sell(character({ gear: [owned("weirdweed", { quantity: 6 })] }), { quantity: 6 });
    expect(purse(after.hero)).toEqual([2, 5, 0]);
  });

  test("a rolled price is rolled and halved", async () => {
    const { after } = await sell(character({ gear: [owned("musical-instrument")] }), {}, { dice: { price: [7] } });
    expect(purse(after.hero)).toEqual([35, 0, 0]);
  });

  test("no one buys more than is held, what is broken, or what has no price", async () => {
    const refusal = async (gear, choices) => (await sell(character({ gear: [gear] }), choices)).refusal.key;
    expect(await refusal(owned("sword"), { quantity: 2 })).toBe("goods.refuse.quantity");
    expect(await refusal(owned("shield", { broken: 1 }))).toBe("goods.refuse.unsaleable");
    expect(await refusal(owned("fist"))).toBe("goods.refuse.noPrice");
  });
});

describe("coin", () => {
  const stash = (coins) => character({ id: "chest", kind: "stash", ...coins });
  const party = ["a", "b", "c"].map((id) => character({ id }));

  test("10 gp among three is 3 gp 3 sp 3 cp each, and a copper stays", async () => {
    const targets = [...party, character({ id: "late", dead: true }), stash({ id: "cart" })];
    const { after } = await play("splitCoin", { actor: stash({ gp: 10 }), targets });
    for (const { id } of party) expect(purse(after[id])).toEqual([3, 3, 3]);
    expect(["chest", "late", "cart"].map((id) => purse(after[id]))).toEqual([
      [0, 0, 1],
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  test("nothing is split among no one, or when it will not go round", async () => {
    expect((await play("splitCoin", { actor: stash({ gp: 1 }) })).refusal.key).toBe("goods.refuse.noSharers");
    const { refusal } = await play("splitCoin", { actor: stash({ cp: 2 }), targets: party });
    expect(refusal.key).toBe("goods.refuse.tooLittle");
  });

  const give = (choices, targets = [monster()]) => play("giveCoin", { actor: character({ gp: 2 }), targets, choices });

  test("a gift makes change", async () => {
    const { after } = await give({ sp: 3, cp: 5 });
    expect([purse(after.hero), purse(after.foe)]).toEqual([
      [1, 6, 5],
      [0, 3, 5],
    ]);
  });

  test.each([
    [{ gp: 3 }, "poor"],
    [{}, "noCoins"],
    [{ gp: 1, sp: -5 }, "noCoins"],
    [{ gp: 0.5 }, "noCoins"],
  ])("a gift of %o is refused", async (choices, why) => {
    expect((await give(choices)).refusal.key).toBe(`goods.refuse.${why}`);
  });
});
