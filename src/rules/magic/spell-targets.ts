import { giveCondition } from "../conditions/give-condition.ts";
import { chosenNumber, draftApart, rowChoices, type ActionInput } from "../engine/action.ts";
import { dealDamage, dealHealing, judgeDamage, typedAmount, type Blow } from "../combat/damage.ts";
import type { Casting } from "./casting.ts";
import type { Row, Term } from "../engine/outcome.ts";
import { getsThrough, saveOf, type Saving } from "../d20/save.ts";
import type { Who } from "../engine/snapshot.ts";

export interface Target extends Saving {
  spellTn: number | null;
}

type CastingTurn = ActionInput<Casting & { caster: Who }, Target>;

/** What the caster has not shared out by hand is split evenly, the odd points going to the first (D24). */
function shares(pool: number, wanted: (number | null)[]): number[] {
  let left = pool;
  const fixed = wanted.map((share) => {
    if (share === null) return null;
    const given = Math.min(Math.max(0, share), left);
    left -= given;
    return given;
  });
  let open = fixed.filter((share) => share === null).length;
  return fixed.map((share) => {
    if (share !== null) return share;
    const given = Math.ceil(left / open--);
    left -= given;
    return given;
  });
}

function targetRow(input: CastingTurn, place: number, share: number, doubled: boolean): Row {
  const { effect, save, saveTn, immuneFrom, condition, seconds, caster } = input.facts;
  const to = input.targets[place] ?? null;
  const reach = draftApart(input, String(place), to);
  const { row } = reach;
  row.offers.push({ kind: "aim", by: "gm", aim: place });
  if (!to) return row;
  if (immuneFrom !== null && to.level >= immuneFrom) return { ...row, verdict: { key: "verdict.immune" } };
  if (effect !== "none" && input.targets.length > 1)
    row.offers.push({ kind: "choice", by: "actor", choice: "share", ask: "number", now: share });

  const sum: Term[] = [["", share]];
  const blow = (): Blow => ({ sum, to, from: caster.name, kinds: ["magic"] });
  let affected = true;
  if (effect === "healing") dealHealing(reach, sum, to);
  else if (save)
    affected = getsThrough(reach, input.rules, saveOf(to, save, true), saveTn, effect === "damage" ? blow : undefined);
  else if (effect === "damage") judgeDamage(reach, dealDamage(reach, blow()));

  if (affected && effect === "none")
    row.verdict = { key: condition ? `condition.${condition}.name` : "verdict.affected" };
  if (affected && condition)
    row.effects.push(giveCondition(to.id, condition, { seconds: seconds && seconds * (doubled ? 2 : 1) }));
  return row;
}

/** What a casting that has worked does to each of its targets. `pool` is its damage or healing in all. */
export function targetRows(input: CastingTurn, pool: number, doubled: boolean): Row[] {
  const wanted = input.targets.map((to, place) =>
    to ? chosenNumber(rowChoices(input.choices, String(place)), "share", null) : 0,
  );
  return shares(pool, wanted).map((share, place) => targetRow(input, place, share, doubled));
}

/** Whether more damage in the pool could reach anyone. With no target yet, one may still be added. */
export function takesMoreDamage({ choices }: CastingTurn, rows: Row[]): boolean {
  const open = ({ id, lines, verdict }: Row) => {
    const own = rowChoices(choices, id);
    const exposed = verdict?.key === "verdict.toRoll" || lines.some(({ key }) => key === "line.damage");
    return exposed && typedAmount(own) === null && chosenNumber(own, "share", null) === null;
  };
  return !rows.length || rows.some(open);
}
