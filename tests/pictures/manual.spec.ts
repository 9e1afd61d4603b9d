import { fileURLToPath } from "node:url";
import { messages, openSheet, openTab, target } from "../browser/gestures.ts";
import { button, on, quiet, rulings, use } from "../browser/stage.ts";
import { dice, expect, test } from "../browser/table.ts";

test.use({ demo: true });

test("the manual's pictures are taken from a fight on the preview table", async ({ join, server }) => {
  const gm = await join("Gamemaster", { theme: "dark" });
  async function photograph(subject, name) {
    await gm.mouse.move(0, 0);
    await quiet(server);
    const path = fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url));
    await subject.screenshot({ path, animations: "disabled" });
  }
  const close = (window) => button(window, "Close Window").click();

  await dice(gm, ["d6", 5, 2]);
  await gm.evaluate(() => game.combat.startCombat().then(Boolean));
  await dice(gm, ["d20", 16], ["d6", 2]);
  await use(gm, "Bandit", "Hand Axe", "Brunt Harrow");
  const hit = messages(gm).last();
  const fold = await rulings(hit);
  await photograph(hit, "card");
  await fold.locator("summary").click();

  await target(gm, "Ghoul 1");
  await openTab(gm, "combat");
  const sheet = await openSheet(gm, "Brunt Harrow");
  const place = { left: 160, top: 245, height: 605 };
  await on(gm, "Brunt Harrow", (actor, place) => void actor.sheet.setPosition(place), place);
  await dice(gm, ["d20", 20], ["d8", 4], ["d12", 7]);
  await button(sheet, "Sword").click();
  await expect(messages(gm).last()).toContainText("Hit for 13");
  await photograph(gm, "table");
  await photograph(sheet, "sheet");
  await close(sheet);

  await dice(gm, ["d20", 17], ["d4", 2]);
  await use(gm, "Ghoul 2", "Bite", "Kat Sallow");
  await expect(button(messages(gm).last(), "Save")).toBeVisible();
  await photograph(messages(gm).last(), "save");

  await button(await openSheet(gm, "Giant Rat"), "Add a trait").click();
  const editor = gm.locator(".application.trait-editor");
  await button(editor, "Poison bite").click();
  await photograph(editor, "trait-editor");
  await close(editor);

  await gm.setViewportSize({ width: 1440, height: 1200 });
  await gm.evaluate(() => void deathbringer.command("screen"));
  await photograph(gm.locator(".application.screen"), "screen");
});
