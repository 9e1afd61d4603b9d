import type { Browser } from "@playwright/test";
import { RULE_SETS } from "../../src/rules/engine/rule-sets.ts";
import { atMost, type Section } from "./report.ts";
import { atTable } from "./table.ts";

/** The whole stored message as JSON, dice and all, for an attacker with 40 items. */
export const cardBytes = (browser: Browser): Promise<Section> =>
  atTable(browser, async ({ join, server }) => {
    const page = await join();
    async function perStrike(ruleSet: string, targets: number) {
      const id = await page.evaluate(
        async ({ ruleSet, targets }) => (await bench.cardAgainst(targets, "Sword", ruleSet)).id,
        { ruleSet, targets },
      );
      const stored = server.dump().ChatMessage.find(({ _id }) => _id === id)!;
      const strikes = (stored.system.rows as { target?: object }[]).filter(({ target }) => target).length;
      return Math.round(Buffer.byteLength(JSON.stringify(stored)) / strikes);
    }
    const rows = [];
    for (const { id } of RULE_SETS)
      rows.push({
        "Rule set": await page.evaluate((id) => game.i18n.localize(`DB.ruleSet.${id}`), id),
        "One target": await perStrike(id, 1),
        "Ten targets": await perStrike(id, 10),
      });
    const most = rows.map((row): [string, number] => [
      row["Rule set"],
      Math.max(row["One target"], row["Ten targets"]),
    ]);
    return {
      title: "Bytes stored a strike",
      rows,
      goals: atMost("A card stores under 4,000 bytes a strike", 3999, most),
    };
  });
