import { openSheet } from "./gestures.ts";
import { button, cardWith, foe, hero, on, stage } from "./stage.ts";
import { expect, test } from "./table.ts";

const secret = (words) => `<section class="secret" id="secret-1"><p>${words}</p></section>`;
const description = `<p>Plain gold.</p>${secret("It is watched.")}`;

async function itemSheet(page, name) {
  const id = await on(page, "Hero", async ({ items }, name) => (await items.getName(name).sheet.render(true)).id, name);
  return page.locator(`[id="${id}"]`);
}

async function write(sheet, html) {
  await button(sheet, "Edit").click();
  await sheet.locator(".ProseMirror").evaluate((editor, html) => (editor.innerHTML += html), html);
}

test("a player who owns an item or a monster neither reads nor loses the GM's secret blocks", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  const wolf = { ...foe({ name: "Wolf", description }), owner: "Player 1" };
  await stage(gm, hero({ items: [{ name: "Ring", type: "gear", system: { description } }] }), wolf);
  const stored = () => expect.poll(() => on(gm, "Hero", ({ items }) => items.getName("Ring").system.description));

  const ring = await itemSheet(player, "Ring");
  await expect(ring).toContainText("Plain gold.");
  expect(await ring.innerHTML()).not.toContain("watched");
  await write(ring, secret("I stole it."));
  await button(ring, "Save").click();
  await stored().toMatch(/Plain gold.*I stole it.*It is watched/);
  await expect(ring).toContainText("I stole it.");

  await write(ring, "<p>Too tight.</p>");
  await on(player, "Hero", async ({ items }) => void (await items.getName("Ring").sheet.close()));
  await stored().toMatch(/Too tight\.<\/p><section[^>]*><p>It is watched\.<\/p><\/section>$/);
  await expect(await itemSheet(gm, "Ring")).toContainText("It is watched.");

  const sheet = await openSheet(player, "Wolf");
  await expect(sheet).toContainText("Plain gold.");
  expect(await sheet.innerHTML()).not.toContain("watched");
});

test("identifying a potion keeps the GM's secret block, and can be undone", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  const system = { potion: true, unidentified: true, truth: { name: "Elixir", description } };
  await stage(gm, hero({ type: "magicUser", items: [{ name: "Flask", type: "gear", system }] }));
  const held = () => expect.poll(() => on(gm, "Hero", ({ items }) => items.map((item) => item.toObject())));
  const sheet = await openSheet(player, "Hero");
  await sheet.locator('[data-action=tab][data-tab="gear"]').click();
  await button(sheet, "Identify").click();
  await held().toMatchObject([{ name: "Elixir", system: { description } }]);
  await button(cardWith(gm, "Elixir"), "Undo").click();
  await held().toMatchObject([{ name: "Flask", system: { truth: { description } } }]);
});

test("a player's sheets show no sign of a hidden trait's save, charges or spent use", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  const drain = { name: "", hidden: true, results: [{ do: "drain", what: "str", amount: "1" }] };
  const eachRound = (per) => [{ ...drain, when: "round", uses: { count: 1, per } }];
  const backlash = { ...drain, when: "used", whom: "bearer", save: { ability: "con", tn: 17 } };
  const items = [
    { name: "Ring", type: "gear", system: { equipped: false, traits: eachRound("day") } },
    { name: "Rod", type: "gear", system: { charges: 3, traits: eachRound("charges") } },
    { name: "Gust", type: "power", system: { traits: [backlash] } },
  ];
  await stage(gm, hero({ type: "magicUser", items }));
  await on(gm, "Hero", async (actor) => {
    const system = { key: "spent", useOf: `${actor.items.getName("Ring").id}-0` };
    await actor.createEmbeddedDocuments("Item", [{ name: "Spent", type: "condition", system }]);
  });
  await expect.poll(() => on(player, "Hero", ({ items }) => items.size)).toBe(4);

  const sheet = await openSheet(player, "Hero");
  await expect(sheet.locator(".spells")).toContainText("Gust");
  await expect.soft(sheet.locator(".spells")).not.toContainText("17", { timeout: 1 });
  await expect.soft(sheet.locator(".conditions")).toHaveCount(0, { timeout: 1 });
  await expect((await itemSheet(player, "Rod")).locator('[name="system.charges"]')).toHaveCount(0);
  await expect((await itemSheet(gm, "Rod")).locator('[name="system.charges"]')).toHaveValue("3");
});

test("a GM's own condition is revealed with its description, and without its hidden trait", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  const condition = await gm.evaluate(async () => {
    const traits = [{ name: "Hatching", when: "round", hidden: true, text: "It grows." }];
    return `own-${(await Item.create({ name: "Itch", type: "condition", system: { description: "<p>A rash.</p>", traits } })).id}`;
  });
  const traits = [
    {
      name: "",
      when: "used",
      whom: "bearer",
      results: [{ do: "condition", condition, own: [{ origin: condition, name: "Itch" }] }],
    },
  ];
  await stage(gm, hero({ items: [{ name: "Flask", type: "gear", system: { unidentified: true, traits } }] }));
  await on(gm, "Hero", async ({ items }) => void (await deathbringer.use(items.getName("Flask"))));
  await button(await openSheet(gm, "Hero"), "Reveal to players: Affected").click();
  await expect((await openSheet(player, "Hero")).locator(".conditions")).toContainText("Itch");
  const itch = await itemSheet(player, "Itch");
  await expect(itch).toContainText("A rash.");
  await expect(itch).not.toContainText("Hatching");
});

test("a summons picked from a compendium goes by the name of its token", async ({ join }) => {
  const gm = await join();
  await stage(gm, foe());
  const uuid = await gm.evaluate(async () => {
    const pack = game.packs.get("deathbringer.bestiary");
    const imp = await pack.getDocument(pack.index.getName("Imp")._id);
    imp.updateSource({ "prototypeToken.name": "Small thing" });
    imp.reset();
    return imp.uuid;
  });
  await button(await openSheet(gm, "Ghoul"), "Add a trait").click();
  const editor = gm.locator(".trait-editor");
  await button(editor, "Summons").click();
  await editor.locator('[name="results.0.creature"]').selectOption(uuid);
  await button(editor, "Save").click();
  await expect.poll(() => on(gm, "Ghoul", ({ system }) => system.traits[0]?.results[0].name)).toBe("Small thing");
});
