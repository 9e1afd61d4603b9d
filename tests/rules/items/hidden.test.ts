import { expect, test } from "vitest";
import { ability, added } from "../../../src/rules/characters/abilities.ts";
import { character, goods, monster, play, spell } from "../kit.ts";
import { owned, undone } from "./shelf.ts";

const curse = {
  name: "Hag's spite",
  when: "used",
  hidden: true,
  text: "She watches through it.",
  results: [
    { do: "condition", condition: "cursed" },
    { do: "drain", what: "str", amount: "1" },
  ],
};
const horn = owned("ground-unicorn-horn");
const drinker = character({ hp: 3, gear: [{ ...horn, quantity: 2, traits: [curse, ...horn.traits] }] });
const drink = (actor) => play("use", { actor, item: actor.gear[0], targets: [monster()], dice: { amount: [4] } });

const readByPlayers = ({ title, rows }) =>
  JSON.stringify([title, rows.map(({ verdict, lines }) => [verdict, lines.filter(({ secret }) => !secret)])]);

test("a hidden drawback works on the drinker, and neither the card nor its conditions name it", async () => {
  const drunk = await drink(drinker);
  const { hero, foe } = drunk.after;
  expect([hero.counts.hp, added(hero, "tests"), ability(hero, "str"), foe.conditions]).toEqual([7, -1, -1, []]);
  expect(readByPlayers(drunk)).not.toMatch(/spite|watches|cursed|drain|withered/);
  expect(hero.conditions.map(({ key, name }) => name ?? key)).toEqual(["affected", "affected"]);
  expect(undone(drinker, drunk)).toEqual(drinker);
});

test("a hidden curse is not doubled by a second dose, and a cure for curses lifts it", async () => {
  const once = (await drink(drinker)).after.hero;
  expect(added((await drink(once)).after.hero, "tests")).toBe(-1);
  const balm = goods("balm", {
    traits: [{ name: "", when: "used", results: [{ do: "cure", conditions: ["cursed"] }] }],
  });
  const { hero } = (await play("use", { actor: { ...once, gear: [balm] }, item: balm })).after;
  expect([added(hero, "tests"), ability(hero, "str")]).toEqual([0, -1]);
});

test("an unidentified drug does not name the stupor that it brings", async () => {
  const weed = owned("weirdweed");
  const item = { ...weed, name: "Leaf", traits: [{ ...weed.traits[0], hidden: true }] };
  const smoked = await play("use", { actor: character({ gear: [item] }), item, dice: { hours: [2] } });
  expect(readByPlayers(smoked)).not.toMatch(/stupor|weirdweed|hours/);
  expect(smoked.after.hero.conditions).toMatchObject([{ key: "affected", worksAs: "stupor", until: 7200 }]);
});

test("a drawback that is only text reaches the GM, and adds no row", async () => {
  const note = { name: "", when: "used", hidden: true, text: "It marks the drinker." };
  const { rows } = await drink(character({ gear: [{ ...horn, traits: [note, ...horn.traits] }] }));
  expect(rows).toHaveLength(1);
  expect(rows[0].lines).toContainEqual({ key: "line.text", values: { text: note.text }, secret: "gm" });
});

test("a spell's hidden drawback does not turn its boon on a foe who is still targeted", async () => {
  const ward = { name: "", when: "used", whom: "target", results: [{ do: "condition", condition: "warded" }] };
  const item = spell({ traits: [ward, { ...curse, whom: "target" }] });
  const { hero, foe } = (await play("cast", { actor: character(), item, targets: [monster()], dice: { test: [15] } }))
    .after;
  expect([hero.conditions.map(({ key }) => key), foe.conditions]).toEqual([["warded", "affected", "affected"], []]);
});
