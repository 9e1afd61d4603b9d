import { button, card, expectState, foe, hero, rulings, stage, use } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

async function swing(gm, actor = hero()) {
  await stage(gm, actor, foe({ hp: { value: 50, max: 50 }, defense: 13 }));
  await dice(gm, ["d20", 15], ["d8", 4], ["d6", 2]);
  await use(gm, "Hero", actor.items[0].name ?? "Sword", "Ghoul");
}

const content = (page) => page.evaluate(() => game.messages.contents.at(-1).content);

test("the log stays at its end as the last card grows, unless the reader has scrolled up", async ({ join }) => {
  const gm = await join();
  await gm.evaluate(() => ChatMessage.createDocuments(Array.from({ length: 30 }, () => ({ content: "Chatter" }))));
  await swing(gm, hero({ luck: { value: 1 } }));
  const log = gm.locator("#chat .chat-scroll");
  const cutOff = () => log.evaluate((log) => Math.round(log.scrollHeight - log.scrollTop - log.clientHeight));
  await expect.poll(cutOff).toBe(0);
  const fold = await rulings(card(gm, "Sword"));
  await expect.poll(cutOff).toBe(0);
  await button(fold, "Double").dispatchEvent("click");
  await expect(card(gm, "Sword")).toContainText("The GM makes it 8");
  await expect.poll(cutOff).toBe(0);

  await log.evaluate((log) => (log.scrollTop = 100));
  await button(card(gm, "Sword"), "Luck: add damage").dispatchEvent("click");
  await expect(card(gm, "Sword")).toContainText("The GM makes it 12");
  expect(await log.evaluate((log) => log.scrollTop)).toBe(100);
});

test("a card's content says what happened, follows its changes and keeps a secret DEF", async ({ join }) => {
  const gm = await join();
  await gm.evaluate(() => game.settings.set("deathbringer", "openRolls", false));
  await swing(gm, hero({ items: [{ name: "<b>Edge [[/r 1d20]]", type: "weapon", system: { damage: "1d8" } }] }));
  expect(await content(gm)).toMatch(/&lt;b&gt;Edge[^]*Ghoul · Hit for 4/);
  expect(await content(gm)).not.toMatch(/DEF|13|\[\[/);
  await button(gm.locator("#chat"), "Undo").click();
  await expect.poll(() => content(gm)).toContain("Undone");
});

test("what a module adds to a card stays through every redraw", async ({ join }) => {
  const gm = await join();
  await gm.evaluate(() =>
    Hooks.on("renderChatMessageHTML", (_message, html) =>
      html.querySelector(".message-content").insertAdjacentHTML("beforeend", "<aside>From a module</aside>"),
    ),
  );
  await swing(gm);
  await expectState(gm, "Ghoul", { hp: 46 });
  await expect(card(gm, "Sword").locator("aside")).toHaveCount(1);
  await button(card(gm, "Sword"), "Undo").click();
  await expect(card(gm, "Sword").locator(".stamp")).toHaveText("Undone");
  await expect(card(gm, "Sword").locator("aside")).toHaveCount(1);
});
