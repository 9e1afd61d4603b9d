import { attacksPerRound } from "../../characters/abilities.ts";
import {
  chosenFlag,
  chosenNumber,
  draftApart,
  isLeader,
  type Action,
  type Refusal,
  type Situation,
  type ActionInput,
} from "../../engine/action.ts";
import { foesOf, attack as usualAttack } from "../../combat/attack.ts";
import { conditionOn } from "../../conditions/condition-rules.ts";
import { tick } from "../../engine/field.ts";
import type { Row } from "../../engine/outcome.ts";
import { after, asAttacker } from "../../combat/series.ts";
import type { Weapon } from "../../engine/snapshot.ts";
import type { Tester } from "../../d20/tn-test.ts";
import type { Struck } from "../../traits/fighters.ts";
import { gripOf } from "./aim.ts";
import { wornOn } from "./armor.ts";
import { handsLeft, weaponsInUse, type Attacker } from "./fighters.ts";
import { loading } from "./loading.ts";
import { strikeInSeries } from "./series.ts";
import { diceOf, gripsFor, isDual, traitsOf, usualGrip } from "./weapon.ts";

interface Facts {
  attacker: Attacker;
  attacks: number;
  reloads?: boolean;
  /** The STR test to load and shoot in one round. */
  loader?: Tester;
  /** The id of the weapon in the other hand, when dual wielding. */
  offHand?: string;
  shieldInTheWay?: boolean;
  reeling?: boolean;
}

/** The shared attack's view of the weapon: this set's dice, and no need to have loaded it. */
function asWielded(situation: Situation): Situation {
  const { actor, item } = situation;
  if (item?.type !== "weapon") return situation;
  const reloads = loading.applies(item);
  return { ...situation, item: { ...item, damage: diceOf(actor, item), reloads, unloaded: 0 } };
}

const canSweep = (situation: Situation) =>
  foesOf(situation).length === 2 && traitsOf(situation.item as Weapon).includes("sweeps");

function refuseHands({ actor, item, choices }: Situation): Refusal | undefined {
  const weapon = item as Weapon;
  if (weapon.unarmed) return undefined;
  const values = { name: actor.name, item: weapon.name };
  const needed = gripOf({ grip: usualGrip(weapon) }, choices) === "oneHand" ? 1 : 2;
  // A monster may bite, whatever has become of its hands.
  if (handsLeft(actor) < needed) return { key: "killing.refuse.hands", values, warning: Boolean(actor.monster) };
  return (
    conditionOn(actor, "weaponDropped") && { key: "killing.refuse.disarmed", values, warning: true, remedy: "rearm" }
  );
}

function facts(situation: Situation): Facts {
  const { actor, choices } = situation;
  const weapon = situation.item as Weapon;
  const attacker = asAttacker(weapon, situation) as Attacker;
  const reloads = attacker.traits.includes("loading");
  const grip = gripOf(attacker, choices);
  const offHand =
    grip === "dual" &&
    weaponsInUse(actor).find(
      (other) => other.id !== weapon.id && !other.unarmed && gripsFor(other, traitsOf(other)).includes("dual"),
    );
  return {
    attacker: canSweep(situation) && chosenFlag(choices, "sweep", true) ? { ...attacker, sweeping: true } : attacker,
    // A second weapon gives one more attack (K14).
    attacks: attacksPerRound(actor) + Number(isDual(attacker.traits, grip)),
    ...(reloads && { reloads }),
    ...(reloads && weapon.unloaded && { loader: loading.loader(actor) }),
    ...(offHand && { offHand: offHand.id }),
    ...(grip !== "oneHand" && !actor.monster && wornOn(actor, "shield") && { shieldInTheWay: true }),
    ...(conditionOn(actor, "reeling") && { reeling: true }),
  };
}

/** Offers the turn's next attack, or else ends a stun, which lasts one turn. */
function goOn(row: Row, { facts, targets, choices }: ActionInput<Facts, Struck>): void {
  const { attacker, attacks, offHand, reeling } = facts;
  const made = choices.againstCharge ? 0 : chosenNumber(choices, "nth", 1);
  if (!made) return;
  const nth = made + (attacker.sweeping ? 1 : targets.length);
  if (nth <= attacks)
    row.offers.push({
      kind: "start",
      by: "actor",
      start: "attack",
      item: offHand ?? attacker.weapon.id,
      choices: { nth, grip: gripOf(attacker, choices) },
      label: "nextAttack",
      values: { nth, attacks },
    });
  else if (reeling) row.effects.push({ actor: attacker.id, kind: "cure", key: "reeling", cost: true });
}

/** The shared attack, with loading, dual wielding, sweeps and wounded hands. */
export const attack: Action<Facts, Struck> = {
  ...usualAttack,
  refuse: (situation) => usualAttack.refuse!(asWielded(situation)) ?? refuseHands(situation),
  facts,
  fields: (situation) => [...usualAttack.fields!(situation), ...(canSweep(situation) ? [tick("sweep", true)] : [])],
  run(input) {
    const { loader, shieldInTheWay, reloads } = input.facts;
    const load = loader && draftApart(input, "load");
    const title = { key: "line.text", values: { text: input.facts.attacker.weapon.name } };
    if (load && !loading.test(load, loader, input.facts.attacker.weapon.id)) return { title, rows: [load.row] };

    const attacker = after(input.facts.attacker, load ? [load.row] : []);
    const rules = input.targets.length > 1 ? { ...input.rules, strike: strikeInSeries() } : input.rules;
    const { rows } = usualAttack.run({ ...input, facts: { attacker, attacks: 0, reloads }, rules });
    if (shieldInTheWay) rows[0]!.lines.push({ key: "killing.shieldInTheWay" });
    goOn(rows.findLast(isLeader)!, input);
    return { title, rows: load ? [load.row, ...rows] : rows };
  },
};
