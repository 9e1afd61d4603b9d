import { chosenNumber, draft, toggle, type Action, type Draft } from "../engine/action.ts";
import { roll } from "../engine/dice.ts";
import type { Choices } from "../ledger/effect.ts";
import type { Outcome } from "../engine/outcome.ts";
import { icon } from "../engine/icon.ts";
import { tick } from "../engine/field.ts";
import { gmAction, textField } from "./gm-action.ts";

function noteStakes(timer: Draft): void {
  const { stakes, secret } = timer.choices;
  if (!stakes) return;
  const hidden = Boolean(secret) && !toggle(timer, "gm", "reveal");
  timer.row.lines.push({
    key: hidden ? "screen.secretStakes" : "line.text",
    values: { text: String(stakes) },
    secret: hidden ? "gm" : undefined,
  });
}

/** The die's `face`, less the rounds `passed` in fights and those `counted` by hand. Neither overwrites the other. */
export function roundsToGo(choices: Choices): number {
  if (choices.stopped || choices.state === "undone") return 0;
  const gone = Math.max(0, chosenNumber(choices, "passed", 0)) + chosenNumber(choices, "counted", 0);
  return Math.max(0, chosenNumber(choices, "face", 0) - gone);
}

/** A d4 of rounds. A card that is posted again, after the log was cleared, is told the `face` that was rolled. */
export const timer = gmAction<null>({
  page: "gm",
  public: true,
  choices: [textField("stakes"), tick("secret")],
  tool: { section: "timer", fields: ["stakes", "secret"], buttons: [{ label: "screen.rollTimer" }] },
  macros: [{ slug: "timer", icon: icon("time-bomb"), dialog: true }],
  facts: () => null,
  run(input) {
    const count = draft(input);
    const { row } = count;
    const face = chosenNumber(input.choices, "face", 0) || roll(count.dice, "timer", 1, 4);
    const left = roundsToGo({ ...input.choices, face, state: null });
    const ending = input.choices.stopped ? "timer.stopped" : "screen.timeIsUp";
    row.verdict = { key: left ? "screen.roundsLeft" : ending, values: { left } };
    row.lines.push({ key: "line.roll", sum: [["1d4", face]] });
    noteStakes(count);
    if (left) row.offers.push({ kind: "command", by: "gm", command: "countDown" });
    return { title: { key: "move.timer" }, rows: [row], timer: { face, left } };
  },
});

export const roundsLeft = ({ timer }: Outcome): number => timer?.left ?? 0;

export const faceOf = ({ timer }: Outcome): number => timer?.face ?? 0;

/**
 * The timer's choices once a fight has reached this round. Hearing of one round twice counts it once.
 * `passed` is below 0 while the fight is wound back to before the timer was rolled.
 */
export function atRound(choices: Choices, fight: string, round: number): Choices {
  const last = choices.fight === fight ? Number(choices.round) : round - 1;
  const passed = chosenNumber(choices, "passed", 0) + Math.max(1, round) - Math.max(1, last);
  return { fight, round, passed };
}

/** The timer's own card has scrolled away by now. */
export const timeUp: Action<null, never, null> = {
  gm: true,
  facts: () => null,
  run(input) {
    const end = draft(input);
    end.row.verdict = { key: "screen.timeIsUp" };
    end.row.tone = "harm";
    noteStakes(end);
    return { title: { key: "move.timer" }, rows: [end.row] };
  },
};
