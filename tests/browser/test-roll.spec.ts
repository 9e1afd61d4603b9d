import { readFileSync } from "node:fs";
import { messages } from "./gestures.ts";
import { button, card, expectState, foe, hero, notice, on, stage, useRules } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

/** The first block of code under a heading of the API's page. */
const example = (heading) =>
  readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8")
    .split(`### ${heading}\n`)[1]
    .split("```js\n")[1]
    .split("```")[0];
const runMacro = (page, code) => page.evaluate(`(async () => { ${code} })()`);
const count = (page) => page.evaluate(() => game.messages.filter(({ isRoll }) => isRoll).length);

const fire = { name: "Fire", type: "power", system: { effect: "damage", cost: 3 } };
const witch = (more = {}) => hero({ type: "magicUser", level: 3, items: [fire], ...more });

test("the page's casting macro pays the cost and brings up the miscast", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, witch());
  await on(player, "Hero", () => null);
  await dice(player, ["d20", 1, 1]);
  await dice(gm, ["d20", 5], ["d5", 3]);
  await runMacro(player, example("A roll for an actor"));
  await expect(notice(player)).toContainText("A natural 1. Stand back!");
  await expect(card(gm, "Fire").locator(".verdict")).toHaveText("Miscast");
  await expect(card(gm, "Miscast")).toContainText("The flames gutter.");
  await expectState(gm, "Hero", { hp: 7, toll: 3, stress: 1 });
});

test("a prepared test, save or attack gives one card on its own dice, in each rule set", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero({ abilities: { dex: { value: 2 } } }), foe({ hp: { value: 99, max: 99 } }));
  const prepared = (call, ...args) =>
    on(
      gm,
      "Hero",
      async (actor, [call, args]) => {
        const options = { actor, targets: [game.scenes.active.tokens.getName("Ghoul")] };
        const given = call === "use" ? [actor.items.getName("Sword")] : args;
        const roll = await deathbringer.prepare[call](...given, options);
        const before = roll.natural ?? "unrolled";
        await roll.evaluate();
        const posted = await Promise.all([roll.toMessage({}, { rollMode: "gmroll" }), roll.toMessage()]);
        const [{ system, rolls, whisper }, again = "once"] = posted;
        const answers = [roll.tn, roll.isSuccess, roll.isCritical, roll.isFumble];
        const onCard = [rolls[0].natural, system.rows[0].lines[0].sum[0][1], system.rows[0].verdict.key];
        return { checks: [before, again, whisper.length > 0], answers, onCard };
      },
      [call, args],
    );
  const checks = ["unrolled", "once", true];

  await dice(gm, ["d20", 13, 12, 20]);
  const passed = { checks, answers: [15, true, false, false], onCard: [13, 13, "verdict.success"] };
  expect(await prepared("test", "dex", 15)).toEqual(passed);
  const failed = { checks, answers: [15, false, false, false], onCard: [12, 12, "verdict.failure"] };
  expect(await prepared("save", "dex", 15)).toEqual(failed);
  expect(await prepared("use")).toEqual({
    checks,
    answers: [12, true, true, false],
    onCard: [20, 20, "verdict.hitFor"],
  });

  await useRules(gm, "killingInTheName");
  await dice(gm, ["d20", 20]);
  expect(await prepared("use")).toEqual({
    checks,
    answers: [10, false, false, true],
    onCard: [20, 20, "killing.blunder"],
  });

  await useRules(gm, "dangerAsDamage");
  await dice(gm, ["d20", 19], ["d8", 8], ["d20", 2]);
  expect(await prepared("use")).toEqual({
    checks,
    answers: [null, null, false, false],
    onCard: [19, 19, "verdict.hitFor"],
  });
});

test("a casting that cannot be paid for is refused, when prepared and when posted", async ({ join }) => {
  const [gm, player] = [await join(), await join("Player 1")];
  await stage(gm, witch());
  const refused = await on(player, "Hero", async (actor) => {
    const roll = await deathbringer.prepare.use(actor.items.getName("Fire"));
    const mistyped = await roll.toMessage({}, { rollMode: "secret" });
    await actor.update({ "system.hp.value": 2 });
    return [mistyped, await roll.toMessage(), await deathbringer.prepare.use(actor.items.getName("Fire"))];
  });
  expect(refused).toEqual([undefined, undefined, undefined]);
  await expect(notice(player)).toContainText('"secret" is not a roll mode.');
  await expectState(gm, "Hero", { hp: 2, toll: 0 });
  expect(await count(gm)).toBe(0);
});

test("a card takes its critical from the roll", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero());
  await dice(gm, ["d20", 19]);
  await on(gm, "Hero", async (actor) => {
    class KeenRoll extends CONFIG.Dice.TestRoll {
      get isCritical() {
        return this.natural >= 19;
      }
    }
    CONFIG.Dice.rolls.push((CONFIG.Dice.TestRoll = KeenRoll));
    await deathbringer.test("str", 30, { actor });
  });
  await expect(messages(gm).last().locator(".verdict")).toHaveText("Critical success");
});

test("a bare roll draws itself, and keeps a TN or a private roll from players", async ({ join, generation }) => {
  const [gm, player] = [await join("Gamemaster", { theme: "light" }), await join("Player 1", { theme: "dark" })];
  const drawn = (page) => expect(messages(page).last().locator(".test-roll"));
  const post = (test, options) =>
    gm.evaluate(
      ([test, options]) => deathbringer.TestRoll.for(test).toMessage({}, options).then(Boolean),
      [test, options],
    );

  await dice(gm, ["d20", 4, 13, 13, 7, 20]);
  await runMacro(gm, example("A bare roll"));
  await drawn(player).toHaveText("2d20kh + 2 Advantage: 4, 13 Against TN 15 15 · Success");
  await expect(button(player, "Deal as damage")).toHaveCount(0);
  await gm.evaluate(() => game.settings.set("deathbringer", "openRolls", false).then(Boolean));
  await post({ tn: 15 });
  await drawn(player).toHaveText("1d20 13 · Failure");
  await drawn(gm).toHaveText("1d20 Against TN 15 13 · Failure");
  await post({ tn: 12, bonus: 4, under: true });
  await drawn(player).toHaveText("1d20 7 · Success");
  await post({ tn: 15 }, generation === 13 ? { rollMode: "gmroll" } : { messageMode: "gm" });
  await drawn(player).toHaveText("??? ?");
  await drawn(gm).toContainText("20 · Critical success");
});

test("a roll survives JSON, format 1's included, and explains bad input", async ({ join }) => {
  const gm = await join();
  const { world } = JSON.parse(readFileSync(new URL("../fixtures/world-1.json", import.meta.url), "utf8"));
  const old = world.ChatMessage.flatMap(({ rolls = [] }) => rolls).filter((json) => json.includes("TestRoll"));
  const rebuilt = await gm.evaluate((old) => old.map((json) => Roll.fromJSON(json).test), old);
  expect(old).not.toEqual([]);
  expect(rebuilt).toEqual(
    old.map((json) => {
      const { level, bonus, tn, skilled = false, under = false } = JSON.parse(json).options.test;
      return { advantage: level, bonus, tn, skilled, under };
    }),
  );

  await dice(gm, ["d20", 9, 1]);
  const copied = await gm.evaluate(async () => {
    const roll = await new deathbringer.TestRoll("2d20kl - 1", {}, { tn: 10, under: true }).evaluate();
    const copy = Roll.fromJSON(JSON.stringify(roll));
    return [copy.constructor.name, copy.tn, copy.hasAdvantage, copy.natural, copy.isCritical, copy.isSuccess];
  });
  expect(copied).toEqual(["TestRoll", 10, true, 1, true, true]);

  const errors = await gm.evaluate(() => {
    const { TestRoll } = deathbringer;
    const bad = [{ tn: "hard" }, { bonus: NaN }, { advantage: 3 }, { skilled: "no" }, { dc: 10 }, 15];
    return [...bad.map((test) => () => TestRoll.for(test)), () => new TestRoll("2d6")].map((make) => {
      try {
        return make().formula;
      } catch ({ message }) {
        return message.split('"')[1];
      }
    });
  });
  expect(errors).toEqual(["hard", "NaN", "3", "no", "dc", "15", "2d6"]);
});
