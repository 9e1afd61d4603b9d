import { pick } from "./gestures.ts";
import { button, card, expectState, foe, gather, hero, on, stage, use } from "./stage.ts";
import { dice, expect, test } from "./table.ts";

const traits = [{ name: "", when: "used", whom: "picked", results: [{ do: "damage", kind: "fire" }] }];
const fire = { name: "Fire", type: "power", system: { traits } };
const friend = () => hero({ name: "Friend", owner: "Player 2" });

test("a miscast on the wrong target asks for a victim, and undoing the casting heals them", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero({ type: "magicUser", items: [fire] }), friend(), foe());
  await dice(gm, ["d20", 1, 11], ["d2", 1], ["d6", 4]);
  await use(gm, "Hero", "Fire", "Ghoul");
  await button(card(gm, "Miscast"), "Pick a target").click();
  await pick(gm, "Friend");
  await expectState(gm, "Friend", { hp: 6 });
  await expectState(gm, "Ghoul", { hp: 10 });
  await card(gm, "Fire").locator("[data-do=undone]").first().dispatchEvent("click");
  await expectState(gm, "Friend", { hp: 10 });
  await expectState(gm, "Hero", { hp: 10, stress: 0 });
});

test("a fumbled shot asks whom it strikes, and a snapped string is mended from the card", async ({ join }) => {
  const gm = await join();
  const bow = { name: "Bow", type: "weapon", system: { range: "missile" } };
  const dropped = () => on(gm, "Hero", ({ items }) => items.getName("Bow").system.dropped);
  await stage(gm, hero({ items: [bow] }), friend(), foe());
  await dice(gm, ["d20", 1, 16], ["d6", 3], ["d20", 1, 11]);
  await use(gm, "Hero", "Bow", "Ghoul");
  await button(card(gm, "Stray shot"), "Pick a target").click();
  await pick(gm, "Friend");
  await expectState(gm, "Friend", { hp: 7 });
  await use(gm, "Hero", "Bow", "Ghoul");
  await expect.poll(dropped).toBe(true);
  await button(gm.locator("#chat"), "Restring it").click();
  await expect.poll(dropped).toBe(false);
  await gm.locator("#chat [data-do=undone]").first().dispatchEvent("click");
  await expectState(gm, "Friend", { hp: 10 });
});

test("a summons from the compendium joins the fight", async ({ join }) => {
  const gm = await join();
  await stage(gm, hero({ type: "magicUser", items: [] }), foe());
  await on(gm, "Hero", async (actor) => {
    const spells = await game.packs.get("deathbringer.magic").getDocuments();
    const taken = spells.filter(({ name }) => ["Summon Monster", "Levitate"].includes(name));
    await actor.createEmbeddedDocuments(
      "Item",
      taken.map((spell) => game.items.fromCompendium(spell)),
    );
  });
  await gather(gm);
  await dice(gm, ["d20", 15, 15]);
  await use(gm, "Hero", "Levitate", "Ghoul");
  await expect(card(gm, "Levitate")).toContainText("Levitate for 10 minutes");
  await use(gm, "Hero", "Summon Monster", "Ghoul");
  await expect.poll(() => gm.evaluate(() => game.combat.turns.map(({ name }) => name).join())).toContain("Harpy");
});
