import type { Browser, Locator, Page } from "@playwright/test";
import { RULE_SETS } from "../../src/rules/engine/rule-sets.ts";
import type { AcceptedWrite } from "../preview/world/protocol.ts";
import type { Section } from "./report.ts";
import { atTable, faceOff } from "./table.ts";

const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true }).first();
const lastCard = (page: Page) => page.locator("#chat .chat-message").last();

/** An item's or an effect's write counts as its actor's. */
const actorsOf = ({ type, parentUuid, entries }: AcceptedWrite): string[] =>
  type === "Actor" ? entries.map(({ _id }) => `Actor.${_id}`) : parentUuid?.startsWith("Actor") ? [parentUuid] : [];

function tally(action: string, clicks: number, writes: AcceptedWrite[]) {
  if (!writes.length) throw new Error(`"${action}" did nothing.`);
  const actors = writes.flatMap(actorsOf);
  return {
    Action: action,
    Clicks: clicks,
    Messages: writes.filter(({ type, action }) => type === "ChatMessage" && action === "create").length,
    "Most writes to one actor": Math.max(0, ...actors.map((one) => actors.filter((other) => other === one).length)),
    "All writes": writes.length,
  };
}

/** Does each action with the mouse, from an open sheet with a target picked, and reads the server's log. */
export const clicks = (browser: Browser): Promise<Section> =>
  atTable(browser, async ({ join, server, quiet }) => {
    const gm = await join();
    await gm.evaluate(() => bench.stageDuel());
    const player = await join("Player 1");
    const [hero, foe] = [await faceOff(player, "Hero", "Foe"), await faceOff(gm, "Foe", "Hero")];
    const count = async (action: string, ...steps: Locator[]) => {
      const from = server.writes.length;
      for (const step of steps) await step.click();
      await quiet();
      return tally(action, steps.length, server.writes.slice(from));
    };
    const foesHp = () => gm.evaluate(() => bench.hpOf("Foe"));

    const attacks = [];
    for (const { id } of RULE_SETS.toReversed()) {
      for (const page of [gm, player]) await page.evaluate((id) => bench.useRuleSet(id), id);
      await quiet();
      const name = await gm.evaluate((id) => game.i18n.localize(`DB.ruleSet.${id}`), id);
      const before = await foesHp();
      attacks.unshift(await count(`Attack and deal damage, ${name}`, button(hero, "Sword")));
      if ((await foesHp()) >= before) throw new Error(`The attack under ${name} did no harm.`);
    }

    await gm.evaluate(() => bench.useRuleSet("deathbringer"));
    const rows = [
      ...attacks,
      await count("Undo the attack", button(lastCard(gm), "Undo")),
      await count("A monster hits a character", button(foe, "Claw")),
      await count("Absorb damage with Luck", button(lastCard(player), /^Luck/)),
      await count("Test an ability", button(hero, "DEX")),
      await count("Cast a power and pay for it", button(hero, "Magic Missile")),
      await count("Stow or ready a weapon", button(hero, "Gear"), hero.locator("[data-mark=equipped]").first()),
      await count(
        "Buy a thing, from the Gear tab",
        button(hero, "Buy and sell"),
        button(player.locator(".shop"), "Buy"),
      ),
      await count(
        "Make a random character",
        gm.locator("#sidebar-tabs [data-tab=actors]"),
        gm.locator("#actors [data-command=randomCharacter]"),
      ),
    ];
    const figures = attacks.map((row) => [row.Clicks, row.Messages, row["Most writes to one actor"]]);
    const worst = figures[0]!.map((_, column) => Math.max(...figures.map((row) => row[column]!)));
    const goal = "An attack is one click, one message and one write to each actor hurt";
    return {
      title: "Clicks and writes",
      rows,
      goals: [{ goal, found: worst.join(", "), met: figures.flat().every((figure) => figure === 1) }],
    };
  });
