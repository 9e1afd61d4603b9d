import { t } from "../foundry/words.ts";
import { allChecks, runCheck } from "./checks.ts";
import { NotRun } from "./expect.ts";

interface Mocha {
  describe(title: string, suite: (this: { timeout(ms: number): void }) => void): void;
  it(title: string, test: (this: { skip(): void }) => Promise<void>): void;
}

export interface Quench {
  registerBatch(key: string, batch: (mocha: Mocha) => void, options: { displayName: string }): void;
}

export function registerBatch(quench: Quench): void {
  const displayName = `${game.system.title}: ${t("selfTest.title")}`;
  quench.registerBatch(
    "deathbringer.selfTest",
    (mocha) =>
      mocha.describe(displayName, function () {
        // Each check keeps its own time, so that it has cleaned up before the next begins.
        this.timeout(0);
        for (const check of allChecks())
          mocha.it(check.title, function () {
            return runCheck(check).catch((error: unknown) => {
              if (error instanceof NotRun) return this.skip();
              throw error;
            });
          });
      }),
    { displayName },
  );
}
