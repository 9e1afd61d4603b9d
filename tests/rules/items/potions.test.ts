import { expect, test } from "vitest";
import { armor, character, play } from "../kit.ts";
import { owned } from "./shelf.ts";

const witch = (given = {}) => character({ type: "magicUser", int: 2, gear: [owned("alchemists-kit")], ...given });
const extra = [owned("ogre-sweat"), owned("troll-blood")];
const brew = (actor, face, choices = { potion: "Troll Blood" }) =>
  play("brew", { actor, extra, choices, dice: { test: [face] } });

test.each([
  [7, 0],
  [8, 1],
  [20, 2],
])("with +2 INT against 10, a roll of %i brews %i doses, for 1 HP and an hour", async (face, doses) => {
  const { after, seconds } = await brew(witch(), face);
  const brewed = after.hero.gear.find(({ slug }) => slug === "troll-blood");
  expect([brewed?.quantity ?? 0, after.hero.counts.hp, after.hero.counts.toll, seconds]).toEqual([doses, 9, 1, 3600]);
});

test("a natural 1 botches the potion, which may then go astray", async () => {
  expect((await brew(witch(), 1)).followUps.hero).toMatchObject([
    { choices: { table: "botchedPotion", spell: expect.stringContaining("acid") } },
  ]);
});

test("armor triples the cost", async () => {
  expect((await brew(witch({ gear: [owned("alchemists-kit"), armor()] }), 8)).after.hero.counts.toll).toBe(3);
});

test.each([
  [{ type: "cleric" }, {}, "goods.refuse.notMagicUser"],
  [{ gear: [] }, {}, "goods.refuse.noKit"],
  [{ hp: 2 }, { cost: 3 }, "refuse.cost"],
  [{}, { potion: "Gin" }, "goods.refuse.noRecipe"],
])("%j with %j is refused", async (given, choices, key) => {
  expect((await brew(witch(given), 8, choices)).refusal.key).toBe(key);
});
