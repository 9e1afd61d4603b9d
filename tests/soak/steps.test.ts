import { beforeAll, expect, test } from "vitest";
import { playInSteps } from "./steps.ts";
import { BY_HAND, RULE_SETS, UPSETS } from "./weights.ts";

let report;
beforeAll(async () => (report = await playInSteps({ session: 1, steps: 600 })), 180_000);

const found = (check) =>
  report.faults
    .filter((fault) => fault.check === check)
    .map(({ what, detail, session, story }) => `${what}: ${detail} (session ${session}, step ${story.length})`);

function expectPlayed(moves) {
  for (const move of moves) expect(report.tally[move], move).toBeGreaterThan(0);
}

test("among hand edits, undoing a card changes only what it touched, and typed values hold", () => {
  expect(found("hand edits")).toEqual([]);
  expectPlayed([...Object.keys(BY_HAND), "undo"]);
});

test("every control on a card works or says why not, for the GM and for players, under each rule set", () => {
  expect(found("buttons")).toEqual([]);
  expectPlayed(RULE_SETS.flatMap((set) => [`presses by the GM under ${set}`, `presses by a player under ${set}`]));
});

test("after each step, deaths have causes, the dead are still, secrets are kept and edited items stay as edited", () => {
  expect(found("truths")).toEqual([]);
});

test("a flushed log, a deleted card and a rewound round change no sheet, and no round happens twice", () => {
  expect(found("upsets")).toEqual([]);
  expectPlayed(Object.keys(UPSETS));
});

test("careless play raises no error", () => {
  expect(found("errors")).toEqual([]);
});
