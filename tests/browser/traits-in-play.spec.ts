import { stableId } from "../../src/rules/engine/stable-id.ts";
import { openSheet, openTab, pick } from "./gestures.ts";
import { button, card, cardWith, enter, expectState, foe, hero, notice, on, stage, state, useRules } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const stout = () => hero({ hp: { value: 20, max: 20 } });

/** The hero and these monsters from the bestiary stand in a fight that has not begun. */
async function meet(gm, ...slugs) {
  await stage(gm, stout());
  await gm.evaluate(
    async (ids) => {
      const combat = await Combat.create({ active: true });
      const monsters = await Promise.all(ids.map((id) => game.packs.get("deathbringer.bestiary").getDocument(id)));
      const actors = await Actor.createDocuments(monsters.map((one) => game.actors.fromCompendium(one)));
      const all = [game.actors.getName("Hero"), ...actors];
      await combat.createEmbeddedDocuments(
        "Combatant",
        all.map(({ id }) => ({ actorId: id })),
      );
    },
    slugs.map((slug) => stableId(`bestiary.${slug}`)),
  );
  await openTab(gm, "combat");
}

const press = (gm, name) => button(gm.locator("#combat"), name).click();
const hurt = (gm, name, amount) =>
  gm.evaluate(
    ([name, amount]) => deathbringer.damage(amount, { targets: [game.actors.getName(name)] }).then(Boolean),
    [name, amount],
  );
const hpOf = (gm, name) => expect.poll(() => gm.evaluate((name) => game.actors.getName(name).system.hp.value, name));
const fighters = (page) =>
  expect.poll(() => page.evaluate(() => game.combat?.combatants.map(({ name }) => name).sort()));

/** The faces with which a monster hits a hero, and with which the hero then fails a save. */
const FACES = { deathbringer: [18, 2], killingInTheName: [3, 2], dangerAsDamage: [18, 2] };

for (const [ruleSet, [hits, fails]] of Object.entries(FACES))
  test.describe(ruleSet, () => {
    test("a ghoul's bite paralyses at its victim's one click, until the rounds run out", async ({ join }) => {
      const [gm, player] = [await join(), await join("Player 1")];
      await useRules(gm, ruleSet);
      await meet(gm, "ghoul");
      await press(gm, "Begin Combat");
      await expect(gm.locator("#combat")).toContainText("Round 1");
      await dice(gm, ["d20", hits]);
      await gm.evaluate(() =>
        deathbringer
          .use(game.actors.getName("Ghoul").items.getName("Bite"), { targets: [game.actors.getName("Hero")] })
          .then(Boolean),
      );
      await dice(player, ["d20", fails], ["d4", 2]);
      await button(cardWith(player, "Grave chill"), "Save").click();
      await expectState(player, "Hero", { conditions: ["paralysed"] });
      const sheet = await openSheet(player, "Hero");
      await expect(sheet.locator(".conditions")).toContainText("2 rounds left");
      await press(gm, "Next Round");
      await expect(sheet.locator(".conditions")).toContainText("1 round left");
      await press(gm, "Next Round");
      await expectState(player, "Hero", { conditions: [] });
    });

    test("a troll knits unless it is burnt, a rat king calls rats, and a plague ox bursts", async ({ join }) => {
      const [gm, player] = [await join(), await join("Player 1")];
      await useRules(gm, ruleSet);
      await meet(gm, "bridge-troll", "rat-king", "plague-ox");
      await press(gm, "Begin Combat");
      await fighters(player).toContain("Giant Rat");
      await hurt(gm, "Bridge Troll", 10);
      await press(gm, "Next Round");
      await hpOf(gm, "Bridge Troll").toBe(20);
      await fighters(player).toContain("Giant Rat 2");
      await gm.evaluate(() =>
        deathbringer.damage(2, { kind: "fire", targets: [game.actors.getName("Bridge Troll")] }).then(Boolean),
      );
      await press(gm, "Next Round");
      await expect(card(player, "Knits")).toContainText("Stopped for this round");
      await hpOf(gm, "Bridge Troll").toBe(18);

      await fighters(player).toContain("Giant Rat 3");
      await button(card(gm, "Court"), "Undo").click();
      await fighters(player).not.toContain("Giant Rat 3");

      await hurt(gm, "Plague Ox", 60);
      await button(card(gm, "Bursts"), "Pick a target").click();
      await pick(gm, "Hero");
      await dice(player, ["d20", fails]);
      await button(card(player, "Bursts"), "Save").click();
      await expectState(gm, "Hero", { conditions: ["diseased"] });

      await press(gm, "End Combat");
      await gm.locator('dialog [data-action="yes"]').click();
      await expect
        .poll(() => gm.evaluate(() => game.actors.some(({ name }) => name.startsWith("Giant Rat"))))
        .toBe(false);
    });
  });

test("a condition from the token's menu lands at once, and can be timed then or from the sheet", async ({ join }) => {
  const gm = await join();
  await stage(gm, foe());
  await button(gm, "Statuses of Ghoul").click();
  await gm.locator('[data-status-id="poisoned"]').click();
  await expectState(gm, "Ghoul", { conditions: ["poisoned"] });
  const asking = gm.locator(".how-long");
  await asking.getByLabel("How long?").selectOption("hours");
  await enter(asking.getByLabel("How many"), "soon");
  await expect(notice(gm)).toContainText("Type a whole number");
  await asking.getByLabel("How many").fill("3");
  await button(asking, "Done").click();
  await expect(asking).toHaveCount(0);

  const sheet = await openSheet(gm, "Ghoul");
  await button(sheet, "3 hours left").click();
  await asking.getByLabel("How long?").selectOption("save");
  await expect(sheet.locator(".conditions")).toContainText("until a save is passed");
  await on(gm, "Ghoul", (actor) => actor.toggleStatusEffect("poisoned"));
  await expect(asking).toHaveCount(0);
  expect((await state(gm, "Ghoul")).conditions).toEqual([]);
});
