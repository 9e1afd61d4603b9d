import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { FIRST_ATTACK_GOAL } from "../build/start-size.ts";
import { atMost, rounded, type Section } from "./report.ts";
import { atTable, DIST, faceOff } from "./table.ts";

/** Such as `scripts/start-a1.js` and `styles/deathbringer.css`. */
const CODE = /\.(m?js|css)$/;
const KINDS = {
  "Script and styles": CODE,
  Templates: /\.hbs$/,
  "Language file": /\.json$/,
  Fonts: /\.woff2$/,
  Icons: /\.svg$/,
  All: /./,
};

const kilobytes = (paths: string[], kind: RegExp) =>
  rounded(
    paths
      .filter((path) => kind.test(path))
      .reduce((sum, path) => sum + gzipSync(readFileSync(joinPath(DIST, path)), { level: 9 }).length, 0) / 1000,
  );

/** The system's files that a player's browser asks for. */
export const downloads = (browser: Browser): Promise<Section> =>
  atTable(browser, async ({ join, quiet }) => {
    await (await join()).evaluate(() => bench.stageDuel());
    // Foundry fetches the language file, which the preview sends over its socket.
    const asked = new Set(["lang/en.json"]);
    const player = await join("Player 1", (page) =>
      page.on("request", (request) => {
        const [, path] = request.url().split("/systems/deathbringer/");
        if (path) asked.add(path);
      }),
    );
    await player.waitForLoadState("networkidle");
    const atStart = [...asked];
    await player.evaluate(() => bench.useRuleSet("deathbringer"));
    await (await faceOff(player, "Hero", "Foe")).getByRole("button", { name: "Sword", exact: true }).click();
    await player.locator(".card .stamp").waitFor();
    await quiet();
    return {
      title: "A player's download, in gzipped KB",
      rows: Object.entries(KINDS).map(([name, kind]) => ({
        Files: name,
        "At start": kilobytes(atStart, kind),
        "In all, after a first attack": kilobytes([...asked], kind),
      })),
      goals: atMost(
        `Script and styles through a first attack are at most ${FIRST_ATTACK_GOAL / 1000} KB`,
        FIRST_ATTACK_GOAL / 1000,
        [["a player", kilobytes([...asked], CODE)]],
      ),
    };
  });
