import { drag, entry, moveWindow, openPack, openTab } from "./gestures.ts";
import { button, foe, gather, hero, notice, quiet, stage } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const row = (tracker, name) =>
  tracker.locator(".combatant").filter({ has: tracker.page().getByText(name, { exact: true }) });
const names = (tracker) => tracker.locator(".combatant .name");

const harm = (gm, name, amount) =>
  gm.evaluate(
    async ([name, amount]) => {
      await deathbringer.damage(amount, { targets: [game.combat.combatants.getName(name).actor] });
    },
    [name, amount],
  );

/** Drops a world actor on the tracker, which shares the sidebar with its directory. */
const dropActor = (gm, name) =>
  gm.evaluate((name) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid: game.actors.getName(name).uuid }));
    ui.combat.element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, name);

test("the tracker keeps its place when a target is picked or hit", async ({ join, server }) => {
  const gm = await join();
  await stage(gm, hero(), foe({ tokens: Array.from({ length: 24 }, (_, index) => `Ghoul ${index + 10}`) }));
  await gather(gm);
  const tracker = await openTab(gm, "combat");
  await expect(tracker.locator(".tracker-row")).toHaveCount(25);
  const list = tracker.locator(".combat-tracker");
  await expect(button(tracker, "Target Ghoul 33")).toBeAttached();
  const top = await list.evaluate((list) => ((list.scrollTop = list.scrollHeight), list.scrollTop));
  expect(top).toBeGreaterThan(0);
  await button(tracker, "Target Ghoul 33").click();
  await harm(gm, "Ghoul 33", 1);
  await quiet(server);
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(top);
});

test("the dead look dead with no token", async ({ join }) => {
  const gm = await join("Gamemaster", { canvas: "off" });
  await gm.evaluate(async () => {
    const { id } = await Actor.create({ name: "Rat", type: "monster", system: { hp: { value: 2, max: 2 } } });
    await Combat.create({ active: true, combatants: [{ actorId: id }] });
  });
  const tracker = await openTab(gm, "combat");
  await expect(tracker.locator(".tracker-row")).toHaveCount(1);
  await harm(gm, "Rat", 2);
  await expect(row(tracker, "Rat")).toHaveClass(/defeated/);
  await gm.evaluate(async () => void (await game.actors.getName("Rat").toggleStatusEffect("dead", { active: false })));
  await expect(row(tracker, "Rat")).not.toHaveClass(/defeated/);
});

test("a fight with no map is made from an empty world, and each monster has HP of its own", async ({ join }) => {
  const [gm, player] = [await join("Gamemaster", { canvas: "off" }), await join("Player 1", { canvas: "off" })];
  await gm.evaluate(async () => void (await Scene.deleteDocuments([], { deleteAll: true })));
  const bestiary = await openPack(gm, "bestiary");
  await moveWindow(bestiary, 100, 40);
  const tracker = await openTab(gm, "combat");
  await button(tracker, "Add the party").click();
  await expect(notice(gm)).toContainText("There are no characters to add");

  await gm.evaluate(async () => {
    const system = { type: "fighter", hp: { value: 8, max: 8 } };
    await Actor.create({ name: "Ada", type: "character", system, items: [{ name: "Axe", type: "weapon" }] });
  });
  await button(tracker, "Add the party").click();
  await expect(names(tracker)).toHaveText(["Ada"]);
  await button(tracker, "Add the party").click();
  await expect(notice(gm)).toContainText("already in this fight");
  await drag(entry(bestiary, "Ghoul"), tracker);
  await expect(names(tracker)).toHaveText(["Ada", "Ghoul"]);
  await drag(entry(bestiary, "Ghoul"), tracker);
  await expect(names(tracker)).toHaveText(["Ada", "Ghoul", "Ghoul 2"]);

  await harm(gm, "Ghoul", 99);
  const seen = await openTab(player, "combat");
  await expect(seen.locator(".combatant.defeated .name")).toHaveText(["Ghoul"]);
  await expect(button(seen, "Add the party")).toHaveCount(0);
});

test("a dropped monster fights as a copy under its token's name, and a character joins once", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, hero(), { ...foe({ name: "The Duke", tokens: [] }), prototypeToken: { name: "Stranger" } });
  for (const name of ["Hero", "The Duke", "Hero"]) await dropActor(gm, name);
  await expect(notice(gm)).toContainText("Hero is already in this fight");
  await expect(names(await openTab(player, "combat"))).toHaveText(["Hero", "Stranger"]);
  await harm(gm, "Stranger", 4);
  const after = await gm.evaluate(() => [
    game.actors.getName("The Duke").system.hp.value,
    game.combat.combatants.getName("Stranger").actor.system.hp.value,
    game.combat.combatants.getName("Hero").token?.name,
  ]);
  expect(after).toEqual([10, 6, "Hero"]);
});

test("a double click on Next Turn passes one turn", async ({ join, server }) => {
  const gm = await join();
  await stage(gm, hero(), foe());
  await gather(gm);
  const tracker = await openTab(gm, "combat");
  await dice(gm, ["d6", 6, 1]);
  await button(tracker, "Begin Combat").click();
  await expect(tracker.locator(".tracker-side.acting")).toContainText("The party");
  await button(tracker, "Next Turn").dblclick({ delay: 150 });
  await quiet(server);
  expect(await gm.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([1, "Ghoul"]);
});

test("surprise taken off in round 1 gives way to the dice, and both sides get their turn", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero(), foe());
  await gather(gm);
  const tracker = await openTab(gm, "combat");
  await button(tracker, "Foes have surprise").click();
  await expect(button(tracker, "Foes have surprise")).toHaveAttribute("aria-pressed", "true");
  await button(tracker, "Begin Combat").click();
  await expect(tracker.locator(".tracker-side.acting")).toContainText("Their foes");
  await dice(gm, ["d6", 5, 2]);
  await button(tracker, "Foes have surprise").click();
  await expect(tracker.locator(".tracker-side")).toHaveText([/The party.*acting.*5/s, /Their foes.*2/s]);
  await button(tracker, "Next Turn").click();
  await expect(tracker.locator(".tracker-side.acting")).toContainText("Their foes");
  await expect(tracker).toContainText("Round 1");
});

test("with no canvas, a player's target is lost when it is hidden, and stays lost", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1", { canvas: "off" })];
  await stage(gm, hero(), foe());
  await gather(gm);
  const [tracker, seen] = [await openTab(gm, "combat"), await openTab(player, "combat")];
  await button(seen, "Target Ghoul").click();
  await expect(button(seen, "Target Ghoul")).toHaveAttribute("aria-pressed", "true");
  await button(row(tracker, "Ghoul"), "Toggle Visibility").click();
  await expect(names(seen)).toHaveText(["Hero"]);
  await button(row(tracker, "Ghoul"), "Toggle Visibility").click();
  await expect(button(seen, "Target Ghoul")).toHaveAttribute("aria-pressed", "false");
});

test("a timer is counted down and stopped from the tracker after the log is cleared", async ({ join, server }) => {
  const gm = await join();
  await dice(gm, ["d4", 3]);
  await gm.evaluate(async () => void (await deathbringer.command("timer")));
  await quiet(server);
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  const tracker = await openTab(gm, "combat");
  await button(tracker, "Count down").click();
  await expect(tracker.locator(".timer")).toContainText("Rounds left: 2");
  await button(tracker, "Stop the timer").click();
  await expect(tracker.locator(".timer")).toHaveCount(0);
});

test("every living token of the acting side has the turn marker", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero(), foe({ tokens: ["One", "Three", "Two"] }));
  await gather(gm);
  await harm(gm, "One", 10);
  const [tracker, marked] = [await openTab(gm, "combat"), gm.locator('.token[aria-current="true"] .token-face')];
  await dice(gm, ["d6", 1, 6]);
  await button(tracker, "Begin Combat").click();
  await expect(marked).toHaveText(["Three", "Two"]);
  await button(tracker, "Next Turn").click();
  await expect(marked).toHaveText(["Hero"]);
});
