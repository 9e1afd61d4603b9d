import { draft, type Action } from "../engine/action.ts";
import type { Command } from "../engine/outcome.ts";

const COMMANDS = ["firstFight", "randomCharacter", "screen", "rules"];

/** Whispered to the GM of a new world. */
export const welcome: Action<null, never, null> = {
  gm: true,
  facts: () => null,
  run(input) {
    const { row } = draft(input);
    row.verdict = { key: "welcome.verdict" };
    row.lines.push({ key: "welcome.fight" }, { key: "welcome.players" }, { key: "welcome.ruleSets" });
    row.offers.push(
      ...COMMANDS.map((command): Command => ({ kind: "command", by: "gm", command, label: `welcome.${command}` })),
    );
    return { title: { key: "welcome.title" }, rows: [row] };
  },
};
