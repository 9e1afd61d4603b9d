import { openTab } from "./gestures.ts";
import { expect, test } from "./table.ts";

const HAG = `Fen Hag: HD 4; hp 18; AC 14; Atk claw (1d4), sting (1d6 + poison) or breath
Special: poison (save or die), only hit by magic or silver, regenerates 2 hp/round, immune to most spells

Breath: Three times a day, a cone of frost deals damage equal to its hit points (save for half).`;

test("each trait is shown beside its printed words, and one that is unticked is not imported", async ({ join }) => {
  const gm = await join();
  await (await openTab(gm, "actors")).locator('[data-command="importMonsters"]').click();
  const importer = gm.locator("#deathbringer-importer");
  await importer.getByLabel("Stat blocks").fill(HAG);
  const poison = importer.locator(".special", { hasText: "Poison (Sting)" });
  await expect(poison.locator("label")).toContainText(/CON.*10/);
  await expect(poison.locator("q")).toHaveText("poison (save or die)");

  await importer.getByLabel("Regeneration.").uncheck();
  // The sting moves up a place, and keeps its poison.
  await importer.getByLabel("Remove this attack").first().click();
  await expect(importer.getByLabel("Regeneration.")).not.toBeChecked();
  await importer.getByRole("button", { name: "Import 1" }).click();
  await expect(importer).toBeHidden();

  const traits = await gm.evaluate(() => {
    const hag = game.actors.getName("Fen Hag");
    return [hag, ...hag.items].map(({ name, system }) => [name, ...system.traits.map((trait) => trait.name)]);
  });
  expect(traits).toEqual([
    ["Fen Hag", "Breath", "Immunity"],
    ["Sting", "Poison"],
  ]);
});
