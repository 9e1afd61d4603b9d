import { openSheet } from "./gestures.ts";
import { button, card, cardWith, expectState, foe, hero, on, stage, use } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

async function gearTab(page, name) {
  const sheet = await openSheet(page, name);
  await sheet.locator('[data-action=tab][data-tab="gear"]').click();
  return sheet;
}

const row = (sheet, name) => sheet.locator(".inventory > li").filter({ hasText: name });
const carried = (page, name) =>
  expect.poll(() =>
    on(page, name, ({ items }) => items.map(({ name, system }) => `${system.quantity ?? 1} ${name}`).sort()),
  );

async function openItem(page, holder, name) {
  await on(page, holder, ({ items }, name) => void items.getName(name).sheet.render({ force: true }), name);
  return page.locator(".deathbringer.item");
}

async function disguise(gm, holder, name) {
  const sheet = await openItem(gm, holder, name);
  await button(sheet, "Make unidentified").click();
  await expect(sheet).toContainText(`really: ${name}`);
  await sheet.locator("[data-action=close]").click();
}

test("an unidentified potion keeps its secret through handing over and drinking, until the GM reveals it", async ({
  join,
}) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, hero({ items: [] }), hero({ name: "Thief", items: ["ogre-sweat"] }));
  await on(
    gm,
    "Thief",
    ({ items }) => void items.contents[0].update({ "system.quantity": 2, "system.price.amount": "77" }),
  );
  await disguise(gm, "Thief", "Ogre Sweat");
  const thief = await gearTab(player, "Thief");
  await button(thief, "Give an item").click();
  await player.locator("dialog select").last().selectOption("Hero");
  await player.locator("dialog button[type=submit]").first().click();
  await button(player.locator("dialog"), "Roll").click();
  await carried(player, "Hero").toEqual(["2 Unidentified potion"]);

  await use(player, "Hero", "Unidentified potion");
  await expect(card(player, "Unidentified potion")).toContainText("Something happens");
  await expect(card(gm, "Unidentified potion")).toContainText("Ogre Sweat");
  await expect(await openSheet(player, "Hero")).toContainText("Affected");
  await expect(await openItem(player, "Hero", "Unidentified potion")).toContainText("No one knows");
  await openItem(player, "Hero", "Affected");
  await on(player, "Hero", (actor) => void deathbringer.command("shop", { actor }));
  await expect(player.locator(".shop")).toContainText("Nothing here to sell");
  const seen = await player.evaluate(() => document.body.innerHTML + game.messages.map(({ content }) => content));
  expect(seen).not.toMatch(/ogre.?sweat|salty|potion-ball|biceps/i);

  await button(row(await gearTab(gm, "Hero"), "Really: Ogre Sweat"), "Reveal to players: Unidentified potion").click();
  await carried(player, "Hero").toEqual(["1 Affected", "1 Ogre Sweat"]);
  expect(await on(player, "Hero", ({ items }) => items.getName("Ogre Sweat").system.price.amount)).toBe("77");
  await button(await openItem(gm, "Hero", "Affected"), "Reveal").click();
  await expectState(player, "Hero", { conditions: ["ogreSweat"] });
});

test("a Magic User brews a potion, identifies its like into one stack, and an undo hides it again", async ({
  join,
}) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, hero({ type: "magicUser", items: ["alchemists-kit", "troll-blood"] }));
  await disguise(gm, "Hero", "Troll Blood");
  const sheet = await gearTab(player, "Hero");
  await button(sheet, "Brew a potion").click();
  await player.locator("dialog").getByLabel("Potion").selectOption("Troll Blood");
  await dice(player, ["d20", 15]);
  await button(player.locator("dialog"), "Roll").click();
  const apart = ["1 Alchemist's Kit", "1 Troll Blood", "1 Unidentified potion"];
  await carried(player, "Hero").toEqual(apart);
  await expectState(player, "Hero", { hp: 9, toll: 1 });

  await button(row(sheet, "Unidentified potion"), "Identify").click();
  await carried(player, "Hero").toEqual(["1 Alchemist's Kit", "2 Troll Blood"]);
  await button(cardWith(gm, "Identifying"), "Undo").click();
  await carried(player, "Hero").toEqual(apart);
});

test("a wand shows its charges, and its drawback once the GM reveals it", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  const traits = [
    { name: "Spark", when: "used", uses: { count: 1, per: "charges" }, results: [{ do: "damage", amount: "2" }] },
    { name: "Whispers", when: "used", whom: "bearer", hidden: true, results: [{ do: "stress", amount: "1" }] },
  ];
  await stage(
    gm,
    hero({ items: [{ name: "Wand", type: "gear", system: { charges: 3, quantity: 2, traits } }] }),
    foe(),
  );
  const sheet = await gearTab(player, "Hero");
  await use(player, "Hero", "Wand", "Ghoul");
  await expect(row(sheet, "Wand")).toContainText(["Charges: 2", "Charges: 3"]);
  await expectState(gm, "Hero", { stress: 1 });
  await expect(player.locator("body")).not.toContainText("Whispers");
  await button(card(gm, "Wand"), "Undo").first().click();
  await carried(player, "Hero").toEqual(["2 Wand"]);
  await expect(row(sheet, "Wand")).toContainText("Charges: 3");
  await button(await gearTab(gm, "Hero"), "Reveal to players: Whispers").click();
  await expect(row(sheet, "Wand")).toContainText("Whispers");
});

test("the Eviscerator's fumble asks its wielder for the ally, and not for the foe who is targeted", async ({
  join,
}) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, hero({ items: ["eviscerator"] }), hero({ name: "Friend", owner: "Player 2" }), foe());
  await dice(player, ["d20", 1]);
  await use(player, "Hero", "Eviscerator", "Ghoul");
  await expect(card(player, "Guts a friend")).toContainText("Who does it befall?");
  await card(player, "Guts a friend").locator("[data-do=offer]").first().click();
  await player.locator("dialog select").selectOption({ label: "Friend" });
  await player.locator("dialog button[type=submit]").first().click();
  await expectState(gm, "Friend", { dead: true });
  await expectState(gm, "Ghoul", { dead: false });
});
