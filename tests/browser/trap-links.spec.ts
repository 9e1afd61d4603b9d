import { readFileSync } from "node:fs";
import { messages, pick, say, target } from "./gestures.ts";
import { button, expectState, foe, hero, notice, on, stage, useRules } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const last = (page) => messages(page).last();
const party = () => [hero(), hero({ name: "Mate", owner: "Player 2" })];

test("a trap's link asks the GM's targets on one card, and rolls at once for a player", async ({ join }) => {
  const gm = await join();
  await stage(gm, ...party());
  const player = await join("Player 1");
  await say(
    gm,
    "Flames! [[/save DC 15 Dex or 2d6 fire, half on a save]] Needle! [[/save con 10 or paralyzed for 1d4 rounds]]",
  );
  await target(gm, "Hero", "Mate");
  await button(messages(gm).first(), "DEX 15 save, or 2d6 fire damage (half on a save)").click();
  await dice(gm, ["d20", 14], ["d6", 2, 3], ["d20", 15]);
  await button(last(gm), "Roll all waiting (2)").click();
  await expectState(gm, "Hero", { hp: 5 });
  await expectState(gm, "Mate", { hp: 8 });
  await button(last(gm), "Undo all").click();
  await expectState(gm, "Mate", { hp: 10 });

  await dice(player, ["d20", 4], ["d4", 2]);
  await button(messages(player).first(), "CON 10 save, or paralysed for 1d4 rounds").click();
  await expectState(gm, "Hero", { conditions: ["paralysed"] });
});

test("a command asks for a victim if it has none, and names a word that it does not understand", async ({ join }) => {
  const gm = await join();
  await stage(gm, ...party());
  for (const [typed, message] of [
    ["/save con 10 or parlysed", '"parlysed" is not understood'],
    ["/save luck 10", '"luck" is not understood'],
    ["/damage 2d6 fyre", '"fyre" is not a kind of damage'],
  ]) {
    await say(gm, typed);
    await expect(notice(gm)).toContainText(message);
  }
  await expect(messages(gm)).toHaveCount(0);
  await say(gm, "[[/save con 10 or zapped]]");
  await button(last(gm), "/save con 10 or zapped").click();
  await expect(notice(gm)).toContainText('"zapped" is not understood');

  await say(gm, "/save con 10 or die");
  await last(gm).locator("[data-do=offer]").click();
  await pick(gm, "Mate");
  await dice(gm, ["d20", 4]);
  await button(last(gm), "Save").click();
  await expectState(gm, "Mate", { dead: true });
});

test("a danger test with a result deals its margin too", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero());
  await useRules(gm, "dangerAsDamage");
  const player = await join("Player 1");
  await dice(player, ["d20", 14]);
  await say(player, "/danger dex 17 or prone");
  await expectState(gm, "Hero", { hp: 7, conditions: ["prone"] });
});

test("the manual's macro for traps and traits works as written", async ({ join }) => {
  const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
  const example = manual.split("trap-links.spec.ts runs this example")[1].split("```")[1].slice("js".length);
  const gm = await join();
  const traits = [
    { name: "Deep breath", when: "used", whom: "picked", results: [{ do: "damage", amount: "1" }] },
    { name: "Furnace heart", when: "always", results: [{ do: "immune", to: ["fire"] }] },
  ];
  await stage(gm, ...party(), foe({ name: "Old Dragon", traits }));
  await target(gm, "Hero", "Mate");
  await gm.evaluate(
    async (command) => void (await (await Macro.create({ name: "Trap", type: "script", command })).execute()),
    example,
  );
  await expect(messages(gm)).toContainText([
    /Hero.*or be Paralysed.*Mate/s,
    /Immune|immune/,
    /Deep breath.*Hero.*Mate/s,
  ]);
  await expectState(gm, "Old Dragon", { hp: 10 });
  await expectState(gm, "Mate", { hp: 9 });

  await dice(gm, ["d20", 4]);
  await on(gm, "Hero", (actor) => deathbringer.save("con", 10, { actor, result: "poisoned" }).then(Boolean));
  await expectState(gm, "Hero", { conditions: ["poisoned"] });
  await gm.evaluate(() => deathbringer.damage(1, { kind: "fyre" }));
  await expect(notice(gm)).toContainText('"fyre" is not a kind of damage');
});
