import { chosenNumber, chosenOption, draft, type Action, type Draft } from "../engine/action.ts";
import { roll, rollTerm } from "../engine/dice.ts";
import { dealDamage, giveStress, victim, type Victim } from "../combat/damage.ts";
import { giveCondition } from "../conditions/give-condition.ts";
import { lookUp } from "../engine/roll-table.ts";
import { TABLES } from "./tables.ts";
import { DAY, dayOf, WEEK } from "../engine/time.ts";

/** Each table's entries within its four bands (D23). Their words are at `DB.miscast.<entry>`. */
export const MISCASTS = {
  miscast: {
    slight: ["nosebleed", "spoiledFood", "flicker", "laughter", "whiteHair"],
    minor: ["wrongTarget", "drained"],
    major: ["backfire", "mutation", "armorGone"],
    catastrophe: ["explodes"],
  },
  botchedPotion: { slight: ["inert"], minor: ["wrongTarget", "weak"], major: ["reversed"], catastrophe: ["immolated"] },
  prayerFailure: { slight: ["unanswered"], minor: ["silenced"], major: ["impure"], catastrophe: ["forsaken"] },
} as const;

interface Facts {
  caster: Victim;
  restOfDay: number;
}

function suffer(result: Draft, entry: string, { caster, restOfDay }: Facts): void {
  const { row, dice, choices } = result;
  const gain = (key: string, seconds?: number) =>
    row.effects.push(giveCondition(caster.id, key, { seconds, stacks: true }));
  const weeks = entry === "impure" ? roll(dice, "weeks", 1, 6) : 0;
  const backfire = chosenNumber(choices, "backfire", 0);
  row.lines.push({ key: `miscast.${entry}`, values: { weeks } });

  if (entry === "drained" || entry === "forsaken") gain(entry);
  else if (entry === "mutation") gain("mutated");
  else if (entry === "silenced") gain(entry, restOfDay);
  else if (entry === "impure") gain(entry, weeks * WEEK);
  else if (entry === "explodes" || entry === "immolated")
    row.effects.push({ actor: caster.id, kind: "die", from: "DB.table.miscast.name" });
  else if (entry === "backfire" && backfire)
    dealDamage(result, { sum: [rollTerm(dice, "backfire", backfire, 6)], to: caster, from: "DB.table.miscast.name" });
}

/** A miscast or a failed prayer. High is bad, so Luck is not offered. */
export const miscast: Action<Facts> = {
  page: "magic",
  automatic: true,
  facts: ({ actor, now }) => ({ caster: victim(actor), restOfDay: (dayOf(now) + 1) * DAY - now }),
  run(input) {
    const result = draft(input);
    const { row, dice, choices } = result;
    const table = chosenOption(choices, "table", ["botchedPotion", "prayerFailure"] as const, "miscast" as const);
    const face = roll(dice, "band", 1, 20);
    const band = lookUp(TABLES[table], face).key as keyof typeof MISCASTS.miscast;
    const entries: readonly string[] = MISCASTS[table][band];
    const rolled = entries[entries.length > 1 ? roll(dice, "entry", 1, entries.length) - 1 : 0]!;
    const entry = chosenOption(choices, "entry", entries, rolled);

    row.verdict = { key: `table.${table}.${band}.name` };
    row.tone = "harm";
    row.lines.push({ key: "line.roll", sum: [["d20", face]] });
    if (entries.length > 1)
      row.offers.push({
        kind: "choice",
        by: "gm",
        choice: "entry",
        options: entries,
        words: "miscastName",
        now: entry,
      });
    suffer(result, entry, input.facts);
    if (input.facts.caster.lucky) giveStress(result, input.facts.caster);
    return { title: { key: `table.${table}.name` }, rows: [row] };
  },
};
