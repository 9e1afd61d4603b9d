import { attacksPerRound } from "../characters/abilities.ts";
import { lineNaming } from "../conditions/condition-name.ts";
import {
  chosenNumber,
  draft,
  isLeader,
  type Action,
  type StoredCard,
  type Draft,
  type Refusal,
  type Situation,
  type ActionInput,
} from "../engine/action.ts";
import { conditionWith } from "../conditions/condition-rules.ts";
import type { Effect } from "../ledger/effect.ts";
import { formulaFault, parseFormula } from "../engine/formula.ts";
import { damageFormula, refuseWielder, shotsLeft, usable } from "../items/gear.ts";
import type { Row } from "../engine/outcome.ts";
import { after, asAttacker, asDefender, hasFallen, strikeNoMore, withdrawSacrifices } from "./series.ts";
import { who, type Snapshot, type Weapon, type Who } from "../engine/snapshot.ts";
import type { Striker } from "./striker.ts";
import { livingTargets } from "../engine/targeting.ts";
import type { Struck } from "../traits/fighters.ts";
import { rowsAfterStrike } from "../traits/on-strike.ts";

type Acting = Pick<Situation, "actor" | "stillActs"> & { rules: Pick<Situation["rules"], "isDown"> };

export function refuseHelpless({ actor, rules, stillActs }: Acting): Refusal | undefined {
  if (stillActs) return undefined;
  const values = { name: actor.name };
  if (actor.dead) return { key: "refuse.dead", values };
  if (rules.isDown(actor)) return { key: "refuse.down", values };
  const helpless = conditionWith(actor, "helpless");
  return helpless && lineNaming("refuse.helpless", helpless, values);
}

/** No one strikes at themselves, though they may still be targeted. */
export const foesOf = (situation: Situation): Snapshot[] =>
  livingTargets(situation).filter(({ id }) => id !== situation.actor.id);

/** One strike at the target in that place, once the `earlier` rows have had effect: its row, and those of its traits. */
export function strikeRows(
  input: ActionInput<unknown, Struck>,
  place: number,
  attacker: Striker,
  earlier: readonly Row[],
): Row[] {
  const defender = input.targets[place] ?? null;
  const strike = draft(input, String(place), defender);
  const { row } = strike;
  if (hasFallen(attacker, earlier)) {
    strikeNoMore(strike, attacker);
    return [row];
  }
  const { id, ammunition } = attacker;
  if (ammunition) row.effects.push({ actor: id, kind: "use", item: ammunition, amount: 1, cost: true });
  const end = input.rules.strike(strike, after(attacker, earlier), defender && after(defender, earlier));
  row.offers.push({ kind: "aim", by: defender ? "gm" : "actor", aim: place });
  if (attacker.cleave)
    row.offers.push({
      kind: "start",
      by: "actor",
      start: "attack",
      item: attacker.weapon.id,
      choices: { nth: 0 },
      label: "cleave",
      onDrop: true,
    });
  return [row, ...rowsAfterStrike(input, { row, end, attacker, defender }, earlier)];
}

export const loaded = (actor: string, item: string, is: boolean): Effect => ({
  actor,
  kind: "mark",
  item,
  what: "unloaded",
  to: Number(!is),
  cost: true,
});

export function spendTurnLoading({ row }: Draft, actor: string, weapon: string): void {
  row.verdict = { key: "verdict.reloaded" };
  row.lines.push({ key: "line.reloaded" });
  row.effects.push(loaded(actor, weapon, true));
}

const weaponOf = ({ item }: Situation) => item as Weapon;

/** Each target is struck once, or as often as a monster's attack says. */
function places(situation: Situation) {
  const struck: (Snapshot | null)[] = [];
  const living = foesOf(situation);
  for (const target of living.length ? living : [null])
    for (let strike = 0; strike < weaponOf(situation).strikes; strike++) struck.push(target);
  return struck;
}

export const ownStrikes = ({ actor, targets }: StoredCard<unknown>): string[] => targets.map(() => actor);

export const attack: Action<{ attacker: Striker; attacks: number; reloads?: boolean }, Struck> = {
  page: "combat",
  offeredOnce: true,
  describes: "strikers",
  strikers: ownStrikes,
  refuse(situation) {
    const { actor, item: weapon } = situation;
    if (weapon?.type !== "weapon") return { key: "refuse.noWeapon", final: true };
    const formula = damageFormula(actor, weapon);
    const values = { name: actor.name, item: weapon.name, formula };
    if (!parseFormula(formula)) return { ...(formulaFault(formula) ?? { key: "refuse.formula", values }), final: true };
    if (weapon.dropped && !weapon.broken && weapon.quantity) return { key: "refuse.dropped", values, remedy: "pickUp" };
    if (!usable(weapon)) return { key: "refuse.unusable", values };
    if (weapon.unloaded) return { key: "refuse.unloaded", values, remedy: "reload" };
    if (weapon.ammunition && !actor.monster && shotsLeft(actor, weapon) < places(situation).length)
      return { key: "refuse.ammunition", values };
    return refuseHelpless(situation) ?? refuseWielder(actor, weapon);
  },
  facts: (situation) => ({
    attacker: asAttacker(weaponOf(situation), situation),
    attacks: attacksPerRound(situation.actor),
    ...(weaponOf(situation).reloads && { reloads: true }),
  }),
  target: asDefender,
  places,
  fields(situation) {
    const { rules, actor, targets, choices } = situation;
    const [only, other] = targets;
    return rules.attackFields(
      rules.attacker(actor, weaponOf(situation)),
      only && !other ? rules.defender(only) : null,
      choices,
    );
  },
  odds: ({ facts, targets, choices, rules }) =>
    targets.flatMap((target) => rules.odds(facts.attacker, target, choices) ?? []),
  run(input) {
    const { attacker, attacks, reloads } = input.facts;
    const { id, weapon } = attacker;
    const rows: Row[] = [];
    for (const place of input.targets.keys()) rows.push(...strikeRows(input, place, attacker, rows));
    withdrawSacrifices(rows, [attacker, ...input.targets]);
    const last = rows.findLast(isLeader)!;
    if (reloads) {
      last.effects.push(loaded(id, weapon.id, false));
      last.offers.push({ kind: "start", by: "actor", start: "reload", item: weapon.id });
    }
    // The attack for dropping a foe is number 0, and leads to no other.
    const nth = chosenNumber(input.choices, "nth", 1);
    const next = nth + input.targets.length;
    if (nth && next <= attacks)
      last.offers.push({
        kind: "start",
        by: "actor",
        start: "attack",
        item: weapon.id,
        choices: { nth: next },
        label: "nextAttack",
        values: { nth: next, attacks },
      });
    return { title: { key: "line.text", values: { text: weapon.name } }, rows };
  },
};

export const reload: Action<{ actor: string; weapon: Who }> = {
  refuse: (situation) =>
    weaponOf(situation)?.unloaded ? refuseHelpless(situation) : { key: "refuse.loaded", final: true },
  facts: (situation) => ({ actor: situation.actor.id, weapon: who(weaponOf(situation)) }),
  run(input) {
    const { actor, weapon } = input.facts;
    const loading = draft(input);
    spendTurnLoading(loading, actor, weapon.id);
    return { title: { key: "line.text", values: { text: weapon.name } }, rows: [loading.row] };
  },
};
