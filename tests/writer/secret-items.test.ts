import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, gm, player;

/** The GM gives the first hero a piece of gear, and its player uses it. Resolves to the card's id. */
async function useGear(system) {
  await gm.run(
    async (system) =>
      void (await seat.named("Hero 1").createEmbeddedDocuments("Item", [{ name: "Flask", type: "gear", system }])),
    system,
  );
  await table.idle();
  const card = await player.run(async () => {
    const actor = seat.named("Hero 1");
    return (await deathbringer.use(actor.items.getName("Flask"), { actor, targets: [] })).id;
  });
  await table.idle();
  return card;
}

/** Presses the card's last Undo, if this window is shown one. */
async function undo(window, card) {
  await window.run(async (card) => {
    const button = [...(await seat.draw(game.messages.get(card))).querySelectorAll("[data-do=undone]")].at(-1);
    if (button) seat.press(button);
  }, card);
  await table.idle();
}

const hero = () =>
  gm.run(() => {
    const { statuses, itemTypes, items } = seat.named("Hero 1");
    const flasks = items.getName("Flask")?.system.quantity ?? 0;
    return { dead: statuses.has("dead"), conditions: itemTypes.condition.length, flasks };
  });

const used = (result, more = {}) => ({ name: "", when: "used", whom: "bearer", results: [result], ...more });
const STRENGTH = used({ do: "condition", condition: "ogreSweat" });

beforeAll(async () => {
  table = await openTable();
  [gm, player] = await Promise.all(["Gamemaster", "Player 1"].map(table.join));
}, 60_000);
afterAll(() => table?.close());
beforeEach(async () => {
  await gm.call("setStage", { heroes: 1 });
  await table.idle();
  table.takeErrors();
});

test("only the GM can undo an unidentified potion that has killed its drinker", async () => {
  const card = await useGear({ unidentified: true, traits: [used({ do: "death" })] });
  await undo(player, card);
  expect(await hero()).toEqual({ dead: true, conditions: 0, flasks: 0 });
  await undo(gm, card);
  expect(await hero()).toEqual({ dead: false, conditions: 0, flasks: 1 });
});

test("a player is offered no Undo on a potion with a hidden drawback", async () => {
  const card = await useGear({ traits: [STRENGTH, used({ do: "drain", what: "con", amount: "1" }, { hidden: true })] });
  const offered = await player.run(
    async (card) => (await seat.draw(game.messages.get(card))).querySelectorAll("[data-do=undone]").length,
    card,
  );
  expect(offered).toBe(0);
  await undo(player, card);
  expect(await hero()).toEqual({ dead: false, conditions: 2, flasks: 0 });
});

test("a drawback that is only the GM's note is not given away by a missing Undo", async () => {
  const card = await useGear({ traits: [STRENGTH, { name: "", when: "used", hidden: true, text: "It is watched." }] });
  await undo(player, card);
  expect(await hero()).toEqual({ dead: false, conditions: 0, flasks: 1 });
});

test("an unidentified item's active effect works", async () => {
  const gained = await gm.run(async () => {
    const actor = seat.named("Hero 1");
    const before = actor.system.hp.max;
    const effects = [{ name: "Vigor", transfer: true, changes: [{ key: "system.hp.max", mode: 2, value: "2" }] }];
    const system = { unidentified: true, equipped: true };
    await actor.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear", system, effects }]);
    return actor.system.hp.max - before;
  });
  expect(gained).toBe(2);
});

test("a card whose facts are damaged takes no Luck, says why, and can still be undone", async () => {
  const card = await gm.run(async () => {
    const actor = seat.named("Hero 1");
    const card = await deathbringer.use(actor.items.getName("Troll Blood"), { actor, targets: [seat.named("Giant")] });
    return card.id;
  });
  await table.idle();
  const luck = await gm.run(async (id) => {
    const card = game.messages.get(id);
    await card.update({ "system.facts": [{ value: {} }] });
    const button = (await seat.draw(card)).querySelector("[data-key*=luckDamage]");
    return [button.hasAttribute("disabled"), button.closest("[data-tooltip]").getAttribute("data-tooltip")];
  }, card);
  expect(luck).toEqual([true, expect.stringContaining("stored data is damaged")]);
  await undo(gm, card);
  expect(await gm.run(() => seat.named("Giant").system.hp.value)).toBe(75_000);
});

test.each([
  ["public", true],
  ["gm", false],
])("the graveyard names the killer of a %s blow: %s", async (mode, named) => {
  await gm.run(async (mode) => {
    const actor = seat.named("Giant");
    const traits = [{ name: "Doom", when: "used", whom: "target", results: [{ do: "death" }] }];
    await actor.update({ system: { traits } });
    await deathbringer.act("trait", { actor, targets: [seat.named("Hero 1")], choices: { source: "own" }, mode });
  }, mode);
  await table.idle();
  await gm.run(async () => void (await deathbringer.command("bury", { actor: seat.named("Hero 1") })));
  await table.idle();
  const grave = await player.run(() => game.journal.getName("Graveyard").pages.contents.at(-1).text.content);
  expect(grave.includes("Doom")).toBe(named);
});

test("a hidden monster's card does not tell players what it has summoned, which comes hidden too", async () => {
  await gm.call("setStage", { heroes: 1, lurker: true });
  const card = await gm.run(async () => {
    const actor = seat.named("Lurker");
    const results = [{ do: "summon", creature: actor.token.baseActor.uuid, name: "Ghoul", amount: "1" }];
    await actor.update({ system: { traits: [{ name: "Call", when: "used", whom: "bearer", results }] } });
    return (await deathbringer.act("trait", { actor, targets: [], choices: { source: "own" } })).id;
  });
  await table.idle();
  const words = (window) => window.run(async (card) => (await seat.draw(game.messages.get(card))).textContent, card);
  expect(await words(gm)).toContain("Summons 1 × Ghoul");
  expect(await words(player)).not.toContain("Ghoul");
});
