import type { Draft } from "../../engine/action.ts";
import { takeTest, type Tester } from "../../d20/tn-test.ts";
import { ROUND } from "../../engine/time.ts";
import { gain } from "./gain.ts";

export const SAVE_TN = 10;

/** Says whether the save failed. `against` is a key under `DB.killing.against` (K9). */
export function fails(draft: Draft, from: Tester, against: string): boolean {
  const { row } = draft;
  const words = { against: `killing.against.${against}` };
  row.lines.push({ key: "killing.save", words });
  const { passed } = takeTest(draft, from, SAVE_TN);
  row.verdict = { key: passed ? "killing.saved" : `killing.failed.${against}` };
  row.tone = passed ? "good" : "harm";
  return !passed;
}

export function saveOrFaint(draft: Draft, from: Tester): void {
  if (fails(draft, from, "fainting")) gain(draft.row, from.id, "knockedOut");
}

export function saveOrDie(draft: Draft, from: Tester, cause: string): void {
  if (fails(draft, from, "death")) draft.row.effects.push({ actor: from.id, kind: "die", from: cause });
}

/** A stun ends with its bearer's next attacks, or at the latest with the next round. */
export function saveOrReel(draft: Draft, from: Tester): void {
  if (fails(draft, from, "stuns")) gain(draft.row, from.id, "reeling", 2 * ROUND);
}
