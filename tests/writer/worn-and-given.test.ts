import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, gm, secondGm, player;
beforeAll(async () => {
  table = await openTable();
  [gm, secondGm, player] = await Promise.all(["Gamemaster", "Second GM", "Player 1"].map(table.join));
  // Or a welcome card could follow the first clearing of the log.
  await table.idle();
}, 60_000);
afterEach(() => expect(table.takeErrors()).toEqual([]));
afterAll(() => table?.close());

async function does(window, deed, given = undefined) {
  await window.run(deed, given);
  await table.idle();
}

async function stageWith(name, trait) {
  await gm.call("setStage", { heroes: 2 });
  const item = { name, type: "gear", system: { equipped: true, traits: [{ name: "", ...trait }] } };
  await does(gm, (item) => seat.named("Hero 1").createEmbeddedDocuments("Item", [item]).then(Boolean), item);
}

const hp = () => gm.run(() => seat.named("Hero 1").system.hp);

test.each([
  ["stowed", () => seat.named("Hero 1").items.getName("Ring").update({ "system.equipped": false }).then(Boolean)],
  ["deleted", () => seat.named("Hero 1").items.getName("Ring").delete().then(Boolean)],
])(
  "HP fall to the maximum when a ring that raised it is %s, and stay there if a blow is undone",
  async (_, takeOff) => {
    await stageWith("Ring", { when: "always", results: [{ do: "modifier", what: "maxHp", by: 5 }] });
    await does(gm, () => seat.named("Hero 1").changeHp(5));
    await does(gm, () => deathbringer.damage(1, { targets: [seat.named("Hero 1")] }).then(Boolean));
    expect(await hp()).toEqual({ value: 12, max: 13 });
    await does(player, takeOff);
    expect(await hp()).toEqual({ value: 8, max: 8 });
    await does(secondGm, () => seat.setState([game.messages.contents.at(-1).id], "undone"));
    expect(await gm.call("standing", 0)).toEqual([]);
    expect(await hp()).toEqual({ value: 8, max: 8 });
  },
);

test("an item that works once a day stays spent as it changes hands, until midnight", async () => {
  const results = [{ do: "heal", amount: "1" }];
  await stageWith("Charm", { when: "used", whom: "bearer", uses: { count: 1, per: "day" }, results });
  const use = async (name) => {
    const used = await gm.run(async (name) => {
      const actor = seat.named(name);
      return Boolean(await deathbringer.use(actor.items.getName("Charm"), { actor, targets: [] }));
    }, name);
    await table.idle();
    return used;
  };
  const hand = (...names) =>
    does(
      gm,
      (names) => {
        const [from, to] = names.map(seat.named);
        return seat.give(from, from.items.getName("Charm"), to).then(Boolean);
      },
      names,
    );
  expect(await use("Hero 1")).toBe(true);
  await hand("Hero 1", "Chest");
  await hand("Chest", "Hero 2");
  expect(await use("Hero 2")).toBe(false);
  await does(gm, () => game.time.advance(24 * 60 * 60));
  expect(await use("Hero 2")).toBe(true);
});

/** Hero 1 has 8 HP and Hero 2 has 11. Each of these rings takes Hero 1 to 16. */
const RINGS = {
  "a trait": { traits: [{ name: "", when: "always", results: [{ do: "modifier", what: "maxHp", by: 8 }] }] },
  "an effect that adds": { change: { mode: 2, value: "8" } },
  "an effect that doubles": { change: { mode: 1, value: "2" } },
};

describe.each(Object.entries(RINGS))("a ring that raises maximum HP by %s", (_, ring) => {
  const undoGift = () =>
    does(secondGm, () => seat.setState([game.messages.find(({ system }) => system.action === "give").id], "undone"));
  const hand = (...names) =>
    does(
      gm,
      (names) => {
        const [from, to] = names.map(seat.named);
        return seat.give(from, from.items.getName("Ring"), to).then(Boolean);
      },
      names,
    );
  const putOn = ([name, { traits = [], change }]) => {
    const effects = change ? [{ name: "Vigor", changes: [{ key: "system.hp.max", ...change }] }] : [];
    const item = { name: "Ring", type: "gear", system: { equipped: true, traits }, effects };
    return seat.named(name).createEmbeddedDocuments("Item", [item]).then(Boolean);
  };
  beforeEach(() => gm.call("setStage", { heroes: 2 }));

  test("takes its HP with it when given away, and brings them back if that is undone", async () => {
    await does(gm, putOn, ["Hero 1", ring]);
    await does(gm, () => seat.named("Hero 1").changeHp(7));
    expect(await hp()).toEqual({ value: 15, max: 16 });
    await hand("Hero 1", "Hero 2");
    expect(await hp()).toEqual({ value: 8, max: 8 });
    await undoGift();
    expect(await hp()).toEqual({ value: 15, max: 16 });
  });

  test("leaves no HP above the maximum when the gift that brought it is undone", async () => {
    await does(gm, putOn, ["Hero 2", ring]);
    await hand("Hero 2", "Hero 1");
    await does(gm, () => seat.named("Hero 1").items.getName("Ring").update({ "system.equipped": true }).then(Boolean));
    await does(gm, () => seat.named("Hero 1").changeHp(7));
    expect(await hp()).toEqual({ value: 15, max: 16 });
    await undoGift();
    expect(await hp()).toEqual({ value: 8, max: 8 });
  });
});

test.each(["Hero 1", "Ghoul"])("the HP of %s fall to a maximum that a macro lowers", async (name) => {
  await gm.call("setStage", { heroes: 2 });
  await table.idle();
  await does(secondGm, (name) => seat.named(name).update({ "system.hp.max": 6 }).then(Boolean), name);
  expect(await gm.run((name) => seat.named(name).system.hp, name)).toEqual({ value: 6, max: 6 });
});
