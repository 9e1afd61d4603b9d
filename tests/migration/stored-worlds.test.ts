import { afterEach, describe, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table;
afterEach(() => table?.close());

const id = (name) => name.padEnd(16, "0");
const format = (value) => ({ _id: id("format"), key: "deathbringer.format", value: String(value) });
const item = (name, type, system) => ({ _id: id(name), name, type, system, effects: [] });
const actor = (name, type, system, items = []) => ({
  _id: id(name),
  name,
  type,
  system,
  items,
  effects: [],
  ownership: { default: 3 },
});
const ended = item("Ended", "condition", { key: "blessed", until: -1 });

async function open(generation, world, user = "Gamemaster") {
  table = await openTable({ generation, world });
  const window = await table.join(user);
  await table.idle();
  return window;
}

describe.each([13, 14])("stored worlds in v%i", (generation) => {
  test("a new world records format 2 when a GM first joins", async () => {
    const stored = () => table.server.dump().Setting.find(({ key }) => key === "deathbringer.format")?.value;
    await open(generation, {}, "Player 1");
    expect(stored()).toBeUndefined();
    await table.join("Gamemaster");
    await table.idle();
    expect([stored(), table.takeErrors()]).toEqual(["2", []]);
  });

  test("a world from a newer release is left untouched, and everyone is told", async () => {
    const items = [item("Sword", "weapon", { runes: 3 }), ended];
    const gm = await open(generation, { Setting: [format(3)], Actor: [actor("Ada", "character", { fate: 7 }, items)] });
    const player = await table.join("Player 1");
    for (const window of [gm, player]) {
      expect(window.notices).toEqual([{ type: "error", message: expect.stringContaining("newer release") }]);
      await window.run(async () => {
        const [actor] = game.actors;
        await deathbringer.damage(2, { actor, targets: [actor] });
        await deathbringer.use(actor.items.getName("Sword"), { targets: [] });
        await deathbringer.command("passTime");
        await actor.modifyTokenAttribute("hp", -1, true);
        await actor.update({ name: "Eve", "system.hp.value": 1 });
        await actor.toggleStatusEffect("asleep");
        await actor.items.getName("Sword").delete();
        await Actor.create({ name: "Bob", type: "character" });
      });
      expect(window.notices.at(-1).message).toContain("read-only");
    }
    await table.idle();
    expect([table.server.writes, gm.errors, player.errors]).toEqual([[], [], []]);
  });

  test("odd stored values lose no actor and no item", async () => {
    const items = [
      item("Special", "weapon", { damage: "special", toHit: "", range: "orbital" }),
      item("Rags", "armor", { slot: "", defense: "lots", price: "cheap" }),
      item("Draught", "gear", { quantity: "2", use: { effect: "teleport", seconds: "" } }),
    ];
    const odd = { hp: { value: "7", max: "" }, stress: 2.5, type: "bard", xp: null, abilities: { dex: { value: -5 } } };
    const gm = await open(generation, {
      Actor: [actor("Odd", "character", odd, items), actor("Down", "character", { hp: { value: -4 } })],
    });
    const [loaded, down] = await gm.run(() => game.actors.map((actor) => actor.toObject()));
    expect(loaded.system).toMatchObject({
      hp: { value: 7, max: 6 },
      stress: 3,
      type: "fighter",
      xp: 0,
      abilities: { dex: { value: -5 } },
    });
    expect(loaded.items.map(({ system }) => system)).toMatchObject([
      { damage: "special", toHit: 0, range: "melee" },
      { slot: "body", defense: 1 },
      { quantity: 2, traits: [] },
    ]);
    expect(down.system.hp.value).toBe(-4);

    await gm.run(() =>
      game.actors
        .getName("Odd")
        .update({ system: { hp: { value: "" }, stress: NaN, xp: 5 } })
        .then(() => {}),
    );
    expect(await gm.run(() => game.actors.getName("Odd").system)).toMatchObject({ hp: { value: 7 }, stress: 3, xp: 5 });
    expect(table.takeErrors()).toEqual([]);
  });

  test("a token keeps its own HP and weapon, and an update of HP fills in no defaults", async () => {
    const delta = { system: { hp: { value: 3 } }, items: [item("Cleaver", "weapon", { damage: "1d10" })] };
    const tokens = [{ _id: id("token"), name: "Ghoul", actorId: id("Ghoul"), delta }];
    const Scene = [{ _id: id("scene"), name: "Crypt", active: true, tokens }];
    const gm = await open(generation, {
      Scene,
      Actor: [actor("Ghoul", "monster", { hp: { value: 9, max: 9 }, defense: 14 })],
    });
    expect(table.server.dump().Scene[0].tokens[0].delta).toEqual(delta);
    const seen = await gm.run(async () => {
      const ghoul = seat.named("Ghoul");
      await ghoul.update({ "system.hp.value": 2 });
      const partial = CONFIG.Actor.dataModels.monster.migrateData({ hp: { value: 1 } });
      return [ghoul.system.hp, ghoul.system.defense, ghoul.items.getName("Cleaver").system.damage, partial];
    });
    expect(seen).toEqual([{ value: 2, max: 9 }, 14, "1d10", { hp: { value: 1 } }]);
    expect(table.server.dump().Scene[0].tokens[0].delta.system).not.toHaveProperty("defense");
    expect(table.takeErrors()).toEqual([]);
  });

  test("a broken actor or card stops the upkeep of no other", async () => {
    const broken = (name, items) => actor(name, "character", { holder: `Actor.${id(name)}`, receipts: [{}] }, items);
    const card = {
      _id: id("card"),
      type: "card",
      author: "gamemaster000001",
      system: { rows: [{}], touched: [`Actor.${id("Ada")}`] },
    };
    const Actor = [broken("Bad", []), broken("Worse", [ended]), actor("Ada", "character", {}, [ended])];
    const gm = await open(generation, { Actor, ChatMessage: [card] });
    expect(await gm.run(() => game.actors.getName("Ada").items.size)).toBe(0);
    expect(table.takeErrors()).not.toEqual([]);
  });
});
