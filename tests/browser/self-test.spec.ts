import { messages, openTab } from "./gestures.ts";
import { button, quiet } from "./stage.ts";
import { expect, test } from "./table.ts";

test.use({ demo: true });
test.setTimeout(120_000);

// 35 checks, and a round for each of three rule sets.
const CHECKS = 38;

/** Every stored document, settings and so the clock included. */
const world = (page) =>
  page.evaluate(() => [...game.collections].map((collection) => collection.map((document) => document.toObject())));

async function run(gm) {
  await button(await openTab(gm, "settings"), "Open the self-test").click();
  const window = gm.locator(".self-test");
  await button(window, "Run").dblclick();
  await expect(button(window, "Copy report")).toBeVisible({ timeout: 90_000 });
  return window;
}

test("the self-test passes, unseen by all but one player, asks for no dice, and leaves the world as it was", async ({
  join,
  server,
  generation,
}) => {
  const [gm, helper] = [await join("Gamemaster", { dice: "manual" }), await join("Player 1", { dice: "manual" })];
  const player = await join("Player 2");
  await gm.evaluate(() => {
    globalThis.writers = new Set();
    Hooks.on("createItem", (_item, _options, id) => writers.add(game.users.get(id).name));
  });
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.evaluate(() => {
    game.modules.set("on", { id: "on", version: "1.2", active: true });
    game.modules.set("off", { id: "off", version: "3", active: false });
  });
  await player.evaluate(() => {
    globalThis.seen = [];
    for (const type of ["Actor", "Item", "Scene", "ChatMessage"])
      Hooks.on(`create${type}`, (made) => made.visible && seen.push(made.uuid));
    Hooks.on("updateWorldTime", () => seen.push("clock"));
  });
  await quiet(server);
  const [before, log] = [await world(gm), await messages(gm).count()];

  const window = await run(gm);
  await button(window, "Copy report").click();
  const report = await gm.evaluate(() => navigator.clipboard.readText());
  expect(report).not.toContain("FAILED");
  expect(report).toContain(`${CHECKS} of ${CHECKS} checks passed.`);
  expect(report).toMatch(new RegExp(`^Deathbringer \\d+\\.\\d+\\.\\d+, Foundry ${generation}\\.\\d+\n`));
  expect(report).toContain("Active modules: on 1.2\n");

  await quiet(server);
  for (const page of [gm, helper, player]) expect(await world(page)).toEqual(before);
  expect(await gm.evaluate(() => [...writers])).toEqual(["Gamemaster", "Player 1"]);
  expect(await player.evaluate(() => seen)).toEqual([]);
  await expect(messages(gm)).toHaveCount(log);
  await expect(gm.locator(".application.sheet, dialog")).toHaveCount(0);
  await expect(button(await openTab(player, "settings"), "Open the self-test")).toHaveCount(0);
});

test("a check that fails or has no player to run it says so, and removes only what it made", async ({
  join,
  server,
}) => {
  const gm = await join();
  await gm.evaluate(async () => {
    await Actor.create({ name: "Self-test", type: "monster" });
    await game.settings.set("deathbringer", "ruleSet", "killingInTheName");
    // As a module might: no item's quantity ever changes.
    Hooks.on("preUpdateItem", (_item, changed) => !("quantity" in (changed.system ?? {})));
  });
  await quiet(server);
  const before = await world(gm);
  const report = await (await run(gm)).getByLabel("Report").inputValue();
  expect(report.match(/FAILED.*\n.*/g)).toEqual([
    expect.stringMatching(/unlinked token alone.*\n.*"quantity":2.*should be.*"quantity":1/),
  ]);
  expect(report.match(/NOT RUN.*\n.*No player is connected/g)).toHaveLength(3);
  expect(report).toContain(`${CHECKS - 4} of ${CHECKS} checks passed, and 3 could not be run.`);
  await quiet(server);
  expect(await world(gm)).toEqual(before);
});

test("Quench is given the same checks, and a second GM can run them", async ({ join, server }) => {
  const [, gm] = [await join(), await join("Second GM")];
  await quiet(server);
  const before = await world(gm);
  // Quench's README: a hook hands over `registerBatch`, and a run calls each batch with Mocha's functions.
  const { key, displayName, results } = await gm.evaluate(async () => {
    const [key, batch, { displayName }] = await new Promise((resolve) =>
      Hooks.callAll("quenchReady", { registerBatch: (...given) => resolve(given) }),
    );
    const tests = [];
    batch({ describe: (_title, suite) => suite.call({ timeout() {} }), it: (_title, run) => tests.push(run) });
    const results = [];
    for (const run of tests)
      results.push(await run.call({ skip: () => "skipped" }).then((skipped) => skipped ?? "passed", String));
    return { key, displayName, results };
  });
  expect(key).toMatch(/^deathbringer\./);
  expect(displayName).toBe("Deathbringer: Self-test");
  expect(results.sort()).toEqual([...Array(CHECKS - 3).fill("passed"), ...Array(3).fill("skipped")]);
  await quiet(server);
  expect(await world(gm)).toEqual(before);
});

test("only a GM can have a player's window run the self-test", async ({ join, server }) => {
  const [gm, player, other] = [await join(), await join("Player 1"), await join("Player 2")];
  const actor = await gm.evaluate(async () => {
    const data = { name: "Lent", type: "monster", ownership: { default: 3 }, system: { hp: { value: 10, max: 10 } } };
    return (await Actor.create(data)).uuid;
  });
  const askFor = (page) =>
    page.evaluate((actor) => {
      const player = game.users.getName("Player 1").id;
      game.socket.emit("system.deathbringer", { selfTest: "run", id: "1", player, write: "byHand", actor });
    }, actor);
  const hp = () => player.evaluate(() => game.actors.getName("Lent").system.hp.value);
  await askFor(other);
  await quiet(server);
  expect(await hp()).toBe(10);
  await askFor(gm);
  await expect.poll(hp).toBe(5);
});
