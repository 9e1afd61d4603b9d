import { readFileSync } from "node:fs";
import { expect, test } from "./table.ts";

const { world } = JSON.parse(readFileSync(new URL("../fixtures/world-1.json", import.meta.url), "utf8"));

const openSheet = (page, name) =>
  page.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .sheet.render(true)
        .then(() => {}),
    name,
  );

test.describe("a world of format 1", () => {
  test.use({ serverOptions: { world } });

  test("draws every card and sheet in words", async ({ join }) => {
    const gm = await join();
    const cards = await gm.evaluate(async () => {
      const drawn = await Promise.all(game.messages.map((message) => message.renderHTML()));
      return drawn.map((element) => element.querySelector(".card .row") && element.textContent);
    });
    expect(cards.filter(Boolean)).toHaveLength(world.ChatMessage.length);
    expect(cards.filter((text) => /DB\.|undefined|NaN|[{}]/.test(text))).toEqual([]);
    for (const { name } of world.Actor) await openSheet(gm, name);
    await expect(gm.locator("form.deathbringer")).toHaveCount(world.Actor.length);
  });
});

test.describe("a world of a newer format", () => {
  const Setting = [{ _id: "format0000000000", key: "deathbringer.format", value: "3" }];
  test.use({ serverOptions: { world: { ...world, Setting } } });

  test("says so, has read-only sheets and is not written to", async ({ join, server }) => {
    const gm = await join();
    await expect(gm.locator("#notifications")).toContainText("newer release");
    await openSheet(gm, "Fighter");
    await expect(gm.locator('form.deathbringer [name="system.hp.value"]')).toBeDisabled();
    await expect(gm.locator("[data-do=undone]").last()).toBeDisabled();
    expect(server.writes).toEqual([]);
  });
});
