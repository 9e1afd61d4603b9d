import { chosenFlag, draft, type Action, type Draft } from "../engine/action.ts";
import { refuseHelpless } from "../combat/attack.ts";
import { rollTerm } from "../engine/dice.ts";
import { tick } from "../engine/field.ts";
import { total, type Term } from "../engine/outcome.ts";
import { payOrOwe } from "../items/debt.ts";
import { GOLD, inCopper } from "../items/purse.ts";
import { SECONDS_IN } from "../engine/time.ts";
import type { Relief } from "./character-type.ts";

interface Facts {
  actor: string;
  relief: Relief;
  /** In copper pieces. */
  purse: number;
  stress: number;
}

/** Every 6 brings another die, which may be a 6 itself. */
function bender({ row, dice }: Draft, { actor, relief, purse }: Facts): Term {
  const sum: Term[] = [];
  for (let count = relief === "fumes" ? 3 : 4; count > 0;) {
    const faces = dice(`spent${sum.length}`, count, 6);
    sum.push([`${count}d6`, faces.reduce((all, face) => all + face)]);
    count = faces.filter((face) => face === 6).length;
  }
  const amount = total(sum) * GOLD;
  row.lines.push({ key: "unwind.spent", sum });
  if (amount > purse) row.lines.push({ key: "unwind.owed", money: { owed: amount - purse } });
  row.effects.push(...payOrOwe(actor, amount, purse).map((effect) => ({ ...effect, cost: true })));
  return rollTerm(dice, "relief", 1, 6);
}

function alms({ row, dice }: Draft, { actor, purse }: Facts): Term {
  const kept = rollTerm(dice, "kept", 3, 6);
  const amount = Math.max(0, purse - kept[1] * GOLD);
  row.lines.push(
    { key: "unwind.kept", sum: [kept] },
    amount ? { key: "unwind.alms", money: { amount } } : { key: "unwind.nothingToGive" },
  );
  if (amount) row.effects.push({ actor, kind: "pay", amount, cost: true });
  return ["higherDie", Math.max(...dice("relief", 2, 6))];
}

/** A day spent shedding stress (D29). Those who go `together` share the day. */
export const unwind: Action<Facts> = {
  page: "stress",
  refuse(situation) {
    const { name, counts } = situation.actor;
    return (
      refuseHelpless(situation) ?? (counts.stress ? undefined : { key: "refuse.calm", values: { name }, warning: true })
    );
  },
  facts: ({ actor }) => ({
    actor: actor.id,
    relief: actor.characterType?.relief ?? "bender",
    purse: inCopper(actor.counts),
    stress: actor.counts.stress,
  }),
  fields: ({ choices }) => [tick("together", chosenFlag(choices, "together"))],
  run(input) {
    const { actor, relief: way, stress } = input.facts;
    const day = draft(input);
    const { row } = day;
    const together = chosenFlag(input.choices, "together");
    const relief = (way === "alms" ? alms : bender)(day, input.facts);
    row.verdict = { key: "unwind.verdict", values: { amount: Math.min(stress, relief[1]) } };
    row.tone = "good";
    row.lines.push({ key: "unwind.relief", sum: [relief] });
    row.effects.push({ actor, kind: "count", what: "stress", by: -relief[1], cost: true });
    if (!together) {
      row.lines.push({ key: "unwind.day" });
      row.offers.push({
        kind: "start",
        by: "anyone",
        start: "unwind",
        choices: { together: true },
        label: "unwindToo",
      });
    }
    return { title: { key: `characterType.relief.${way}` }, rows: [row], seconds: together ? 0 : SECONDS_IN.days };
  },
};
