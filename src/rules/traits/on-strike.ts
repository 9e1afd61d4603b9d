import { draftApart, followerId, type ActionInput } from "../engine/action.ts";
import { isBlank } from "../engine/formula.ts";
import type { Row } from "../engine/outcome.ts";
import type { StrikeEnd } from "../engine/rule-set.ts";
import type { Saving } from "../d20/save.ts";
import { after } from "../combat/series.ts";
import type { Striker } from "../combat/striker.ts";
import type { Struck, Wielder } from "./fighters.ts";
import { chargesFor, usesTaken } from "../items/charges.ts";
import { idOf, type HeldTrait } from "./held.ts";
import { playTrait, rolledOnce, spendUse, traitLines } from "./play.ts";
import { whomOf } from "./trait.ts";
import { overlap } from "./wards.ts";

interface Strike {
  row: Row;
  end: StrikeEnd;
  attacker: Striker & Wielder;
  defender: Struck | null;
}

/** A hit that Luck, a shield or an immunity has brought to nothing carries nothing with it. */
function setsOff(trait: HeldTrait, { row, end, attacker, defender }: Strike): boolean {
  let dealt = 0;
  for (const effect of row.effects)
    if (effect.kind === "damage" && effect.actor === defender?.id) dealt += effect.amount;
  if (dealt < (trait.atLeast ?? 0)) return false;
  if (trait.when === "struck") return end.hit && !overlap(trait.unless, attacker.weapon.kinds);
  const stopped = end.hit && defender !== null && !dealt && !isBlank(attacker.damage);
  return !stopped && (trait.when === "hit" ? end.hit : end.natural === trait.when);
}

function hasUseLeft(trait: HeldTrait, bearer: Saving, rows: readonly Row[]): boolean {
  if (trait.left === undefined) return true;
  const effects = rows.flatMap((row) => row.effects).filter(({ actor }) => actor === bearer.id);
  // A card of its own spends the use only once it is posted.
  const cards = effects.filter(
    (it) => it.kind === "followUp" && it.choices?.source === trait.source && it.choices.place === trait.place,
  );
  const spent = chargesFor(trait)
    ? usesTaken(trait, bearer.id, rows)
    : effects.filter((it) => it.kind === "condition" && it.condition.useOf === idOf(trait)).length;
  return spent + cards.length < trait.left;
}

/**
 * The rows that follow from a strike, one for each trait that it sets off. What these rows do is no strike, so it
 * sets off no trait but one for a death, and no chain goes on for ever.
 */
export function rowsAfterStrike(input: ActionInput<unknown, unknown>, strike: Strike, earlier: readonly Row[]): Row[] {
  const { row, attacker, defender } = strike;
  const rows: Row[] = [];
  const comeUp = (trait: HeldTrait, bearer: Saving, other: Saving | null | undefined, name: string) => {
    if (!setsOff(trait, strike)) return;
    const before = [...earlier, row, ...rows];
    if (!hasUseLeft(trait, bearer, before)) return;
    const whom = whomOf(trait);
    if (whom === "picked" || whom === "enemies") {
      // A strike's card has no place for other targets, so the trait gets a card of its own.
      const choices = { moment: trait.when, source: trait.source, place: trait.place };
      return void row.effects.push({ actor: bearer.id, kind: "followUp", action: "trait", choices });
    }
    const to = whom === "bearer" ? bearer : other;
    row.effects.push(...spendUse(trait, bearer.id));
    if (!to || !(trait.save || trait.results?.length)) return void row.lines.push(...traitLines(trait, bearer));
    const own = draftApart(input, followerId(row.id, name), to);
    own.row.lines.push(...traitLines(trait, bearer));
    playTrait(own, { trait, bearer, rules: input.rules, amount: rolledOnce(own.dice) }, after(to, before));
    rows.push(own.row);
  };
  const self = attacker.self && { ...attacker.self, id: attacker.id, name: attacker.name, lucky: attacker.lucky };
  attacker.whenStriking?.forEach((trait, place) => comeUp(trait, self!, defender, `a${place}`));
  defender?.whenStruck?.forEach((trait, place) => comeUp(trait, defender, self, `d${place}`));
  return rows;
}
