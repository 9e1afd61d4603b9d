import type { Browser, Locator, Page } from "@playwright/test";
import { RULE_SETS } from "../../src/rules/engine/rule-sets.ts";
import type { AcceptedWrite } from "../preview/world/protocol.ts";
import { atMost, type Section } from "./report.ts";
import { atTable, faceOff, type Table } from "./table.ts";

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

const counter =
  ({ server, quiet }: Table) =>
  async (action: string, ...steps: Locator[]) => {
    const from = server.writes.length;
    for (const step of steps) await step.click();
    await quiet();
    return tally(action, steps.length, server.writes.slice(from));
  };

/** Does each action with the mouse, from an open sheet with a target picked, and reads the server's log. */
export const clicks = (browser: Browser): Promise<Section> =>
  atTable(browser, async (table) => {
    const { join, quiet } = table;
    const gm = await join();
    await gm.evaluate(() => bench.stageDuel());
    const player = await join("Player 1");
    const [hero, foe] = [await faceOff(player, "Hero", "Foe"), await faceOff(gm, "Foe", "Hero")];
    const count = counter(table);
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

/** Plays the bestiary's traits, with a window for each player. Every save fails. */
export const traitClicks = (browser: Browser): Promise<Section> =>
  atTable(browser, async (table) => {
    const count = counter(table);
    const gm = await table.join();
    await gm.evaluate(() => bench.stageTraits());
    const heroes = [1, 2, 3, 4].map((seat) => `Hero ${seat}`);
    const players = [];
    for (const seat of [1, 2, 3, 4]) players.push(await table.join(`Player ${seat}`));
    for (const page of players) await page.evaluate(() => bench.loadDice([0.1]));
    const saves = players.map((page) => button(lastCard(page), "Save"));
    const hps = (names: string[]) => gm.evaluate((names) => names.map(bench.hpOf), names);

    await gm.evaluate(() => bench.useRuleSet("deathbringer"));
    const ghoul = await faceOff(gm, "Ghoul", "Hero 1");
    const bite = await count("A ghoul paralyses one character", button(ghoul, "Bite"), saves[0]!);
    if (!(await gm.evaluate(() => bench.named("Hero 1").statuses.has("paralysed"))))
      throw new Error("No one was paralysed.");

    const [dragon, before] = [await faceOff(gm, "Old Dragon", ...heroes), await hps(heroes)];
    const breath = await count("A dragon breathes on four", button(dragon, /^Deep breath/), ...saves);
    if ((await hps(heroes)).some((hp, seat) => hp >= before[seat]!)) throw new Error("The breath spared someone.");

    await gm.evaluate(() => bench.beginFight(["Hero 2", "Bridge Troll"]));
    await table.quiet();
    const [[hurt], from] = [await hps(["Bridge Troll"]), table.server.writes.length];
    // The round is turned in any case, so that is no click of the troll's.
    await gm.evaluate(async () => void (await game.combat!.nextRound()));
    await table.quiet();
    if ((await hps(["Bridge Troll"]))[0]! <= hurt!) throw new Error("The troll did not heal.");
    const knitting = tally("A troll heals as the round turns", 0, table.server.writes.slice(from));

    return {
      title: "Clicks and writes with traits",
      rows: [bite, breath, knitting],
      goals: [
        ...atMost("A paralysis is one click, and one for the save", 2, [["ghoul", bite.Clicks]]),
        ...atMost("A breath on four is one click, and one for each save", 5, [["dragon", breath.Clicks]]),
        ...atMost("Regeneration takes no click", 0, [["troll", knitting.Clicks]]),
      ],
    };
  });
