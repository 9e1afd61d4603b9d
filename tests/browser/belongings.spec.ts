import { drag, entry, moveWindow, openPack, openSheet } from "./gestures.ts";
import { button, cardWith, foe, hero, notice, on, stage, use, useRules } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const carried = (page, name) =>
  expect.poll(() =>
    on(page, name, ({ items }) =>
      items.map(({ name, system }) => `${system.quantity} ${name}${system.broken ? ", broken" : ""}`).sort(),
    ),
  );

async function gearTab(page, name) {
  const sheet = await openSheet(page, name);
  await sheet.locator('.tabs [data-tab="gear"]').click();
  return sheet;
}

async function pick(page, sheet, purpose, ...labels) {
  await button(sheet, purpose).click();
  const dialog = page.locator("dialog");
  for (const [at, label] of labels.entries()) await dialog.locator("select").nth(at).selectOption({ label });
  await button(dialog, purpose).click();
}

async function buy(page, name, ware, lots = 1) {
  await on(page, name, (actor) => void deathbringer.command("shop", { actor }));
  const row = page.locator(".shop .buying li").filter({ has: page.getByText(ware, { exact: true }) });
  await row.locator("input").fill(String(lots));
  await row.locator("input").press("Enter");
}

test("an elixir made from a plain horn stays an elixir in the hands of someone who holds a horn", async ({ join }) => {
  const gm = await join();
  const horn = ["ground-unicorn-horn"];
  await stage(gm, hero({ items: horn }), hero({ name: "Thief", items: horn }));
  await on(gm, "Thief", async ({ items }) => {
    await items.contents[0].update({
      name: "Elixir of Life",
      "system.traits": [{ name: "", when: "used", results: [{ do: "heal", amount: "4d6" }] }],
    });
  });
  await pick(gm, await gearTab(gm, "Thief"), "Give an item", "Elixir of Life", "Hero");
  await carried(gm, "Hero").toEqual(["1 Elixir of Life", "1 Ground Unicorn Horn"]);
});

for (const [what, edit] of Object.entries({
  name: { name: "Everburning Torch" },
  price: { "system.price.amount": "50" },
  description: { "system.description": "<p>It whispers.</p>" },
  effects: { effects: [{ name: "Warmth" }] },
}))
  test(`plain torches join each other, but not one with its own ${what}`, async ({ join }) => {
    const gm = await join();
    await stage(gm, hero({ items: ["torch"], purse: { gp: 9 } }));
    await on(
      gm,
      "Hero",
      async ({ items }, { effects, ...edit }) => {
        const [torch] = items;
        await torch.update({ ...edit, "system.quantity": 1 });
        if (effects) await torch.createEmbeddedDocuments("ActiveEffect", effects);
      },
      edit,
    );
    const odd = `1 ${edit.name ?? "Torch"}`;
    const [sheet, pack] = [await gearTab(gm, "Hero"), await openPack(gm, "equipment")];
    await moveWindow(pack, 900, 40);
    await moveWindow(sheet, 20, 40);
    await drag(entry(pack, "Torch"), sheet.locator(".purse"));
    await carried(gm, "Hero").toEqual([odd, "6 Torch"]);
    await buy(gm, "Hero", "Torch");
    await carried(gm, "Hero").toEqual([odd, "12 Torch"]);
  });

test("a ring works for its new owner, who can stow it and is told that it then does nothing", async ({ join }) => {
  const gm = await join();
  const ring = { name: "Ring", type: "gear", effects: [{ name: "Warding", transfer: true }] };
  await stage(gm, hero({ items: [] }), hero({ name: "Thief", items: [ring] }));
  const giver = await gearTab(gm, "Thief");
  await pick(gm, giver, "Give an item", "Ring", "Hero");
  await giver.locator('[data-action="close"]').click();
  const working = () => expect.poll(() => on(gm, "Hero", (actor) => actor.appliedEffects.map(({ name }) => name)));
  await working().toEqual(["Warding"]);

  const sheet = await gearTab(gm, "Hero");
  await button(sheet, "Equipped").click();
  await working().toEqual([]);
  await expect(sheet.locator(".effects")).toContainText("Not working");
  await button(sheet, "Stowed").click();
  await working().toEqual(["Warding"]);
});

test("one of two shields bought together is sacrificed alone", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero({ items: [], purse: { gp: 30 } }), foe());
  await buy(gm, "Hero", "Shield", 2);
  await carried(gm, "Hero").toEqual(["2 Shield"]);
  await gm.locator('.shop [data-action="close"]').click();
  await dice(gm, ["d20", 19], ["d6", 4]);
  await use(gm, "Ghoul", "Claw", "Hero");
  await cardWith(gm, "Claw")
    .getByRole("button", { name: /Sacrifice/ })
    .click();
  await carried(gm, "Hero").toEqual(["1 Shield", "1 Shield, broken"]);
});

test("a service dragged to a sheet is not carried", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero({ items: [] }));
  const [sheet, pack] = [await gearTab(gm, "Hero"), await openPack(gm, "equipment")];
  await moveWindow(pack, 900, 40);
  await moveWindow(sheet, 20, 40);
  await drag(entry(pack, "Medical Care"), sheet.locator(".purse"));
  await expect(notice(gm)).toContainText("Medical Care is a service");
  await carried(gm, "Hero").toEqual([]);
});

test("a bill that empties a purse of coppers is written in coins", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero({ hp: { value: 9, max: 10 }, purse: { cp: 6 } }));
  await buy(gm, "Hero", "Night at a Hospice");
  await expect(cardWith(gm, "owes")).toContainText("Hero pays 6 cp, and owes 1 gp 9 sp 4 cp more.");
});

test("Face danger asks for a DC", async ({ join }) => {
  const gm = await join();
  await useRules(gm, "dangerAsDamage");
  await stage(gm, hero());
  await button(await openSheet(gm, "Hero"), "Face danger").click();
  await expect(gm.locator("dialog").getByLabel("DC")).toBeVisible();
  await expect(gm.locator("dialog")).not.toContainText("TN");
});

test("a mule can be handed an item with no token, and a stash that cannot meet its wage shows the debt", async ({
  join,
}) => {
  const gm = await join();
  await stage(gm, hero());
  await gm.evaluate(async () => {
    const actor = await deathbringer.command("hire", { choices: { follower: "mule", player: "Player 1" } });
    await deathbringer.command("followerTerms", { actor, choices: { wage: 25 } });
  });
  await pick(gm, await gearTab(gm, "Hero"), "Give an item", "Sword", "Mule");
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Mule").items.getName("Sword")?.name)).toBe("Sword");

  await gm.evaluate(async () => {
    const data = { name: "Cart", type: "stash", ownership: { default: 3 }, system: { purse: { gp: 1 } } };
    const cart = await Actor.create(data);
    await deathbringer.command("payWages", { choices: { days: 1, "main:payer": cart.uuid } });
    await cart.sheet.render({ force: true });
  });
  await expect(gm.locator(".deathbringer.stash .conditions")).toContainText(/Debt 1 gp,? 5 sp/);
});
