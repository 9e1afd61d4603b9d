import { draft, type Action, type Refusal, type Situation } from "../../engine/action.ts";
import { refuseHelpless } from "../../combat/attack.ts";
import { conditionOn } from "../../conditions/condition-rules.ts";
import { parryBar, parryWorth } from "./armor.ts";
import { giveCondition } from "../../conditions/give-condition.ts";

/** Takes up the stance, or drops it unused (K7). */
export const parry: Action<{ actor: string; worth: number; held: boolean }> = {
  refuse(situation) {
    const { actor } = situation;
    if (conditionOn(actor, "parrying")) return undefined;
    const bar = parryBar(actor);
    return bar ? { key: "killing.refuse.parry", values: { item: bar.name }, final: true } : refuseHelpless(situation);
  },
  facts: ({ actor }) => ({ actor: actor.id, worth: parryWorth(actor), held: Boolean(conditionOn(actor, "parrying")) }),
  run(input) {
    const { actor, worth, held } = input.facts;
    const { row } = draft(input);
    row.verdict = { key: held ? "killing.lowersGuard" : "condition.parrying.name" };
    if (held) row.effects.push({ actor, kind: "cure", key: "parrying", cost: true });
    else {
      row.lines.push({ key: "killing.parryReady", values: { worth } });
      row.effects.push(giveCondition(actor, "parrying", { cost: true }));
    }
    return { title: { key: "move.parry" }, rows: [row] };
  },
};

const recovery = (
  name: string,
  key: string,
  refuse: (situation: Situation) => Refusal | undefined,
): Action<string> => ({
  refuse,
  facts: ({ actor }) => actor.id,
  run(input) {
    const { row } = draft(input);
    row.verdict = { key: `killing.${name}` };
    row.effects.push({ actor: input.facts, kind: "cure", key, cost: true });
    return { title: { key: `move.${name}` }, rows: [row] };
  },
});

export const rearm = recovery("rearm", "weaponDropped", refuseHelpless);

export const standUp = recovery("standUp", "prone", (situation) => {
  const { actor } = situation;
  const lame = ["legBroken", "legSevered", "spineSevered"].some((key) => conditionOn(actor, key));
  return lame ? { key: "killing.refuse.crawls", values: { name: actor.name } } : refuseHelpless(situation);
});
