import { drag, entry, moveWindow, openPack, openTab, target } from "./gestures.ts";
import { notice, on } from "./stage.ts";
import { expect, test } from "./table.ts";

test.use({ demo: true });

async function openForecast(gm) {
  await (await openTab(gm, "combat")).getByRole("button", { name: "Forecast" }).click();
  return gm.locator("#deathbringer-forecast");
}

/** The finished figures in one row, a rule set each. */
async function figures(window, row = "wins") {
  await expect(window.locator('[data-figure="margin"] td')).toHaveText(Array(3).fill(/±1.0 points\s*10,000 fights/), {
    timeout: 40_000,
  });
  return (await window.locator(`[data-figure="${row}"] td`).allInnerTexts()).map((text) =>
    Number(text.match(/\d+/)[0]),
  );
}

/** Changes the encounter, and waits until the old figures have gone. */
async function changing(window, change) {
  const old = await window.locator(".results").elementHandle();
  await change();
  await old.waitForElementState("hidden");
}

test("the GM forecasts the present combat, which writes nothing and rolls no table dice", async ({ join, server }) => {
  test.slow();
  const gm = await join();
  await gm.evaluate(() => {
    globalThis.draws = 0;
    CONFIG.Dice.randomUniform = () => ++globalThis.draws && 0.5;
  });
  const [world, writes] = [JSON.stringify(server.dump()), server.writes.length];

  const window = await openForecast(gm);
  await expect(window.locator('[data-figure="risk"]')).toHaveCount(4);
  await expect(window.locator("thead th")).toContainText(["Deathbringer", "Killing in the Name", "Danger as Damage"]);
  const ghouls = window.getByLabel("How many: Ghoul");
  await expect(ghouls).toHaveValue("3");
  const three = await figures(window, "anyDeath");
  expect(gm.workers()).toHaveLength(3);

  await changing(window, () => ghouls.fill("1"));
  (await figures(window, "anyDeath")).forEach((risk, set) => expect(risk).toBeLessThan(three[set]));

  await ghouls.fill("500");
  await expect(window).toContainText("at most 200 fighters");
  await window.getByRole("button", { name: "Leave out Ghoul" }).click();
  await moveWindow(window, 20, 40);
  const bestiary = await openPack(gm, "bestiary");
  await moveWindow(bestiary, 800, 40);
  await drag(entry(bestiary, "Bandit Chief"), window.locator('[data-side="foes"]'));
  await expect(window.getByLabel("How many: Bandit Chief")).toHaveValue("1");
  await figures(window);

  await window.locator('[data-action="close"]').click();
  await expect.poll(() => gm.workers().length).toBe(0);
  expect(server.writes).toHaveLength(writes);
  expect(JSON.stringify(server.dump())).toBe(world);
  expect(await gm.evaluate(() => globalThis.draws)).toBe(0);
});

test("with no combat it takes the targeted tokens, and with no worker it gives the same figures", async ({ join }) => {
  const gm = await join("Gamemaster", { theme: "light" });
  await gm.evaluate(() => game.combat.delete());
  await target(gm, "Ghoul 1", "Ghoul 2");
  const open = () => gm.evaluate(() => deathbringer.command("forecast"));
  const window = gm.locator("#deathbringer-forecast");
  await open();
  await expect(window.locator('[data-side="party"] li')).toHaveCount(4);
  await expect(window.getByLabel("How many: Ghoul")).toHaveValue("2");
  const inWorkers = await figures(window, "anyDeath");

  await window.locator('[data-action="close"]').click();
  await expect(window).toHaveCount(0);
  await gm.evaluate(() => delete globalThis.Worker);
  await open();
  expect(await figures(window, "anyDeath")).toEqual(inWorkers);
  expect(gm.workers()).toHaveLength(0);
});

test("a player has no forecast", async ({ join }) => {
  await join();
  const player = await join("Player 1");
  await expect((await openTab(player, "combat")).locator(".combatant").first()).toBeVisible();
  await expect(player.getByRole("button", { name: "Forecast" })).toHaveCount(0);
  await player.evaluate(() => deathbringer.command("forecast"));
  await expect(player.locator("#notifications")).toContainText("GM");
  await expect(player.locator("#deathbringer-forecast")).toHaveCount(0);
});

test("the forecast follows its fighters as they change, die and come back", async ({ join }) => {
  const gm = await join();
  const window = await openForecast(gm);
  const ghouls = window.getByLabel("How many: Ghoul");
  await expect(ghouls).toHaveValue("3");

  await on(gm, "Ghoul 1", (actor) => void actor.toggleStatusEffect("dead"));
  await expect(ghouls).toHaveValue("2");
  await on(gm, "Ghoul 1", (actor) => void actor.toggleStatusEffect("dead"));
  await expect(ghouls).toHaveValue("3");
  await gm.evaluate(() => game.scenes.active.tokens.getName("Ghoul 2").delete());
  await expect(ghouls).toHaveValue("2");

  await on(gm, "Ghoul 3", (actor) => void actor.update({ system: { hp: { value: 9000, max: 9000 } } }));
  await expect(window.locator('[data-figure="wins"] td').first()).toHaveText(/^\D*0(\.\d)?%/);
});

test("a character dropped on the foes is said to be with the party", async ({ join }) => {
  const gm = await join();
  const window = await openForecast(gm);
  await moveWindow(window, 20, 40);
  await drag(entry(await openTab(gm, "actors"), "Brunt Harrow"), window.locator('[data-side="foes"]'));
  await expect(notice(gm)).toContainText("Brunt Harrow is on the party's side");
});
