import { seeded } from "../../tools/preview/world/seeded.ts";
import { openTab } from "./gestures.ts";
import { foe, gather, hero, stage, useRules } from "./stage.ts";
import { expect, test } from "./table.ts";

const PRESSES = 10;

/** Runs in the page. Presses the button that `chance` picks, and gives what is wrong with any on offer or with the result. */
async function pressOne({ selector, chance, turn }) {
  const roots = [...document.querySelectorAll(selector)];
  const buttons = roots.flatMap((root) => [...root.querySelectorAll("button[data-action]")]);
  const own = buttons.filter(
    (one) => one.checkVisibility() && one.closest(".window-content, .deathbringer") && !one.closest(".window-header"),
  );
  const nameOf = ({ dataset, ariaLabel, textContent }) => `${dataset.action} "${ariaLabel ?? textContent.trim()}"`;
  const faults = own
    .filter((one) => one.disabled && !one.closest("[data-tooltip]"))
    .map((one) => `${nameOf(one)} is disabled with no reason`);
  // A declaration that has been made is one of a set of choices, and pressing it again changes nothing.
  const live = own.filter((one) => !one.matches(":disabled, [data-action=declare][aria-pressed=true]"));
  const button = live[Math.floor(chance * live.length)];
  if (!button) return [`nothing to press on turn ${turn}`];

  const others = () =>
    [...foundry.applications.instances.values()].filter(
      ({ hasFrame, element }) => hasFrame && !roots.includes(element),
    );
  let answered = false;
  const watcher = new MutationObserver(() => (answered = true));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  const name = nameOf(button);
  button.click();
  const pause = () => new Promise((resume) => setTimeout(resume, 40));
  for (let patience = 75; !answered && patience; patience--) await pause();
  await pause();
  watcher.disconnect();
  for (const window of others()) await window.close({ animate: false });
  return answered ? faults : [...faults, `${name} does nothing`];
}

for (const [seed, ruleSet] of ["deathbringer", "killingInTheName", "dangerAsDamage"].entries())
  test(`under ${ruleSet}, every button of a sheet, the screen and the tracker answers or says why not`, async ({
    join,
  }) => {
    const gm = await join();
    await useRules(gm, ruleSet);
    const items = ["sword", "shield", "crossbow", "bolts", "torch", "ground-unicorn-horn"];
    await stage(gm, hero({ items, level: 2, luck: { value: 2 }, purse: { gp: 20 } }), foe());
    await gather(gm);
    await gm.evaluate(() => game.combat.startCombat().then(Boolean));
    const player = await join("Player 1");
    // A browser runs no listener while it prints, and a script's click, unlike a person's, can land in that moment.
    await player.context().addInitScript(() => (window.print = () => {}));
    const random = seeded(seed + 1);
    const sheetOf = (name, tab) =>
      `game.scenes.active.tokens.getName("${name}").actor.sheet.render({ force: true, tab: ${JSON.stringify(tab)} }).then(({ id }) => id)`;
    const tracker = async (page) => (await openTab(page, "combat"), "combat");
    const surfaces = [
      [player, (page) => page.evaluate(sheetOf("Hero", "fight"))],
      [player, (page) => page.evaluate(sheetOf("Hero", "gear"))],
      [gm, (page) => page.evaluate(sheetOf("Ghoul", undefined))],
      [gm, (page) => page.evaluate(`deathbringer.command("screen").then(() => "deathbringer-screen")`)],
      [gm, tracker],
    ];

    const faults = [];
    for (const [page, open] of surfaces) {
      const selector = `[id="${await open(page)}"]`;
      await expect(page.locator(selector)).toBeVisible();
      for (let turn = 0; turn < PRESSES; turn++)
        faults.push(...(await page.evaluate(pressOne, { selector, chance: random(), turn })));
    }
    expect([...new Set(faults)]).toEqual([]);
  });
