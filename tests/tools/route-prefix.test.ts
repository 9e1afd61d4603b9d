import { chromium } from "@playwright/test";
import { preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../../tools/build/files.ts";
import { startFiles } from "../../tools/build/start-size.ts";
import { buildSystem } from "../../tools/build/system.ts";
import { findChromium } from "../../tools/chromium.ts";
import { sampleProject, scratch } from "./sample-project.ts";

const pageWith = (entry) => `<style>@layer core, system; @import "styles/deathbringer.css" layer(system);</style>
  <script type="module" src="${entry}"></script><p class="window">Text</p>`;

test("under a route prefix, fonts, lazy scripts, their styles and workers load", async () => {
  const outDir = scratch();
  await buildSystem(outDir, { root: sampleProject() });
  writeFiles(outDir, new Map([["index.html", Buffer.from(pageWith(startFiles(outDir)[0].path))]]));
  const server = await preview({
    configFile: false,
    base: "/games/foundry/systems/deathbringer/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls!.local[0]!);

  const seen = await page.evaluate(async () => {
    const width = () => getComputedStyle(document.querySelector(".window")!).width;
    const styledEarly = width() === "7px";
    const lazy = await globalThis.sample.open();
    return {
      styledEarly,
      width: width(),
      sharesClass: lazy.Roll === globalThis.sample.SampleRoll,
      fromWorker: await new Promise((resolve) => (lazy.work().onmessage = ({ data }) => resolve(data))),
      fonts: (await document.fonts.load("1em A")).length,
    };
  });
  expect(seen).toEqual({ styledEarly: false, width: "7px", sharesClass: true, fromWorker: "SampleRoll", fonts: 1 });
});
