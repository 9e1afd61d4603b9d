import type { Browser } from "@playwright/test";
import { atMost, rounded, type Section } from "./report.ts";
import { atTable } from "./table.ts";

const FOES = { bandit: "6 bandits, a strike each", ghoul: "6 ghouls, three strikes each" };

export async function wholeForecast(browser: Browser): Promise<Section> {
  const rows: Section["rows"] = [];
  const figures: [string, number][] = [];
  for (const [foe, against] of Object.entries(FOES)) {
    const { together, alone } = await atTable(browser, async ({ join }) =>
      (await join()).evaluate((foe) => bench.wholeForecast(foe), foe),
    );
    const times = alone.map(([ruleSet, time]) => [ruleSet, rounded(time)] as const);
    rows.push({ "The ready party against": against, ...Object.fromEntries(times), "All at once": rounded(together) });
    figures.push(...times.map(([ruleSet, time]): [string, number] => [`${foe}s, ${ruleSet}`, time]));
  }
  const goals = atMost("10,000 fights of four against six take at most half a second", 500, figures);
  return { title: "A whole forecast, in milliseconds", rows, goals };
}
