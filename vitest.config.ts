import { defineConfig } from "vitest/config";

/** These touch no globals, so they can share a worker and what it has imported. */
const PURE = ["tests/{rules,forecast,stat-blocks,content}/**/*.test.ts"];
/** The soak, and the one test here that needs a browser. */
const SLOW = ["tests/soak/**/*.test.ts", "tests/tools/route-prefix.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "pure", include: PURE, isolate: false } },
      { extends: true, test: { name: "table", include: ["tests/**/*.test.ts"], exclude: [...PURE, ...SLOW] } },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
  },
});
