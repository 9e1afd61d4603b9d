import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

export default defineConfig({
  ...browserTests,
  testDir: ".",
  outputDir: "../../test-results",
  workers: 1,
  projects: [{ name: "pictures", use: { viewport: { width: 1440, height: 860 } } }],
});
