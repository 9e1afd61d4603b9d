import { chosenFlag, draft, type Action } from "../engine/action.ts";
import { endsOn } from "../conditions/condition-rules.ts";
import type { Offer, Row } from "../engine/outcome.ts";
import type { Effect } from "../ledger/effect.ts";
import type { Rules } from "../engine/rule-set.ts";
import { who, type Snapshot, type Who } from "../engine/snapshot.ts";

function aftermath(actor: Snapshot, rules: Rules, friendly: boolean, now: number, absent?: boolean): Effect[] {
  const ends = actor.conditions.some((condition) => endsOn(condition, "combat", now));
  const ending: Effect[] = ends ? [{ actor: actor.id, kind: "cure", occasion: "combat" }] : [];
  return actor.dead || absent ? ending : [...ending, ...(rules.afterCombat?.(actor, friendly) ?? [])];
}

/**
 * Ends what lasts for one fight. It has a row only for those whom it changes, and one to search the dead of the `fight`
 * that is named. `extra` has the ids of those who were not there at its end, to whom it brings nothing new.
 */
export const endCombat: Action<(Who & { effects: Effect[] })[], never, null, string[]> = {
  gm: true,
  facts: ({ targets, rules, choices, now, extra }) =>
    targets
      .map((actor) => ({
        ...who(actor),
        effects: aftermath(actor, rules, chosenFlag(choices, "friendly"), now, extra?.includes(actor.id)),
      }))
      .filter(({ effects }) => effects.length),
  run(input) {
    const rows = input.facts.map((fighter, index): Row => ({
      ...draft(input, String(index), fighter).row,
      effects: fighter.effects,
      lines: fighter.effects.map((effect) => ({
        key: effect.kind === "condition" ? `condition.${effect.condition.key}.name` : "line.fightEffectsEnd",
      })),
    }));
    if (input.choices.fight) {
      const offers: Offer[] = [{ kind: "command", by: "gm", command: "searchDead" }];
      rows.push({ id: "search", lines: [{ key: "search.fallen" }], effects: [], offers });
    }
    return { title: { key: "title.endCombat" }, rows };
  },
};
