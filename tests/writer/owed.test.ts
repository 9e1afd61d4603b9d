import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, gm, other, player;

/** Runs a command for a character, as their sheet's button does. */
async function command(window, name, who, choices = {}) {
  await window.run(
    async ([name, who, choices]) => void (await deathbringer.command(name, { actor: seat.named(who), choices })),
    [name, who, choices],
  );
  await table.idle();
}
async function asGm(work, given = undefined) {
  const result = await gm.run(work, given);
  await table.idle();
  return result;
}
const flush = () => asGm(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
const kill = (name) =>
  asGm(async (name) => void (await deathbringer.damage(30, { targets: [seat.named(name)] })), name);
const confirm = (window, nth) =>
  window.run(async (nth) => {
    const card = game.messages.filter(({ system }) => system.action === "death").at(nth);
    seat.press((await seat.draw(card)).querySelector('[data-key="main bury"]'));
  }, nth);
const graves = () => player.run(() => game.journal.getName("Graveyard")?.pages.map(({ text }) => text.content) ?? []);
const hero = () =>
  gm.run(() => {
    const { system, itemTypes } = seat.named("Hero 1");
    const points = itemTypes.condition.filter((one) => one.system.key === "pointToSpend").length;
    return { dex: system.abilities.dex.value, points };
  });

/** Two levels in two sessions, at DEX +2, with neither point picked. Gives their cards. */
const riseTwice = () =>
  asGm(async () => {
    const actor = seat.named("Hero 1");
    await actor.update({ "system.abilities.dex.value": 2 });
    const first = await deathbringer.act("levelUp", { actor });
    await deathbringer.command("startSession");
    return [first.id, (await deathbringer.act("levelUp", { actor })).id];
  });

beforeAll(async () => {
  table = await openTable({ delay: 2 });
  [gm, other, player] = await Promise.all(["Gamemaster", "Second GM", "Player 1"].map(table.join));
}, 60_000);
afterAll(() => table?.close());

beforeEach(() =>
  asGm(async () => {
    await seat.setStage();
    await JournalEntry.deleteDocuments([], { deleteAll: true });
  }),
);
afterEach(() => expect(table.takeErrors()).toEqual([]));

test("with the log flushed, a death is confirmed, taken back, mourned once and replaced once", async () => {
  await kill("Hero 1");
  await flush();
  await command(gm, "bury", "Hero 1");
  expect(await graves()).toHaveLength(1);
  await command(gm, "exhume", "Hero 1");
  expect(await graves()).toEqual([]);
  for (const name of ["bury", "mourn", "mourn", "replaceCharacter", "replaceCharacter"])
    await command(gm, name, "Hero 1");
  // Hero 2 began with 2 stress.
  expect(await gm.run(() => seat.named("Hero 2").system.stress)).toBe(3);
  const heirs = await gm.run(() =>
    game.actors.filter(({ type, name }) => type === "character" && !name.startsWith("Hero")).map(({ id }) => id),
  );
  expect(heirs).toEqual([await player.run(() => game.user.character.id)]);
});

test("two GMs who bury two characters at once dig one graveyard", async () => {
  for (const name of ["Hero 1", "Hero 2"]) await kill(name);
  // A slow answer leaves each time to find that there is no graveyard yet.
  for (const window of [gm, other])
    await window.run(() => {
      const { create } = JournalEntry;
      JournalEntry.create = async (...given) => {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        JournalEntry.create = create;
        return create.apply(JournalEntry, given);
      };
    });
  await Promise.all([confirm(gm, 0), confirm(other, 1)]);
  await table.idle();
  expect(await graves()).toHaveLength(2);
});

test("a second death digs no second grave", async () => {
  await kill("Hero 1");
  await confirm(gm, -1).then(table.idle);
  await asGm(async () => {
    const actor = seat.named("Hero 1");
    await actor.update({ system: { buried: false } });
    await actor.update({ "system.hp.value": 5 });
  });
  await kill("Hero 1");
  await confirm(gm, -1).then(table.idle);
  expect(await graves()).toHaveLength(1);
});

test("a point is spent once, on its card or from the sheet, and never past +3", async () => {
  for (const card of await riseTwice()) {
    await player.run(async (card) => {
      const drawn = document.body.appendChild(await seat.draw(game.messages.get(card)));
      seat.press(drawn.querySelector("select"), "dex");
    }, card);
    await table.idle();
  }
  expect(await hero()).toEqual({ dex: 3, points: 1 });
  await command(player, "raise", "Hero 1", { raise: "int" });
  expect(await hero()).toEqual({ dex: 3, points: 0 });
  expect(await gm.run(() => game.messages.filter(({ system }) => system.action === "raise").length)).toBe(0);
});

test("with the log flushed, points are still spent, and never past +3", async () => {
  await riseTwice();
  await flush();
  for (const raise of ["dex", "dex"]) await command(player, "raise", "Hero 1", { raise });
  expect(await hero()).toEqual({ dex: 3, points: 1 });
});

test("a blank character takes no share of treasure", async () => {
  const purses = await asGm(async () => {
    const blank = await Actor.create({ name: "Blank", type: "character", ownership: { default: 3 } });
    const party = game.actors.filter(({ name }) => name.startsWith("Hero"));
    await deathbringer.command("giveTreasure", { choices: { gold: 10 * party.length } });
    return [blank, party[0]].map(({ system }) => system.purse.gp);
  });
  expect(purses).toEqual([0, 70]);
});

test("filling a blank character keeps its name, coin, XP, notes and conditions", async () => {
  const filled = await asGm(async () => {
    const system = { purse: { gp: 100, sp: 3 }, xp: 40, description: "<p>Owes Kat.</p>", languages: "Cant" };
    const items = [{ name: "Cursed", type: "condition" }];
    const actor = await Actor.create({ name: "Wat", type: "character", system, items });
    await deathbringer.command("randomCharacter", { actor });
    return { name: actor.name, ...actor.toObject().system, items: actor.items.map(({ name }) => name) };
  });
  expect(filled).toMatchObject({ name: "Wat", xp: 40, purse: { sp: 3 }, languages: "Cant" });
  // A new character has d6 gp.
  expect([101, 102, 103, 104, 105, 106]).toContain(filled.purse.gp);
  expect(filled.description).toMatch(/^<p>Owes Kat.<\/p><p>/);
  expect(filled.items).toEqual(expect.arrayContaining(["Cursed", "Fist"]));
});
