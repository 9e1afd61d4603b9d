import { drag, entry, messages, moveWindow, openSheet, openTab, target } from "./gestures.ts";
import { button, claw, expectState, foe, hero, notice, on, stage } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const editorIn = (page) => page.locator(".trait-editor");
const control = (editor, label) => editor.getByLabel(label, { exact: true });
const traitsOf = (page, name, item = "") =>
  expect.poll(() =>
    on(page, name, (actor, item) => (actor.items.getName(item) ?? actor).system.toObject().traits, item),
  );
const setTraits = (page, name, traits) =>
  on(page, name, (actor, traits) => actor.update({ "system.traits": traits }).then(Boolean), traits);

const howl = { name: "Howl", when: "used", uses: { count: 2, per: "day" }, text: "It howls." };
const mend = {
  name: "Mend",
  when: "used",
  uses: { count: 3, per: "day" },
  whom: "bearer",
  results: [{ do: "heal", amount: "2" }],
};
const chill = { name: "Chill", when: "hit", results: [{ do: "damage", amount: "1d4", kind: "cold" }] };

test("three clicks give a new monster a poison bite, which then plays", async ({ join }) => {
  const gm = await join();
  await stage(gm, foe({ name: "Adder", items: [] }), foe({ name: "Rat", hp: { value: 20, max: 20 } }));
  const sheet = await openSheet(gm, "Adder");
  await gm.evaluate(() => {
    globalThis.gestures = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.gestures++, true);
  });
  await button(sheet, "Add a trait").click();
  await button(editorIn(gm), "Poison bite").click();
  await button(editorIn(gm), "Save").click();
  await expect(sheet.locator(".weapons")).toContainText(
    "On a hit, the target makes a CON save at TN 10 or takes 1d6 poison damage and is Poisoned.",
  );
  expect(await gm.evaluate(() => globalThis.gestures)).toBe(3);

  await target(gm, "Rat");
  await dice(gm, ["d20", 15], ["d6", 2], ["d20", 2], ["d6", 3]);
  await button(sheet, "Poison bite").click();
  await expectState(gm, "Rat", { hp: 15, conditions: ["poisoned"] });
});

test("a hit trait moves to one attack and back", async ({ join }) => {
  const gm = await join();
  await stage(gm, foe({ traits: [chill, howl] }));
  const [sheet, editor] = [await openSheet(gm, "Ghoul"), editorIn(gm)];
  for (const [label, own, claws] of [
    ["Claw", [howl], [chill]],
    ["any attack", [howl, chill], []],
  ]) {
    await button(sheet, "Edit the trait Chill").click();
    await control(editor, "Which attack").selectOption({ label });
    await button(editor, "Save").click();
    await expect(editor).toHaveCount(0);
    await traitsOf(gm, "Ghoul").toEqual(own);
    await traitsOf(gm, "Ghoul", "Claw").toEqual(claws);
  }
});

test("nonsense is refused with its reason, and a draft outlives another GM's edits", async ({ join }) => {
  const [gm, other] = [await join(), await join("Second GM")];
  const soggy = { name: "Damp", when: "hit", results: [{ do: "condition", condition: "soggy" }] };
  await stage(gm, foe({ traits: [soggy, chill] }));
  const [sheet, editor] = [await openSheet(gm, "Ghoul"), editorIn(gm)];
  await expect(sheet).toContainText('Cannot be played: There is no condition called "soggy".');
  await button(sheet, "Edit the trait Chill").click();
  await control(editor, "Name").fill("<b>Frost</b>");
  await control(editor, "Amount").fill("lots");
  await control(editor, "Amount").press("Enter");
  await expect(editor.getByRole("alert")).toContainText('"lots" is not a number or dice');
  await setTraits(other, "Ghoul", [chill]);
  await expect(sheet).not.toContainText("soggy");
  await expect(control(editor, "Amount")).toHaveValue("lots");
  await expect(control(editor, "Amount")).toBeFocused();
  await control(editor, "Amount").fill("2d4");
  await control(editor, "Amount").press("Enter");
  const frost = { ...chill, name: "<b>Frost</b>", results: [{ do: "damage", amount: "2d4", kind: "cold" }] };
  await traitsOf(gm, "Ghoul").toEqual([frost]);
  await expect(editor).toHaveCount(0);

  await button(sheet, "Edit the trait <b>Frost</b>").click();
  await control(editor, "Name").fill("Mine");
  await setTraits(other, "Ghoul", [howl]);
  await expect(editor).toContainText("Saving adds yours as a new one.");
  await button(editor, "Save").click();
  await traitsOf(gm, "Ghoul").toEqual([howl, { ...frost, name: "Mine" }]);
});

test("a trait is built from nothing by keyboard", async ({ join }) => {
  const gm = await join();
  await stage(gm, foe());
  const [sheet, editor] = [await openSheet(gm, "Ghoul"), editorIn(gm)];
  await button(sheet, "Add a trait").press("Enter");
  await expect(button(editor, "Poison bite")).toBeFocused();
  await button(editor, "A result").press("Enter");
  await expect(control(editor, "Result")).toBeFocused();
  await gm.keyboard.press("ArrowDown");
  await expect(editor.getByRole("status")).toHaveText("On a hit, the target regains 1d6 HP.");
  await gm.keyboard.press("ArrowDown");
  await expect(editor.getByRole("status")).toHaveText("On a hit, the target is Poisoned.");
  await button(editor, "A save").press("Enter");
  await expect(control(editor, "Kind of save")).toBeFocused();
  await gm.keyboard.press("Tab");
  await gm.keyboard.type("14\n");
  await traitsOf(gm, "Ghoul").toEqual([
    { name: "", when: "hit", save: { ability: "con", tn: 14 }, results: [{ do: "condition", condition: "poisoned" }] },
  ]);
});

test("a summons takes its creature from the bestiary, or from a drop", async ({ join }) => {
  const gm = await join();
  await stage(gm, foe(), foe({ name: "Imp" }), hero());
  const [sheet, editor] = [await openSheet(gm, "Ghoul"), editorIn(gm)];
  await button(sheet, "Add a trait").click();
  await button(editor, "Summons").click();
  await expect(editor.getByRole("alert")).toHaveText("Pick the creature that is summoned.");
  await control(editor, "Creature").selectOption({ label: "Werewolf" });
  await expect(editor.getByRole("status")).toContainText("one Werewolf joins the fight");
  await moveWindow(editor, 0, 0);
  const actors = await openTab(gm, "actors");
  await drag(entry(actors, "Hero"), editor.locator(".clauses"));
  await expect(notice(gm)).toContainText("Only a monster can be summoned.");
  await drag(entry(actors, "Imp"), editor.locator(".clauses"));
  await expect(editor.getByRole("status")).toContainText("one Imp joins the fight");
  await button(editor, "Save").click();
  const creature = await gm.evaluate(() => game.actors.getName("Imp").uuid);
  await traitsOf(gm, "Ghoul").toMatchObject([{ results: [{ do: "summon", creature, name: "Imp", amount: "1" }] }]);
});

test("a player edits their own traits without seeing or losing a hidden one", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  const secret = { name: "Doom", when: "used", hidden: true, text: "Doom comes." };
  await stage(gm, hero({ traits: [secret], items: [{ ...claw(), system: { traits: [secret, chill] } }] }));
  const [sheet, editor] = [await openSheet(player, "Hero"), editorIn(player)];
  await button(sheet, "Edit the trait Chill").click();
  await control(editor, "Kind of damage").selectOption("fire");
  await expect(editor.locator("[name=hide]")).toHaveCount(0);
  await button(editor, "Save").click();
  await traitsOf(gm, "Hero", "Claw").toMatchObject([secret, { results: [{ kind: "fire" }] }]);
  await button(sheet, "Remove the trait Chill").click();
  await button(player.locator("dialog"), "Yes").click();
  await traitsOf(gm, "Hero", "Claw").toEqual([secret]);
  expect(await player.content()).not.toContain("Doom");

  const gmSheet = await openSheet(gm, "Hero");
  await button(gmSheet.locator(".weapons"), "Edit the trait Doom").click();
  await editorIn(gm).locator("[name=hide]").uncheck();
  await button(editorIn(gm), "Save").click();
  await expect(sheet.locator(".weapons")).toContainText("Doom comes.");
});

test("a used trait keeps its spent uses and its macro when the one before it is removed", async ({ join }) => {
  const gm = await join();
  await stage(gm, foe({ hp: { value: 1, max: 10 }, traits: [{ when: "never" }, howl, mend] }));
  const sheet = await openSheet(gm, "Ghoul");
  await button(sheet, "Howl 2 left").click();
  await expect(button(sheet, "Howl 1 left")).toBeVisible();
  await button(sheet, "Mend 3 left").click();
  await moveWindow(sheet, 0, 0);
  await drag(button(sheet, "Mend 2 left"), gm.locator('#hotbar [data-slot="1"]'));
  await button(sheet, "Remove the trait Howl").click();
  await button(gm.locator("dialog"), "Yes").click();
  await expectState(gm, "Ghoul", { hp: 3, conditions: ["spent"] });
  await expect(button(sheet, "Mend 2 left")).toBeVisible();
  await gm.locator('#hotbar [data-slot="1"]').click();
  await expectState(gm, "Ghoul", { hp: 5 });
  await expect(button(sheet, "Mend 1 left")).toBeVisible();
  await expect(messages(gm)).toHaveCount(3);
});

test("a locked compendium's entry has no buttons that change traits", async ({ join }) => {
  const gm = await join();
  await gm.evaluate(async () => {
    const pack = game.packs.get("deathbringer.bestiary");
    await (await pack.getDocument(pack.index.getName("Werewolf")._id)).sheet.render({ force: true });
  });
  const sheet = gm.locator(".sheet.monster");
  await expect(sheet.locator(".weapons")).toBeVisible();
  await expect(sheet.locator("[data-action=editTrait], [data-action=removeTrait]")).toHaveCount(0);
});

test("every kind of item takes a ready-made trait from its own sheet", async ({ join }) => {
  const gm = await join();
  for (const [type, ready, sentence] of [
    ["weapon", "Brittle", "On a fumble, this item breaks."],
    ["armor", "Protection", "The bearer has +1 to DEF."],
    ["gear", "Torch", "When used, the bearer sheds light to 30 feet for 1 hour."],
    ["power", "Healing", "When cast, the target regains the spell's dice in HP."],
    ["condition", "Save to end it", "Each round, the bearer makes a CON save at TN 10 to end it."],
  ]) {
    await gm.evaluate((type) => Item.create({ name: type, type }).then(({ sheet }) => void sheet.render(true)), type);
    const sheet = gm.locator(".sheet.item");
    await button(sheet, "Add a trait").click();
    await button(editorIn(gm), ready).click();
    await button(editorIn(gm), "Save").click();
    await expect(sheet).toContainText(sentence);
    await sheet.locator("[data-action=close]").click();
    await expect(sheet).toHaveCount(0);
  }
});
