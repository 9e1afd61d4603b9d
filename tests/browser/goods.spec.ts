import { loadPacks } from "../../tools/build/pack-documents.ts";
import { openSheet, target } from "./gestures.ts";
import { button, cardWith, playerOf } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

test.use({ demo: true });

const [FIGHTER, WIZARD] = ["Brunt Harrow", "Isolde Crake"];

const read = (page, name, path) =>
  page.evaluate(([name, path]) => foundry.utils.getProperty(game.actors.getName(name), path), [name, path]);

const purse = (page, name) => expect.poll(async () => Object.values(await read(page, name, "system.purse")));

const held = (page, name, slug) =>
  expect.poll(() =>
    page.evaluate(
      ([name, slug]) =>
        game.actors
          .getName(name)
          .items.filter((item) => item.system.slug === slug)
          .map((item) => item.system.quantity),
      [name, slug],
    ),
  );

const conditions = (page, name) =>
  expect.poll(() =>
    page.evaluate((name) => game.actors.getName(name).itemTypes.condition.map((item) => item.system.key), name),
  );

const lights = (page, name) =>
  expect.poll(() =>
    page.evaluate(
      (name) => game.scenes.active.tokens.filter((token) => token.name === name).map(({ light }) => light.dim),
      name,
    ),
  );

const stock = (page, name, ...slugs) =>
  page.evaluate(
    async ([name, slugs]) => {
      const all = await game.packs.get("deathbringer.equipment").getDocuments();
      const items = all
        .filter((item) => slugs.includes(item.system.slug))
        .map((item) => game.items.fromCompendium(item));
      await game.actors.getName(name).createEmbeddedDocuments("Item", items);
    },
    [name, slugs],
  );

const advance = (gm, seconds) => gm.evaluate((seconds) => game.time.advance(seconds), seconds);

async function gearTab(page, name) {
  const sheet = await openSheet(page, name);
  await sheet.locator('.tabs [data-tab="gear"]').click();
  return sheet.locator('.tab[data-tab="gear"]');
}

test("a player searches, buys and sells, and the GM undoes a sale", async ({ join }) => {
  const gm = await join();
  await gm.evaluate(() =>
    Item.create({
      name: `Widow's "Kiss" <b>`,
      type: "weapon",
      ownership: { default: 2 },
      system: { price: { amount: "9" } },
    }),
  );
  await gm.evaluate(() => Item.create({ name: "Secret Kiss", type: "gear", system: { price: { amount: "1" } } }));
  const player = await join(await playerOf(gm, FIGHTER));
  await button(await gearTab(player, FIGHTER), "Buy and sell").click();
  const shop = player.locator(".shop");
  const [search, wares] = [shop.getByRole("searchbox"), shop.locator(".buying li:visible")];

  await search.fill("kiss");
  await expect(wares.locator("strong")).toHaveText([`Widow's "Kiss" <b>`]);
  await button(wares, "Buy").click();
  await expect(player.getByText(`${FIGHTER} cannot afford that.`)).toBeVisible();

  await search.fill("DRINK");
  await wares.getByRole("spinbutton").fill("3");
  await wares.getByRole("spinbutton").press("Enter");
  await expect(shop.locator(".wealth")).toContainText("2 gp 7 sp");
  await held(player, FIGHTER, "drink").toEqual([]);

  await search.fill("torch");
  await button(wares, "Buy").dblclick();
  await expect(shop.locator(".selling li:visible")).toContainText("Torch × 12");
  await purse(gm, FIGHTER).toEqual([1, 7, 0]);

  await search.fill("helm");
  await button(shop.locator(".selling li:visible"), "Sell").click();
  await purse(gm, FIGHTER).toEqual([6, 7, 0]);
  await expect.poll(() => read(player, FIGHTER, "system.defense")).toBe(13);
  await button(cardWith(gm, "Sold Helm"), "Undo").click();
  await purse(player, FIGHTER).toEqual([1, 7, 0]);
  await expect.poll(() => read(player, FIGHTER, "system.defense")).toBe(14);

  await search.fill("crowbar");
  await button(wares, "Buy").click();
  await held(gm, FIGHTER, "crowbar").toEqual([1]);
  await button(cardWith(gm, "Bought Crowbar"), "Undo").click();
  await held(player, FIGHTER, "crowbar").toEqual([]);
});

test("coin is given to a stash and split among those present", async ({ join }) => {
  const gm = await join();
  await gm.evaluate(() =>
    Actor.create({ name: "Loot", type: "stash", ownership: { default: 2 }, system: { purse: { gp: 9 } } }),
  );
  await gm.evaluate((name) => game.actors.getName(name).update({ "system.away": true }), WIZARD);
  const player = await join(await playerOf(gm, FIGHTER));
  await button(await gearTab(player, FIGHTER), "Give coin").click();
  const dialog = player.locator("dialog");
  await dialog.getByRole("combobox").selectOption({ label: "Loot" });
  await dialog.getByLabel("Gold").fill("1");
  await button(dialog, "Give coin").click();
  await purse(gm, "Loot").toEqual([10, 0, 0]);

  await gm.evaluate(() => void game.actors.getName("Loot").sheet.render({ force: true }));
  await button(gm, "Split coin").click();
  await button(gm.locator("dialog"), "Split coin").click();
  await purse(player, FIGHTER).toEqual([5, 3, 3]);
  await purse(player, WIZARD).toEqual([5, 0, 0]);
  await purse(player, "Loot").toEqual([0, 0, 1]);
});

test("a torch lights old and new tokens, burns out, and gives their own light back", async ({ join }) => {
  const gm = await join();
  await gm.evaluate((name) => game.scenes.active.tokens.getName(name).update({ light: { dim: 5 } }), FIGHTER);
  const player = await join(await playerOf(gm, FIGHTER));
  const torch = button(await gearTab(player, FIGHTER), "Torch");
  await torch.click();
  await lights(player, FIGHTER).toEqual([30]);
  await button(cardWith(gm, "Lights 30 feet"), "Undo").click();
  await lights(player, FIGHTER).toEqual([5]);
  await held(player, FIGHTER, "torch").toEqual([6]);

  await torch.click();
  await lights(gm, FIGHTER).toEqual([30]);
  await gm.evaluate(async (name) => {
    const token = await game.actors.getName(name).getTokenDocument();
    await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  }, FIGHTER);
  await lights(player, FIGHTER).toEqual([30, 30]);

  await advance(gm, 3600);
  await lights(player, FIGHTER).toEqual([5, 0]);
  await cardWith(gm, "burns out")
    .getByRole("button", { name: /stress/i })
    .click();
  await expect.poll(() => read(player, FIGHTER, "system.stress")).toBe(1);
  await button(cardWith(player, "burns out"), "Light: Torch").click();
  await lights(gm, FIGHTER).toEqual([30, 30]);
  await held(gm, FIGHTER, "torch").toEqual([4]);
});

test("one ghoul's torch lights no other ghoul", async ({ join }) => {
  const gm = await join();
  await stock(gm, "Ghoul", "torch");
  await gm.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("Ghoul 2");
    await deathbringer.use(actor.items.getName("Torch"));
  });
  await lights(gm, "Ghoul 2").toEqual([30]);
  await lights(gm, "Ghoul 1").toEqual([0]);
});

test("Weirdweed lasts its hour through a fight, can be taken again, and may addict", async ({ join }) => {
  const gm = await join();
  const player = await join(await playerOf(gm, WIZARD));
  const weed = button(await gearTab(player, WIZARD), "Weirdweed");
  await weed.click();
  await conditions(gm, WIZARD).toEqual(["weirdweed"]);
  await gm.evaluate(async () => {
    await game.combat.startCombat();
    await game.combat.nextRound();
  });
  await advance(gm, 3500);
  await conditions(player, WIZARD).toEqual(["weirdweed"]);
  await advance(gm, 100);
  await conditions(player, WIZARD).toEqual([]);

  await weed.click();
  await held(gm, WIZARD, "weirdweed").toEqual([]);
  await expect(button(cardWith(player, "Weirdweed"), "Call for an addiction test")).toHaveCount(0);
  await button(cardWith(gm, "Weirdweed"), "Call for an addiction test").click();
  await dice(player, ["d20", 9]);
  await button(cardWith(player, "Weirdweed"), "Test WIS against addiction").click();
  await conditions(gm, WIZARD).toEqual(["weirdweed", "addicted"]);
});

test("the last potion's card outlives it, and poison reaches a monster", async ({ join }) => {
  const gm = await join();
  await stock(gm, FIGHTER, "ground-unicorn-horn", "poison");
  await gm.evaluate((name) => game.actors.getName(name).update({ "system.hp.value": 1 }), FIGHTER);
  const banditHp = () => gm.evaluate(() => game.scenes.active.tokens.getName("Bandit").actor.system.hp.value);
  await gm.evaluate(() =>
    game.scenes.active.tokens.getName("Bandit").actor.update({ "system.hp": { value: 6, max: 6 } }),
  );
  const player = await join(await playerOf(gm, FIGHTER));
  await target(player, "Bandit");
  const gear = await gearTab(player, FIGHTER);

  await dice(player, ["d6", 3]);
  await button(gear, "Ground Unicorn Horn").click();
  await held(gm, FIGHTER, "ground-unicorn-horn").toEqual([]);
  const potion = cardWith(gm, "Ground Unicorn Horn");
  await potion.locator("summary").click();
  await button(potion, "Double").click();
  await expect.poll(() => read(player, FIGHTER, "system.hp.value")).toBe(7);
  await button(potion, "Undo").click();
  await held(player, FIGHTER, "ground-unicorn-horn").toEqual([1]);

  await dice(player, ["d20", 9], ["d6", 4]);
  await button(gear, "Poison").click();
  await expect.poll(banditHp).toBe(2);
});

test("every entry in the compendia keeps its figures when Foundry loads it", async ({ join }) => {
  const gm = await join();
  const loaded = await gm.evaluate(async () => {
    const found = {};
    for (const name of ["equipment", "magic", "bestiary", "characters"])
      for (const { system } of await game.packs.get(`deathbringer.${name}`).getDocuments())
        found[`${name}.${system.slug}`] = system.toObject();
    return found;
  });
  const built = await loadPacks();
  for (const name of ["equipment", "magic", "bestiary", "characters"])
    for (const { system } of built.get(name).filter(({ system }) => system)) {
      const { slug } = system;
      const { description: _, ...figures } = system;
      expect(loaded[`${name}.${slug}`], slug).toMatchObject(figures);
    }
});
