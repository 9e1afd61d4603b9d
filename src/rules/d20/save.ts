import { ability, level } from "../characters/abilities.ts";
import { choiceOf, chosenFlag, toggle, type Draft } from "../engine/action.ts";
import type { RollData } from "../engine/formula.ts";
import { furtherFigures, namesUsedIn } from "../engine/roll-data.ts";
import { inUse, worn } from "../items/gear.ts";
import { dealDamage, judgeDamage, victim, type Blow, type Victim } from "../combat/damage.ts";
import type { Row, Term } from "../engine/outcome.ts";
import type { Rules } from "../engine/rule-set.ts";
import { ABILITIES, type Ability, type Snapshot } from "../engine/snapshot.ts";
import { judge, magicBonus, takeTest, tester, type Result, type Tester } from "./tn-test.ts";

/** A target who may have to make any of the six saves. */
export interface Saving extends Victim, Omit<Tester, "terms"> {
  /** The bonus for each ability. */
  saves: number[];
  /** What they add to a save against magic. */
  againstMagic?: number;
  level: number;
  unseen?: boolean;
  /** What their traits' formulas ask of them, apart from level and abilities. */
  further?: RollData;
  /** The ids of what a trait could break. */
  breakables?: { weapon?: string; shield?: string; armor?: string };
}

function breakablesOf(actor: Snapshot): Saving["breakables"] {
  const weapon = actor.gear.find((gear) => gear.type === "weapon" && !gear.unarmed && inUse(gear));
  return { weapon: weapon?.id, shield: worn(actor, "shield")?.id, armor: worn(actor, "body")?.id };
}

export function saving(target: Snapshot): Saving {
  const { terms: _, ...rest } = tester(target, []);
  const saves = ABILITIES.map((which) => ability(target, which));
  const to: Saving = Object.assign(rest, victim(target), {
    saves,
    level: level(target),
    breakables: breakablesOf(target),
  });
  if (magicBonus(target)) to.againstMagic = magicBonus(target);
  if (target.unseen) to.unseen = true;
  return to;
}

/** Someone whose figures these traits use. Without them, they may come to bear any trait. */
export function bearerOf(actor: Snapshot, traits?: unknown): Saving {
  const names = traits === undefined ? undefined : namesUsedIn(traits);
  return names?.length === 0 ? saving(actor) : { ...saving(actor), further: furtherFigures(actor, names) };
}

/** Only what bears on every roll is kept, since the same figures may also serve for a guard. */
export function saveOf(target: Saving, which: Ability, magic = false): Tester {
  const { id, name, lucky, penalty, disadvantage, stunt, againstMagic } = target;
  const bonus = target.saves[ABILITIES.indexOf(which)]!;
  const terms: Term[] = bonus ? [["save", bonus]] : [];
  if (magic && againstMagic) terms.push(["caster", againstMagic]);
  return { id, name, lucky, penalty, disadvantage, stunt, terms };
}

/** The choice that a player's click sets, to roll a save that a card asks of them. */
export const ROLL_THE_SAVE = choiceOf("target", "roll");

export const isWaiting = ({ offers }: Row): boolean =>
  offers.some((offer) => offer.kind === "choice" && offer.choice === ROLL_THE_SAVE);

/** Whether the row's target has rolled yet. A player clicks for their own dice; a monster needs no asking. */
export function answered({ row, choices }: Draft, from: Tester, label = "save"): boolean {
  if (!from.lucky || chosenFlag(choices, ROLL_THE_SAVE)) return true;
  row.verdict = { key: "verdict.toRoll" };
  row.offers.push({ kind: "choice", by: "target", choice: ROLL_THE_SAVE, to: true, label });
  return false;
}

/** The usual save against damage: all or nothing (D24). Says whether it failed. */
export function saveOrSuffer(draft: Draft, from: Tester, tn: number, blow: (result: Result) => Blow): boolean {
  const result = takeTest(draft, from, tn);
  judge(draft, result);
  if (!result.passed) judgeDamage(draft, dealDamage(draft, blow(result)));
  return !result.passed;
}

/** The row's target saves from the card, unless the GM waives it. Says whether the effect has got through. */
export function getsThrough(draft: Draft, rules: Rules, from: Tester, tn: number, blow?: () => Blow): boolean {
  if (toggle(draft, "gm", "noSave")) {
    if (blow) judgeDamage(draft, dealDamage(draft, blow()));
    return true;
  }
  if (!rules.unattended && !answered(draft, from)) return false;
  if (blow) return rules.saveOrSuffer(draft, from, tn, blow);
  const result = takeTest(draft, from, tn);
  judge(draft, result);
  return !result.passed;
}
