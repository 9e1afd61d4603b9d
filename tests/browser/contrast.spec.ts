import AxeBuilder from "@axe-core/playwright";
import { openPack, openTab } from "./gestures.ts";
import { eachWindow, furnish, photograph, postCards } from "./surfaces.ts";
import { expect, test } from "./table.ts";

test.skip(({ generation }) => generation !== 13, "The version cannot matter.");

const THEMES = [
  ["dark", "light"],
  ["light", "dark"],
  ["dark", "dark"],
  ["light", "light"],
];

function wear([applications, others]) {
  const themed = [
    [document.body, applications],
    ...[...document.querySelectorAll("#interface, .chat-log")].map((one) => [one, others]),
  ];
  for (const [element, theme] of themed)
    for (const each of ["light", "dark"]) element.classList.toggle(`theme-${each}`, each === theme);
}

/** Every rule under the first pair of themes, and then contrast alone, which is all that a theme can change. */
async function audit(surface, name, within = "") {
  const page = surface.page();
  const selector = `[id="${await surface.getAttribute("id")}"] ${within}`;
  for (const themes of THEMES) {
    await page.evaluate(wear, themes);
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .include(selector);
    const { violations } = await (themes === THEMES[0] ? axe : axe.withRules("color-contrast")).analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
    expect.soft(found, `${name}, ${themes.join(" and ")}`).toEqual([]);
    if (themes[0] !== themes[1]) await photograph(surface, `${themes[0]} ${name}`);
  }
}

test("every sheet, dialog and window passes axe under each pair of themes", async ({ join }) => {
  test.setTimeout(300_000);
  const gm = await join();
  await furnish(gm);
  await eachWindow(gm, audit);
});

test("so do cards, whispered ones too, the tracker and the rules", async ({ join }) => {
  test.setTimeout(120_000);
  const gm = await join();
  await furnish(gm);
  await postCards(gm);
  await expect(gm.locator(".whisper .card").first()).toBeAttached();
  await audit(gm.locator("#chat"), "cards", ".deathbringer");
  await audit(await openTab(gm, "combat"), "tracker", ".deathbringer");
  await audit(await openTab(gm, "actors"), "actors", ".deathbringer");
  await gm.evaluate(() => deathbringer.command("rules", { choices: { page: "tests" } }));
  await audit(gm.locator(".journal-sheet"), "rules", "article");
});

test("Foundry's own windows look the same without our styles", async ({ join }) => {
  const gm = await join();
  await furnish(gm);
  await gm.evaluate(async () => {
    for (const name of ["createCharacter", "importMonsters", "screen", "forecast"]) await deathbringer.command(name);
    for (const name of ["shop", "rules"]) await deathbringer.command(name, { actor: cast.fighter });
    await cast.fighter.itemTypes.gear[1].effects.contents[0].sheet.render(true);
    void foundry.applications.api.DialogV2.confirm({ window: { title: "Sure?" }, content: "<p>Really?</p>" });
  });
  await openPack(gm, "conditions");
  const { ours, theirs, changed } = await gm.evaluate(() => {
    const windows = [...document.querySelectorAll(".application:not(.deathbringer)")];
    const elements = windows.flatMap((one) => [
      one,
      ...one.querySelectorAll(":not(.deathbringer-link, .deathbringer-link *)"),
    ]);
    // Our inline rolls take up room in Foundry's text.
    const ignored = /^--|^(width|height|(inline|block)-size)$|-origin$/;
    const looks = () =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return [...style].flatMap((name) => (ignored.test(name) ? [] : style.getPropertyValue(name))).join();
      });
    const before = looks();
    const sheets = [...document.styleSheets].filter(({ href, ownerNode }) =>
      (href ?? ownerNode.textContent).includes("systems/deathbringer"),
    );
    for (const sheet of sheets) sheet.disabled = true;
    const changed = looks().flatMap((look, at) => (look === before[at] ? [] : elements[at].outerHTML.slice(0, 100)));
    return { ours: sheets.length, theirs: windows.length, changed };
  });
  expect(ours).toBeGreaterThanOrEqual(6);
  expect(theirs).toBeGreaterThanOrEqual(4);
  expect(changed).toEqual([]);
});
