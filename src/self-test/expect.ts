import { t } from "../foundry/words.ts";

const WAIT_MS = 5000;
const STEP_MS = 25;

/** Thrown by a check that the table is not set for, which neither passes nor fails. */
export class NotRun extends Error {}

/** What was looked at, each with the value found and the value wanted. The labels are code, for a bug report. */
type Findings = Record<string, [found: unknown, wanted: unknown]>;

const mismatches = (findings: Findings) =>
  Object.entries(findings).flatMap(([what, values]) => {
    const [found, wanted] = values.map((value) => JSON.stringify(value));
    return found === wanted ? [] : [t("selfTest.mismatch", { what, found, wanted })];
  });

export function expect(findings: Findings): void {
  const wrong = mismatches(findings);
  if (wrong.length) throw new Error(wrong.join(" "));
}

export const pause = (ms = STEP_MS): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** For what follows a write or a drawing that gives nothing to wait on. */
export async function expectSoon(look: () => Findings): Promise<void> {
  for (const end = Date.now() + WAIT_MS; mismatches(look()).length && Date.now() < end;) await pause();
  expect(look());
}
