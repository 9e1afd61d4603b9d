import { describe, expect, test } from "vitest";
import { effectsOn } from "../../../src/rules/ledger/receipts.ts";
import { settle } from "../../../src/rules/ledger/settle.ts";
import { armor, character, goods, monster, play, RULES, weapon } from "../kit.ts";
import { owned, priceOf, undone } from "./shelf.ts";

const marks = ({ gear }, ...which) => gear.map((one) => [one.quantity, ...which.map((mark) => one[mark])]);

async function handOver(item, held) {
  const [actor, to] = [character({ id: "giver", gear: [item] }), character({ gear: held })];
  return (await play("give", { actor, item, targets: [to], extra: {} })).after.hero;
}

test("goods join only a stack that is like them, whole and in hand", async () => {
  const horn = goods("horn");
  expect(marks(await handOver(horn, [horn]))).toEqual([[2]]);
  for (const odd of [{ likeness: "elixir" }, { broken: 1 }]) {
    expect(marks(await handOver({ ...horn, ...odd }, [horn]))).toEqual([[1], [1]]);
    expect(marks(await handOver(horn, [{ ...horn, ...odd }]))).toEqual([[1], [1]]);
  }
});

test("a ring arrives working, and a sword stowed", async () => {
  expect(marks(await handOver(goods("ring"), []), "equipped")).toEqual([[1, 1]]);
  expect(marks(await handOver(weapon(), []), "equipped")).toEqual([[1, 0]]);
});

test("sacrificing one of two shields leaves the other whole, and undoing it leaves two", async () => {
  const [actor, hero] = [monster({ gear: [weapon()] }), character({ gear: [armor({ slot: "shield", quantity: 2 })] })];
  const given = { actor, item: actor.gear[0], targets: [hero], dice: { test: [19], damage: [4] } };
  const card = await play("attack", { ...given, choices: { "0:target-shield": true } });
  expect(marks(card.after.hero, "broken")).toEqual([
    [1, 0],
    [1, 1],
  ]);
  expect(undone(hero, card).gear).toEqual(hero.gear);
});

test("firing one of two crossbows leaves the other loaded", async () => {
  const item = weapon({ range: "missile", reloads: true, quantity: 2 });
  const { after } = await play("attack", {
    actor: character({ gear: [item] }),
    item,
    targets: [monster()],
    dice: { test: [2] },
  });
  expect(marks(after.hero, "unloaded")).toEqual([
    [1, 1],
    [1, 0],
  ]);
});

test("a torch lit beside a lamp burns its hour, and leaves the lamp burning and no one in the dark", async () => {
  const [lamp, torch] = [owned("lamp"), owned("torch")];
  let actor = character({ gear: [lamp, torch, owned("oil")] });
  for (const item of [lamp, torch]) {
    actor = (await play("use", { actor, item })).after.hero;
    actor.conditions.at(-1).id = item.id;
  }
  expect(actor.conditions.map(({ until }) => until)).toEqual([4 * 3600, 3600]);

  const { row, after } = await play("burnOut", { actor, condition: actor.conditions[1], now: 3600 });
  expect(after.hero.conditions.map(({ id }) => id)).toEqual(["lamp"]);
  expect(row.offers.map(({ choice }) => choice)).not.toContain("stress");
});

describe.each(["give", "sell"])("when one of two horns has gone by %s", (action) => {
  const horns = goods("horn", { quantity: 2 });
  const asElixir = ({ gear: [horn], ...rest }) => ({
    ...rest,
    gear: [{ ...horn, name: "Elixir", likeness: "elixir" }],
  });
  const listed = ({ gear }) => gear.map(({ quantity, name }) => `${quantity} ${name}`);

  async function gone() {
    const actor = character({ gear: [horns] });
    const extra = { ...priceOf("torch"), data: {} };
    const given = { actor, item: horns, targets: [character({ id: "other" })], choices: { quantity: 1 }, extra };
    const effects = effectsOn(actor.id, (await play(action, given)).rows, {});
    const step = (effects) => (actor, receipts) =>
      settle(actor, receipts, { card: "card", ruleSet: "deathbringer", posted: 1, now: 0, effects }, (id) => RULES[id]);
    return { ...step(effects)(actor, []), apply: step(effects), undo: step([]) };
  }

  test("undo puts it back on its stack", async () => {
    const { actor, receipts, undo } = await gone();
    expect(listed(undo(actor, receipts).actor)).toEqual(["2 horn"]);
  });

  test("undo brings back a horn, though the other has become an elixir", async () => {
    const { actor, receipts, undo } = await gone();
    expect(listed(undo(asElixir(actor), receipts).actor)).toEqual(["1 Elixir", "1 horn"]);
  });

  test("undo brings it back, though the other has been deleted", async () => {
    const { actor, receipts, undo } = await gone();
    expect(listed(undo({ ...actor, gear: [] }, receipts).actor)).toEqual(["1 horn"]);
  });

  test("undo brings back a horn, though the other has been drunk as an elixir", async () => {
    const { actor, receipts, undo } = await gone();
    const effects = [{ kind: "lose", item: "horn", amount: 1 }];
    const claim = { card: "drink", ruleSet: "deathbringer", posted: 2, now: 0, effects };
    const drunk = settle(asElixir(actor), receipts, claim, (id) => RULES[id]);
    expect(listed(undo(drunk.actor, drunk.receipts).actor)).toEqual(["1 horn"]);
  });

  test("applying the undone card again does not part with an elixir as if it were a horn", async () => {
    const { actor, receipts, apply, undo } = await gone();
    const back = undo(actor, receipts);
    expect(apply(back.actor, back.receipts).short).toBeUndefined();
    expect(apply(asElixir(back.actor), back.receipts).short).toBe("edited");
  });
});
