import { drag, entry, messages, moveWindow, openPack, openSheet, openTab } from "./gestures.ts";
import { button, card, cardWith, enter, foe, hero, notice, on, stage } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const control = (within, label) => within.getByLabel(label, { exact: true });
const close = (window) => window.locator('[data-action="close"]').click();
const mine = (player, read) => expect.poll(() => player.evaluate(read));

test("a fifth type is built through the sheets alone, and is made, levelled and forecast", async ({ join }) => {
  test.slow();
  const [gm, player] = [await join(), await join("Player 1")];
  await gm.evaluate(async () => void (await game.settings.set("deathbringer", "playersCreate", true)));
  const pack = await openPack(gm, "types");
  await entry(pack, "Cleric").click();
  await button(gm, "Make a copy to edit").click();
  const sheet = gm.locator(".character-type").filter({ has: button(gm, "Add feature") });
  await enter(control(sheet, "Name"), "Hexblade");
  await sheet.getByLabel("Hit Die").selectOption("d10");
  await sheet.getByLabel("Kind of magic").selectOption("Powers");
  await sheet.getByLabel("Relieves stress with").selectOption("A bender");
  await enter(sheet.locator('[name="system.scores.str"]'), "+2");
  await button(sheet, "Remove Holy order").click();
  await control(sheet, "Feature to add").selectOption("Rage");
  await button(sheet, "Add feature").click();
  await expect(button(sheet, "Remove Rage")).toBeVisible();
  await control(sheet, "Feature to add").selectOption("Extra attack");
  await button(sheet, "Add feature").click();
  await enter(control(sheet, "Level that gives Extra attack"), "soon");
  await expect(notice(gm)).toContainText('"soon" is not a level');
  await enter(control(sheet, "Level that gives Extra attack"), "2");
  await button(sheet, "Add a trait").click();
  await button(gm.locator(".trait-editor"), "Regeneration").click();
  await button(gm.locator(".trait-editor"), "Save").click();
  await enter(control(sheet, "Level that gives Regeneration"), "2");
  await button(sheet, "Add to the kit").click();
  await gm.locator("dialog select").selectOption("Spear");
  await button(gm.locator("dialog"), "Add").click();
  await control(sheet, "Who starts with Spear").selectOption("A weapon to pick from");

  await button(await openTab(player, "actors"), "Build a character").click();
  const creator = player.locator(".creator");
  await control(creator, "Name").fill("Vex");
  await creator.getByLabel("Quickbuild").check();
  await expect(creator.locator(".types label")).toHaveCount(5);
  await creator.getByLabel("Hexblade").check();
  await creator.locator('[name="weapon"]').selectOption("Spear");
  await creator.locator('[name="power0"]').selectOption("Sleep");
  await expect(creator.locator(".hint.double").first()).toContainText(/TN \d+, for/);
  await dice(player, ["d2", 1], ["d10", 9]);
  await button(creator, "Bring to life").click();
  // The quickbuild's CON +1 on a 9, and the Cleric's WIS beside the new STR.
  await mine(player, () => {
    const { system, items = [] } = game.user.character ?? {};
    const powers = items.filter(({ type, system }) => type === "power" && system.approved).length;
    return system && [system.hp.max, system.abilities.str.value, system.abilities.wis.value, powers];
  }).toEqual([10, 2, 1, 2]);
  const vex = player.locator(".sheet.character");
  await expect(vex).toContainText("Spear");
  await expect(vex.getByRole("button", { name: "Rage" })).toBeVisible();

  await button(vex, "Story").click();
  await button(vex, "Level up").click();
  await expect(cardWith(player, "Vex asks the GM")).toBeVisible();
  await expect(button(player, "Grant the level")).toHaveCount(0);
  await dice(gm, ["d10", 7]);
  await button(cardWith(gm, "Vex asks the GM"), "Grant the level").click();
  await expect(card(player, "Level up")).toContainText("One more attack each round.");
  await expect(vex).toContainText("Regeneration");
  const figures = () => [game.user.character.system.hp.max, game.user.character.system.abilities.str.value];
  await mine(player, figures).toEqual([18, 2]);

  await sheet.getByLabel("Hit Die").selectOption("d4");
  await enter(sheet.locator('[name="system.scores.str"]'), "-3");
  await button(sheet, "Update 1 character").click();
  await button(gm, "Yes").click();
  await mine(player, () => game.user.character.itemTypes.characterType.map(({ system }) => system.hitDie)).toEqual([4]);
  await mine(player, figures).toEqual([18, 2]);

  await close(sheet);
  await stage(gm, foe());
  await gm.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      game.actors.map(({ id }) => ({ actorId: id })),
    );
    await deathbringer.command("forecast");
  });
  // With 18 HP, two attacks and regeneration, Vex all but always beats one d6 claw.
  await expect(gm.locator('#deathbringer-forecast [data-figure="wins"] td').first()).toHaveText(/(9\d|100)(\.\d)?%/, {
    timeout: 30_000,
  });
});

test("a dropped type replaces the last, keeps scores and HP, and is refused by a monster", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero(), foe());
  const sheet = await openSheet(gm, "Hero");
  await moveWindow(sheet, 0, 0);
  const pack = await openPack(gm, "types");
  await moveWindow(pack, 640, 0);
  for (const name of ["Cleric", "Magic User"]) {
    await drag(entry(pack, name), sheet.locator(".abilities"));
    await button(gm, "Yes").click();
    await expect(button(sheet, name)).toBeVisible();
  }
  expect(
    await on(gm, "Hero", ({ itemTypes, system }) => [
      itemTypes.characterType.length,
      system.hp.max,
      system.abilities.int.value,
    ]),
  ).toEqual([1, 10, 0]);

  await gm.evaluate(async () => void (await Item.create({ name: "Serf", type: "characterType" })));
  await button(sheet, "Magic User").click();
  await gm.locator("dialog select").selectOption("Serf");
  await button(gm.locator("dialog"), "Change type").click();
  await expect(button(sheet, "Serf")).toBeVisible();
  await on(gm, "Hero", (actor) => actor.itemTypes.characterType[0].delete().then(Boolean));
  await expect(button(sheet, "No type")).toBeVisible();

  await on(gm, "Ghoul", (actor) =>
    actor.createEmbeddedDocuments("Item", [game.items.getName("Serf").toObject()]).then(Boolean),
  );
  await expect(notice(gm)).toContainText("Only a character can have a character type.");
  expect(await on(gm, "Ghoul", ({ items }) => items.size)).toBe(1);
});

test("players are offered only what the GM has offered, and a deleted piece of kit is left out", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, hero());
  await gm.evaluate(async () => {
    const description = '<p>Rots wood.</p><section class="secret" id="secret-1"><p>It is cursed.</p></section>';
    const price = { amount: "5" };
    await Item.createDocuments([
      { name: "Blight", type: "power", system: { description } },
      { name: "Doom", type: "power" },
      { name: "Eel Pie", type: "gear", system: { price } },
      { name: "Lost Crown", type: "gear", system: { price } },
      {
        name: "Witch",
        type: "characterType",
        system: {
          magic: "powers",
          kit: [{ item: "Item.0000000000000000", name: "Broom", quantity: "1", role: "always" }],
        },
      },
    ]);
    await game.items.getName("Eel Pie").sheet.render(true);
  });
  await player.evaluate(async () => void (await deathbringer.command("shop", { actor: game.user.character })));
  const shop = player.locator(".shop");
  await expect(shop).toContainText("Battle Axe");
  await button(gm, "Sell in the shop").click();
  await expect(shop).toContainText("Eel Pie");
  await expect(shop).not.toContainText("Lost Crown");

  await gm.evaluate(async () => void (await deathbringer.command("shop", { actor: game.actors.getName("Hero") })));
  await button(gm, "Choose what is offered").click();
  const stock = gm.locator("#deathbringer-stock");
  for (const ours of ["Equipment", "Powers and Miracles", "Character Types"]) await stock.getByLabel(ours).uncheck();
  await stock.getByLabel("Blight").check();
  await expect(shop).not.toContainText("Battle Axe");
  await mine(player, () => game.settings.get("deathbringer", "stock").offered.length).toBe(2);
  await close(shop);

  await player.evaluate(
    async () => void (await deathbringer.command("createCharacter", { actor: game.user.character })),
  );
  const creator = player.locator(".creator");
  await expect(creator.locator(".types label")).toHaveText(["Witch"]);
  await expect(creator).toContainText("can no longer be found: Broom");
  await expect(creator.locator('[name="power0"] option')).toHaveText([
    "Leave it to the dice",
    "I will write my own",
    "Blight",
  ]);
  await creator.getByLabel("Quickbuild").check();
  await creator.locator('[name="power0"]').selectOption("Blight");
  await expect(creator).toContainText("Rots wood.");
  await expect(creator).not.toContainText("cursed");
  await expect(button(creator, "Bring to life")).toBeDisabled();
  await creator.locator('[name="power1"]').selectOption("I will write my own");
  await control(creator, "Its name").fill("Hex");
  await button(creator, "Bring to life").click();
  await button(player, "Yes").click();
  await mine(player, () =>
    game.user.character.itemTypes.power.map(({ name, system }) => [name, system.approved]),
  ).toEqual([
    ["Blight", true],
    ["Hex", false],
  ]);
  await player.evaluate(async () => void (await game.user.character.items.getName("Blight").sheet.render(true)));
  expect(await player.locator(".sheet.item").innerHTML()).toMatch(/^(?!.*cursed).*Rots wood/s);
  await expect(messages(gm).last()).toContainText("Witch, with");
});
