import { expect, test } from "vitest";
import { lossOf, spoilsOf } from "../../../src/rules/aftermath/spoils.ts";
import { goods, monster, weapon } from "../kit.ts";

const named = (name, more = {}) => weapon({ id: name, name, slug: "", ...more });
const found = (gear) => spoilsOf(monster({ gear }), () => ({})).map(({ gear }) => gear.name);

test("claws and bites stay on the body, whether or not they are ticked as unarmed", () => {
  const body = ["Claw", "Poison fangs", "Tail (sweep)", "Attack"].map((name) => named(name));
  const kept = [named("Horn bow"), named("Winged spear"), named("Fang", { slug: "dagger" })];
  const spent = goods("arrows", { quantity: 0 });
  expect(found([...body, named("Chill", { unarmed: true }), spent, ...kept])).toEqual([
    "Horn bow",
    "Winged spear",
    "Fang",
  ]);
});

test("the body loses just what the stash gains", () => {
  const body = monster({ gear: [named("Spear", { quantity: 2 })] });
  Object.assign(body.counts, { gp: 3, cp: 14 });
  expect(lossOf(spoilsOf(body, () => ({})))).toEqual([
    { kind: "lose", item: "Spear", amount: 2 },
    { kind: "pay", amount: 314 },
  ]);
});
