import { conditionOn } from "../../conditions/condition-rules.ts";
import { chance } from "../../d20/d20.ts";
import type { CombatRules } from "../../engine/rule-set.ts";
import { saveOrSuffer } from "../../d20/save.ts";
import { attackFields, attackTest } from "./aim.ts";
import { attack } from "./attack.ts";
import { bloodLoss, stitchShut, tourniquet } from "./wounds/bleeding.ts";
import { fall } from "./wounds/fall.ts";
import { attacker, defender, type Attacker, type Defender } from "./fighters.ts";
import { rollPools } from "./hit-points.ts";
import { loading } from "./loading.ts";
import { dailyRest, longRest, partyRest, shortRest } from "./rest.ts";
import { strikeInSeries } from "./series.ts";
import { parry, rearm, standUp } from "./stances.ts";
import { strike } from "./strike.ts";
import { traitSave, trauma, wound } from "./wounds/cards.ts";

export const ACTIONS = {
  attack,
  parry,
  rearm,
  standUp,
  shortRest,
  dailyRest,
  longRest,
  // One blow may bring both kinds of wound, and each must keep its own card when the blow is amended.
  wound,
  criticalWound: wound,
  traitSave,
  trauma,
  bloodLoss,
  tourniquet,
  stitchShut,
};

export const combat: CombatRules<Attacker, Defender> = {
  attacker,
  defender,
  strike,
  strikeInSeries,
  loading,
  afterAttacks: (actor) =>
    conditionOn(actor, "reeling") ? [{ actor: actor.id, kind: "cure", key: "reeling", cost: true }] : [],
  odds: (attacker, defender, choices) =>
    defender || choices.armorClass != null ? chance(attackTest(attacker, defender, choices)) : null,
  attackFields,
  saveOrSuffer,
  fall,
  woundCard: "wound",
  rollHitPoints: (dice, sides) => Math.max(...rollPools(dice, 1, sides)),
  rest: partyRest,
  actions: ACTIONS,
};
