import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { build, type Rolldown } from "vite";
import { startPreview } from "../preview/preview.ts";
import type { PreviewServer, ServerOptions } from "../preview/server/server.ts";
import { WELCOMED } from "../preview/welcomed.ts";

export const ROOT = join(import.meta.dirname, "../..");
export const DIST = join(ROOT, "dist");

export interface Table {
  server: PreviewServer;
  /** `before` is given the page while it is still blank. */
  join(user?: string, before?: (page: Page) => unknown): Promise<Page>;
  /** Waits until nothing more is being written. */
  quiet(): Promise<void>;
}

let probes: Promise<string> | undefined;

async function bundleProbes(): Promise<string> {
  const lib = { entry: join(import.meta.dirname, "page/probes.ts"), formats: ["iife" as const], name: "probes" };
  const built = await build({ configFile: false, logLevel: "warn", build: { write: false, minify: false, lib } });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
}

/** Does some work on a new world of the built system. Any error in a page fails it. */
export async function atTable<T>(
  browser: Browser,
  work: (table: Table) => Promise<T>,
  options: Partial<ServerOptions> = {},
): Promise<T> {
  const server = await startPreview({ dist: DIST, client: join(ROOT, "build/preview"), world: WELCOMED, ...options });
  const pages: Page[] = [];
  let fail: (error: Error) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));
  const table: Table = {
    server,
    async join(user = "Gamemaster", before) {
      const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
      pages.push(page);
      page.setDefaultTimeout(15_000);
      page.on("pageerror", fail);
      await before?.(page);
      await page.goto(`${server.url}?${new URLSearchParams({ user, empty: "" })}`);
      await page.locator("body[data-state=ready]").waitFor();
      await page.addScriptTag({ content: await (probes ??= bundleProbes()) });
      return page;
    },
    async quiet() {
      for (let seen = -1; seen !== server.traffic.passed; await sleep(300)) seen = server.traffic.passed;
    },
  };
  try {
    return await Promise.race([work(table), failure]);
  } finally {
    await Promise.all(pages.map((page) => page.close()));
    await server.close();
  }
}

/** Opens an actor's sheet, with these tokens as the only targets. */
export async function faceOff(page: Page, name: string, ...targets: string[]) {
  const id = await page.evaluate(
    async ({ name, targets }) => {
      for (const [place, target] of targets.entries())
        game.scenes.active!.tokens.getName(target)!.object!.setTarget(true, { releaseOthers: !place });
      return (await bench.sheetOf(bench.named(name)).render({ force: true })).id;
    },
    { name, targets },
  );
  return page.locator(`[id="${id}"]`);
}
