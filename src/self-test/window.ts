import { t } from "../foundry/words.ts";
import { DeathbringerWindow, template } from "../ui/window.ts";
import { allChecks, runCheck } from "./checks.ts";
import { NotRun } from "./expect.ts";
import { report, summary, type Result } from "./report.ts";
import "./self-test.css";

class SelfTest extends DeathbringerWindow {
  static override DEFAULT_OPTIONS = {
    id: "deathbringer-self-test",
    classes: ["self-test"],
    position: { width: 560, height: 620 },
    window: { title: "DB.selfTest.title", icon: "fa-solid fa-stethoscope" },
    actions: { run: SelfTest.run, copy: SelfTest.copy },
  };

  static override PARTS = { body: { template: template("self-test") } };

  results: Result[] = [];
  running?: string;

  static async run(this: SelfTest) {
    if (this.running) return;
    this.results = [];
    for (const check of allChecks()) {
      const result: Result = { title: (this.running = check.title), state: "passed" };
      await this.render();
      await runCheck(check).catch((error: unknown) => {
        if (error instanceof NotRun) return Object.assign(result, { state: "notRun", error: error.message });
        console.warn(error);
        return Object.assign(result, { state: "failed", error: String(error) });
      });
      this.results.push(result);
    }
    this.running = undefined;
    await this.render({ force: true });
  }

  static async copy(this: SelfTest) {
    await game.clipboard.copyPlainText(report(this.results));
    ui.notifications.info(t("selfTest.copied"));
  }

  protected override async _prepareContext() {
    const { running, results } = this;
    const done = !running && results.length > 0;
    return {
      running,
      done,
      status: running ?? (done ? summary(results) : ""),
      report: results.length ? report(results) : "",
    } as never;
  }
}

let selfTest: SelfTest | undefined;

/** One window, so that a run outlives closing it and two never overlap. */
export const openSelfTest = (): Promise<unknown> => (selfTest ??= new SelfTest()).render({ force: true });
