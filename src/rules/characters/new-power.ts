import { draft, type Action } from "../engine/action.ts";
import type { Snapshot, Spell } from "../engine/snapshot.ts";

export interface Proposal {
  spell: Spell;
  /** What it does, in one line. */
  text: string;
}

/** Shows the table a power that has just been learnt. `extra` is its one line. */
export const newPower: Action<Proposal, never, Snapshot, string> = {
  page: "magicUser",
  facts: ({ item, extra }) => ({ spell: item as Spell, text: extra ?? "" }),
  run(input) {
    const { spell, text } = input.facts;
    const { name, tn, cost, approved } = spell;
    const { row } = draft(input);
    row.verdict = { key: "line.text", values: { text: name } };
    if (text) row.lines.push({ key: "line.text", values: { text } });
    row.lines.push({ key: cost === null ? "powers.byDice" : "powers.figures", values: { tn, cost: cost ?? 0 } });
    if (approved || input.choices.approved) row.lines.push({ key: "powers.approved" });
    else {
      row.lines.push({ key: "powers.waiting" });
      row.offers.push({ kind: "command", by: "gm", command: "approvePower" });
    }
    return { title: { key: input.choices.copied ? "powers.copiedTitle" : "powers.title" }, rows: [row] };
  },
};
