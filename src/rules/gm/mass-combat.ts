import { draft, type Action } from "../engine/action.ts";
import { rollTerm } from "../engine/dice.ts";
import { answer, asked, type Asked } from "./calls.ts";
import { SKIRMISHES } from "./fields.ts";
import { partyAction } from "./party-action.ts";
import { tableRoll } from "./table-roll.ts";

const clash = partyAction({
  member: (target) => asked(target, "dex"),
  title: ({ choices }) => ({ key: `screen.clash.${choices.ground}` }),
  row(save, member, { choices, rules }) {
    const tn = choices.ground === "siege" ? 15 : 10;
    const from = answer(save, member, tn);
    if (!from) return;
    rules.saveOrSuffer(save, from, tn, ({ natural }) => ({
      sum: [rollTerm(save.dice, "damage", natural === 1 ? 2 : 1, 6)],
      to: from,
      from: "DB.screen.battle",
    }));
  },
});

/** The first clash, whose last row leads on to the outcome. */
export const massCombat: Action<Asked[], never, null> = {
  ...clash,
  run(input) {
    const { title, rows } = clash.run(input);
    const { row } = draft(input, "next");
    row.lines.push({ key: "screen.thenFight" });
    for (const skirmish of SKIRMISHES)
      row.offers.push({
        kind: "start",
        by: "gm",
        start: "battleOutcome",
        choices: { skirmish },
        label: `skirmish.${skirmish}`,
      });
    return { title, rows: [...rows, row] };
  },
};

export const battleOutcome = tableRoll(
  "battle",
  ({ skirmish }) => Number(skirmish === "won") - Number(skirmish === "lost"),
);
