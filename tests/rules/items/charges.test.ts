import { expect, test } from "vitest";
import { areAlike } from "../../../src/rules/items/stacks.ts";
import { character, goods, monster, play, weapon } from "../kit.ts";
import { undone } from "./shelf.ts";

const bolt = {
  name: "Bolt",
  when: "used",
  uses: { count: 2, per: "charges" },
  results: [{ do: "damage", amount: "3" }],
};
const holding = (given) => character({ gear: [goods("wand", { traits: [bolt], ...given })] });
const zap = (actor) => play("use", { actor, item: actor.gear[0], targets: [monster()] });
const counts = ({ gear }) => gear.map(({ quantity, charges }) => [quantity, charges]);

test("a wand spends its charges and not itself, and an undo gives them back", async () => {
  const hero = holding({ charges: 5 });
  const used = await zap(hero);
  expect([counts(used.after.hero), used.after.hero.conditions, used.after.foe.counts.hp]).toEqual([[[1, 3]], [], 7]);
  expect(undone(hero, used)).toEqual(hero);
});

test.each([0, 1])("with %i charges, a use that takes two is refused", async (charges) => {
  expect((await zap(holding({ charges }))).refusal).toMatchObject({ key: "goods.refuse.noCharges", final: true });
});

test("only one wand of a stack is drained, and it stacks with the others no more", async () => {
  const hero = holding({ charges: 5, quantity: 3 });
  const used = await zap(hero);
  expect(counts(used.after.hero)).toEqual([
    [1, 3],
    [2, 5],
  ]);
  expect(areAlike(...used.after.hero.gear)).toBe(false);
  expect(undone(hero, used)).toEqual(hero);
});

test("a sword's last charge goes to the first of two hits on one card", async () => {
  const flame = { ...bolt, when: "hit", uses: { count: 1, per: "charges" } };
  const item = weapon({ damage: "1", traits: [flame], charges: 1 });
  const targets = [monster(), monster({ id: "other" })];
  const { after } = await play("attack", { actor: character({ gear: [item] }), item, targets, dice: { test: [15] } });
  expect([after.foe.counts.hp, after.other.counts.hp, counts(after.hero)]).toEqual([6, 9, [[1, 0]]]);
});

test("a staff's own button spends charges, and is refused once they are gone", async () => {
  const point = (actor) => play("trait", { actor, choices: { source: "sword", place: 0 }, targets: [monster()] });
  const { hero } = (await point(character({ gear: [weapon({ traits: [bolt], charges: 2 })] }))).after;
  expect([counts(hero), (await point(hero)).refusal.key]).toEqual([[[1, 0]], "trait.refuse.spent"]);
});
