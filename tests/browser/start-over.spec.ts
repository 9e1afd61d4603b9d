import { expect, test } from "./table.ts";

test("the GM starts over, and every window joins the new world", async ({ join, server }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await gm.evaluate(() => Actor.create({ name: "Ada", type: "character" }));
  await expect(player.getByRole("button", { name: "Start over" })).toHaveCount(0);
  await gm.getByRole("button", { name: "Start over" }).click();
  const reloaded = player.waitForEvent("load");
  await gm.getByRole("button", { name: "Yes" }).click();
  await reloaded;
  await expect(player.locator("body")).toHaveAttribute("data-state", "ready");
  expect([await player.evaluate(() => game.actors.size), server.dump().Actor]).toEqual([0, []]);
});
