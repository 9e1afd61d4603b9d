import { drag, entry, messages, openPack, openSheet, openTab } from "./gestures.ts";
import { button, card, foe, gather, hero, on, quiet, stage, use } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const makeFoes = (gm, foes) =>
  gm.evaluate(async (foes) => {
    await deathbringer.command("makeFoe", { choices: { foeName: "Cultist", foes } });
    return canvas.scene.tokens.filter(({ name }) => name.startsWith("Cultist")).map((token) => token.toObject());
  }, foes);

test("no control of a card, a window or the sidebar gives its keys to Foundry's shortcuts", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero({ description: "<p>[[/test dex 15]]</p>" }), foe());
  await gather(gm);
  await dice(gm, ["d20", 15], ["d8", 1]);
  await use(gm, "Hero", "Sword", "Ghoul");
  await on(gm, "Hero", async (actor) => {
    await new Roll("1d6").toMessage();
    await ChatMessage.create({ content: "[[/save con 12]]" });
    await actor.sheet.render({ force: true });
    for (const name of ["shop", "screen", "forecast"]) await deathbringer.command(name, { actor });
  });
  await expect(gm.locator(".application.deathbringer")).toHaveCount(4);
  const unguarded = () =>
    [...document.querySelectorAll(".deathbringer :is(button, summary, [tabindex]), .deathbringer-link")].flatMap(
      (one) => {
        one.focus();
        return document.activeElement === one && !game.keyboard.hasFocus ? [one.outerHTML] : [];
      },
    );
  for (const tab of ["combat", "actors"] as const) {
    await openTab(gm, tab);
    expect(await gm.evaluate(unguarded)).toEqual([]);
  }
  await button(card(gm, "Sword"), "Undo").press("Space");
  await expect.poll(() => on(gm, "Ghoul", ({ system }) => system.hp.value)).toBe(10);
});

test("an inline roll works in a journal that cannot be edited, by mouse and by key", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, hero());
  await gm.evaluate(async () => {
    const pages = [{ name: "Pit", type: "text", text: { content: "<p>[[/test dex 15]]</p>" } }];
    await JournalEntry.create({ name: "Traps", pages, ownership: { default: 2 } });
  });
  await entry(await openTab(player, "journal"), "Traps")
    .getByRole("button")
    .click();
  const link = player.locator(".journal-sheet .deathbringer-link");
  await link.click({ timeout: 3000 });
  await expect(messages(player)).toHaveCount(1);
  for (const key of ["Enter", "Space"]) await link.press(key);
  await expect(messages(player)).toHaveCount(3);
});

test("closing a sheet keeps what is in its open editor, and an editor left untouched overwrites nothing", async ({
  join,
  server,
}) => {
  const gm = await join();
  await stage(gm, hero());
  const notes = () => on(gm, "Hero", ({ system }) => system.description);
  async function edit() {
    const sheet = await openSheet(gm, "Hero");
    await button(sheet, "Notes").click();
    await button(sheet.locator("prose-mirror"), "Edit").click();
    return sheet;
  }
  const sheet = await edit();
  await gm.keyboard.type("Owes the ferryman");
  await button(sheet, "Close Window").click();
  await expect.poll(notes, { timeout: 3000 }).toBe("Owes the ferryman");

  await edit();
  await on(gm, "Hero", async (actor) => void (await actor.update({ "system.description": "Paid" })));
  await button(sheet, "Close Window").click();
  await quiet(server);
  expect(await notes()).toBe("Paid");

  await edit();
  await gm.keyboard.type("Gone");
  await on(gm, "Hero", async (actor) => void (await actor.delete()));
  await expect(sheet).toHaveCount(0);
});

test("a monster's token gets its rolled HP, and is placed even if they cannot be written", async ({
  join,
  expectError,
}) => {
  const gm = await join();
  await stage(gm, foe({ rollsHp: true, hpFormula: "7" }));
  expect(await on(gm, "Ghoul", ({ system }) => system.hp)).toMatchObject({ value: 7, max: 7 });
  expectError(/No delta today/);
  await gm.evaluate(() => {
    CONFIG.Token.documentClass.prototype.updateSource = () => {
      throw new Error("No delta today");
    };
  });
  await stage(gm, foe({ name: "Wight", rollsHp: true, hpFormula: "7" }));
  expect(await on(gm, "Wight", ({ system }) => system.hp)).toMatchObject({ value: 10, max: 10 });
});

test("new foes stand on the map and not in its margin, even when it is full", async ({ join }) => {
  const gm = await join();
  // A margin of half of 200 is one square, so the map's four squares start at 100 and 200 each way.
  await gm.evaluate(async () => void (await canvas.scene.update({ width: 200, height: 200, padding: 0.5 })));
  const squares = (await makeFoes(gm, 5)).map(({ x, y }) => `${x} ${y}`);
  expect(squares).toHaveLength(5);
  expect(new Set(squares)).toEqual(new Set(["100 100", "100 200", "200 100", "200 200"]));
});

test("new foes stand on the level in view", async ({ join, generation }) => {
  test.skip(generation < 14, "Only v14 has levels.");
  const gm = await join();
  await gm.evaluate(async () => {
    const loft = { _id: "loft000000000000", elevation: { bottom: 20, top: 40 } };
    await canvas.scene.update({ levels: [...canvas.scene.levels, loft] });
    await canvas.scene.view({ level: loft._id });
  });
  expect(await makeFoes(gm, 1)).toMatchObject([{ level: "loft000000000000", elevation: 20 }]);
});

test("a compendium's macro opens, and runs from the hotbar", async ({ join }) => {
  const gm = await join();
  const macro = entry(await openPack(gm, "macros"), "GM's screen");
  await drag(macro, gm.locator('#hotbar [data-slot="1"]'));
  await macro.getByRole("button").click();
  await expect(gm.getByLabel("Command")).toHaveValue(/deathbringer\.command\("screen"\)/, { timeout: 3000 });
  await button(gm.locator("#hotbar"), "GM's screen").click();
  await expect(gm.locator("#deathbringer-screen")).toBeVisible();
});

test("a draw from a table shows the table's name, the roll and the result", async ({ join }) => {
  const gm = await join();
  await dice(gm, ["d6", 4]);
  await gm.evaluate(async () => {
    const results = [{ name: "Rats", description: "<p>Six of them.</p>", range: [1, 6] }];
    await (await RollTable.create({ name: "Cellar <b>", formula: "1d6", results })).draw();
  });
  await expect(messages(gm)).toContainText([/Cellar <b>.*Rats.*Six of them/]);
  await expect(messages(gm).locator(".dice-total")).toHaveText("4");
});

test("a foe that died with no map gives living copies and living tokens", async ({ join }) => {
  const gm = await join("Gamemaster", { canvas: "off" });
  await gm.evaluate(async () => {
    await game.scenes.active.delete();
    await deathbringer.command("makeFoe", { choices: { foeName: "Cultist" } });
    await game.actors.getName("Cultist").update({ "system.hp.value": 0 });
  });
  const fighters = () =>
    game.combat.combatants.map(({ name, actor }) => [name, actor.statuses.has("dead"), actor.system.hp.value > 0]);
  await expect.poll(() => gm.evaluate(fighters)).toEqual([["Cultist", true, false]]);
  const dataTransfer = await gm.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(game.actors.getName("Cultist").toDragData()));
    return transfer;
  });
  await gm.locator("#combat").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => gm.evaluate(fighters), { timeout: 5000 }).toContainEqual(["Cultist 2", false, true]);
  const placed = await gm.evaluate(async () => {
    const tokens = [(await game.actors.getName("Cultist").getTokenDocument()).toObject()];
    const [{ actor }] = await (await Scene.create({ name: "Crypt" })).createEmbeddedDocuments("Token", tokens);
    return [actor.statuses.has("dead"), actor.system.hp.value > 0];
  });
  expect(placed).toEqual([false, true]);
});
