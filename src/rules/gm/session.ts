import { level } from "../characters/abilities.ts";
import { draft, type Action } from "../engine/action.ts";
import { levelUp } from "../characters/level-up.ts";
import { who } from "../engine/snapshot.ts";
import { DAY, HOUR, MINUTE } from "../engine/time.ts";
import { partyAction } from "./party-action.ts";

/** D7. A level taken after the last session ended belonged to that one (D15). */
export const startSession = partyAction({
  member: (target) => ({ ...who(target), level: level(target) }),
  title: () => ({ key: "screen.sessionBegins" }),
  row({ row }, { id: actor, level }) {
    row.lines.push({ key: "screen.luckDice", values: { count: level } });
    row.effects.push({ actor, kind: "set", what: "luck", to: level }, { actor, kind: "cure", occasion: "session" });
  },
});

/** A level taken late, from the last such card, is not this session's. One from the sheet counts until the next starts. */
export const endSession = partyAction({
  member(actor, situation) {
    const conditions = actor.conditions.filter(({ key }) => key !== "levelledAtEnd");
    const mayRise = !levelUp.refuse!({ ...situation, choices: {}, actor: { ...actor, conditions } });
    return { ...who(actor), luck: actor.counts.luck, atLevel: mayRise ? actor.counts.level : null };
  },
  title: () => ({ key: "screen.sessionEnds" }),
  row({ row }, { id: actor, luck, atLevel }) {
    row.lines.push({ key: "screen.luckLost", values: { count: luck } });
    row.effects.push({ actor, kind: "set", what: "luck", to: 0 }, { actor, kind: "cure", key: "levelledAtEnd" });
    if (atLevel)
      row.offers.push({ kind: "start", by: "target", start: "levelUp", label: "riseIfAllowed", choices: { atLevel } });
  },
});

export const passTime: Action<null, never, null> = {
  facts: () => null,
  run(input) {
    const seconds = Number(input.choices.minutes) * MINUTE;
    const [unit, span] = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE }).find(
      ([, one]) => seconds % one === 0,
    )!;
    const { row } = draft(input);
    row.verdict = { key: `screen.span.${unit}${seconds > span ? "s" : ""}`, values: { count: seconds / span } };
    return { title: { key: "screen.timePasses" }, rows: [row], seconds };
  },
};
