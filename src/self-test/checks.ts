import { refuse, t } from "../foundry/words.ts";
import { RULE_SETS } from "../rules/engine/rule-sets.ts";
import { Bench } from "./bench.ts";
import * as chat from "./chat-checks.ts";
import * as documents from "./document-checks.ts";
import * as play from "./play-checks.ts";
import * as player from "./player-checks.ts";
import { playRound } from "./round.ts";
import * as tracker from "./tracker-checks.ts";
import * as windows from "./window-checks.ts";

export interface Check {
  title: string;
  run(bench: Bench): Promise<void>;
}

const PATIENCE_SECONDS = 60;

/** Each export of a file of checks is one check, with its title under the same name. */
export const allChecks = (): Check[] => [
  ...Object.entries({ ...documents, ...windows, ...chat, ...tracker, ...play, ...player }).map(([id, run]) => ({
    title: t(`selfTest.check.${id}`),
    run,
  })),
  ...RULE_SETS.map(({ id }) => ({
    title: t("selfTest.round", { rules: t(`ruleSet.${id}`) }),
    run: (bench: Bench) => playRound(bench, id),
  })),
];

/** Throws if the check fails, hangs or makes Foundry report an error. Either way, what it made is removed. */
export async function runCheck({ run }: Check): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const bench = new Bench();
  let fail!: (error: Error) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));
  const late = new Error(t("selfTest.late", { seconds: PATIENCE_SECONDS }));
  const timer = setTimeout(fail, PATIENCE_SECONDS * 1000, late);
  const hook = Hooks.on("error", (...[, error]) => fail(error));
  try {
    await Promise.race([run(bench), failure]);
  } finally {
    clearTimeout(timer);
    Hooks.off("error", hook);
    await bench.clear();
  }
}
