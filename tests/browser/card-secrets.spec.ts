import { messages, rollMode } from "./gestures.ts";
import { button, card, claw, expectState, foe, gather, hero, on, stage, use } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const hide = (gm, name) =>
  gm.evaluate(async (name) => {
    await game.scenes.active.tokens.getName(name).update({ hidden: true });
    await game.combat.combatants.getName(name).update({ hidden: true });
  }, name);

test("players read of an unseen foe, on the card, in its stored data and on the grave", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, hero(), foe({ name: "Lurker", items: [claw("12")] }));
  await gather(gm);
  await hide(gm, "Lurker");
  await dice(gm, ["d20", 15]);
  await use(gm, "Lurker", "Claw", "Hero");
  await expect(card(gm, "Claw")).toContainText("this is Lurker");
  await card(gm, "Death")
    .getByRole("button", { name: /Confirm/ })
    .click();
  await expect(card(player, "Claw")).toContainText("Unseen foe");
  const stored = () => player.evaluate(() => JSON.stringify([game.messages.contents, game.journal.contents]));
  await expect.poll(() => player.evaluate(() => JSON.stringify(game.journal.contents))).toContain("Unseen foe");
  expect(await stored()).not.toContain("Lurker");
  await expect(player.locator("#chat")).not.toContainText("Lurker");
});

for (const mode of ["gm", "blind", "self"] as const)
  test(`the victim of a ${mode} roll can answer it once it is applied, and sees none of its dice`, async ({ join }) => {
    const [gm, player, other] = [await join(), await join("Player 1"), await join("Player 2")];
    await stage(gm, hero({ luck: { value: 1 } }), foe({ items: [claw("12")] }));
    await rollMode(gm, mode);
    await dice(gm, ["d20", 17]);
    await use(gm, "Ghoul", "Claw", "Hero");
    await expect(messages(player)).toHaveCount(0);
    await button(card(gm, "Claw"), "Apply").click();
    await expect(card(player, "Death")).toBeVisible();
    const blow = card(player, "A blow");
    await expect(blow).toContainText("12 damage");
    await expect(blow.locator(".message-content")).not.toContainText(/17|Claw/);
    await dice(player, ["d6", 5]);
    await button(blow, "Luck: absorb").click();
    await expectState(gm, "Hero", { hp: 3, luck: 0, dead: false });
    await expect(messages(other)).toHaveCount(0);
  });

test("a blind roll asks for no dice by hand", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1", { dice: "manual" })];
  await stage(gm, hero(), foe());
  await rollMode(player, "blind");
  await on(player, "Hero", (actor) => void deathbringer.use(actor.items.getName("Sword")));
  await expect(card(gm, "Sword")).toBeVisible();
  await expect(player.locator("dialog")).toHaveCount(0);
});

test("the GM can apply a Self Roll that harms a monster, and sees none that stays with its roller", async ({
  join,
}) => {
  const [gm, player] = [await join(), await join("Player 1")];
  const bolt = { name: "Bolt", type: "power", system: { effect: "damage", dice: 1, approved: true } };
  await stage(gm, hero({ type: "magicUser", items: [bolt, "sword"] }), foe());
  await rollMode(player, "self");
  await use(player, "Hero", "Sword");
  await dice(player, ["d20", 15], ["d6", 4]);
  await use(player, "Hero", "Bolt", "Ghoul");
  await expect(card(player, "Bolt")).toContainText("The GM sees this too");
  const apply = button(card(gm, "Bolt"), "Apply");
  await expect(apply).toHaveCount(1);
  await apply.click();
  await expectState(gm, "Ghoul", { hp: 6 });
  await expectState(gm, "Hero", { hp: 9 });
  await expect(messages(gm)).toHaveCount(1);
});
