import { openSheet } from "./gestures.ts";
import { button, hero, on, stage } from "./stage.ts";
import { photograph } from "./surfaces.ts";
import { expect, test } from "./table.ts";

const NOTE = "We came to the mill at dusk, and found the wheel turning though the race had been dry since spring. ";

/** Matches `/Type /Page`, and not `/Type /Pages`. */
const PAGE = /\/Type\s*\/Page\b/g;

test("a well-laden character prints black on white on one page, without the GM's secrets", async ({ join }) => {
  const gm = await join("Gamemaster", { theme: "dark" });
  const traits = [{ name: "Hex", when: "used", hidden: true, text: "It whispers." }];
  const items = ["sword", "dagger", "bow", "shield", { name: "Ring", type: "gear", system: { traits } }];
  const description =
    `<p>${NOTE.repeat(4)}</p>`.repeat(4) + `<p>The end.</p><section class="secret"><p>An heir.</p></section>`;
  const past = { patron: "The Pale Aunt", trade: "Chandler", description };
  await stage(gm, hero({ type: "magicUser", level: 6, items, ...past }));
  const carried = await on(gm, "Hero", async (actor) => {
    const from = async (pack, type, count) =>
      (await game.packs.get(`deathbringer.${pack}`).getDocuments())
        .filter((item) => item.type === type && !item.system.service)
        .slice(0, count)
        .map((item) => game.items.fromCompendium(item));
    const more = [from("equipment", "gear", 35), from("magic", "power", 12), from("conditions", "condition", 2)];
    await actor.createEmbeddedDocuments("Item", (await Promise.all(more)).flat());
    for (const app of foundry.applications.instances.values()) if (app.hasFrame) await app.close();
    const names = actor.items.map(({ name }) => name);
    const system = { key: "spent", useOf: `${actor.items.getName("Ring").id}-0` };
    await actor.createEmbeddedDocuments("Item", [{ name: "Spent", type: "condition", system }]);
    return names;
  });
  expect(carried).toHaveLength(54);

  // A browser without a window has no print dialog.
  await gm.context().addInitScript(() => (window.print = () => (top.printed = document.documentElement.outerHTML)));
  await button(await openSheet(gm, "Hero"), "Print").click();
  const html = await (await gm.waitForFunction(() => globalThis.printed)).jsonValue();
  const paper = await gm.context().newPage();
  const address = new URL("paper", gm.url()).href;
  await paper.route(address, (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: `<!doctype html>${html}` }),
  );
  await paper.goto(address);
  await paper.evaluate(() => document.fonts.ready);

  const body = paper.locator("body");
  const text = await body.innerText();
  for (const words of [...carried, "The Pale Aunt", "Chandler", "The end."]) expect(text).toContain(words);
  expect(text).not.toMatch(/Hex|An heir|Spent/);
  await expect(body).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(body).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await photograph(body, "printed");
  for (const format of ["A4", "Letter"])
    expect((await paper.pdf({ format })).toString("latin1").match(PAGE), format).toHaveLength(1);
});
