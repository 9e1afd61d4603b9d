import { activeRuleSet } from "../foundry/settings.ts";
import { t } from "../foundry/words.ts";

export interface Result {
  title: string;
  state: "passed" | "failed" | "notRun";
  /** Why it did not pass. */
  error?: string;
}

export function summary(results: Result[]): string {
  const count = (wanted: Result["state"]) => results.filter(({ state }) => state === wanted).length;
  const figures = { passed: count("passed"), notRun: count("notRun"), count: results.length };
  return t(figures.notRun ? "selfTest.partSummary" : "selfTest.summary", figures);
}

/** Plain text for a bug report. It names no world, user or address. */
export function report(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${game.system.title} ${game.system.version}, Foundry ${game.version}`,
    navigator.userAgent,
    t("selfTest.rules", { rules: t(`ruleSet.${activeRuleSet().id}`) }),
    t("selfTest.modules", { modules: modules.join(", ") || t("selfTest.none") }),
    summary(results),
    "",
    ...results.map(({ title, state, error = "" }) => t(`selfTest.${state}`, { title, error })),
  ].join("\n");
}
