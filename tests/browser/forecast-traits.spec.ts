import { stableId } from "../../src/rules/engine/stable-id.ts";
import { expect, test } from "./table.ts";

test.use({ demo: true });

test("the forecast brings along what is summoned, names what it leaves out, and says how many are deadly", async ({
  join,
}) => {
  test.slow();
  const gm = await join();
  await gm.evaluate(
    async (ids) => {
      await game.settings.set("deathbringer", "ruleSet", "dangerAsDamage");
      await game.combat.deleteEmbeddedDocuments(
        "Combatant",
        game.combat.combatants.filter(({ actor }) => actor.type === "monster").map(({ id }) => id),
      );
      for (const id of ids) {
        const actor = await Actor.implementation.create(
          game.actors.fromCompendium(await game.packs.get("deathbringer.bestiary").getDocument(id)),
        );
        await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
      }
      await deathbringer.command("forecast");
    },
    ["bandit-chief", "cutpurse"].map((slug) => stableId(`bestiary.${slug}`)),
  );
  const window = gm.locator("#deathbringer-forecast");
  await expect(window.locator("thead th").first()).toHaveText(/In use\s*Danger as Damage/);
  await expect(window.locator(".omissions")).toContainText("Cutpurse: ");
  // Its summons would be named if the bandits had not been found.
  await expect(window.locator(".omissions")).not.toContainText("Bandit Chief");
  await expect(window.locator('[data-figure="howMany"] strong')).toHaveText(Array(18).fill(/\d/), { timeout: 60_000 });
});
