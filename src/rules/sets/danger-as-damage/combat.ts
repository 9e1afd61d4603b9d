import { conditionOn } from "../../conditions/condition-rules.ts";
import { number, pick, tick } from "../../engine/field.ts";
import type { CombatRules } from "../../engine/rule-set.ts";
import { ABILITIES } from "../../engine/snapshot.ts";
import { strikerFields } from "../../combat/striker.ts";
import { rollFields } from "../../d20/tn-test.ts";
import { combat as deathbringer } from "../deathbringer/combat.ts";
import { chanceOfWinning } from "./contest.ts";
import { danger, saveOrSuffer } from "./danger.ts";
import { findSlot, makeRoom } from "./make-room.ts";
import { attacker, attackStance, defender, guardStance, isShot, type Attacker, type Defender } from "./opponents.ts";
import { strike } from "./opposed.ts";
import { rest } from "./recovery.ts";
import { giveCondition } from "../../conditions/give-condition.ts";

export const ACTIONS = { danger, makeRoom };

export const combat: CombatRules<Attacker, Defender> = {
  attacker,
  defender,
  strike,
  odds: (from, to, choices) =>
    to && chanceOfWinning(attackStance(from, choices), guardStance(to, isShot(from, choices), choices)),
  attackFields: (from, _, choices) => [
    ...(from.scores ? [pick("ability", ["usual", ...ABILITIES], "usual", "guardAbility")] : []),
    ...rollFields(from, choices),
    number("guardModifier", 0),
    tick("cover"),
    ...strikerFields(from),
  ],
  saveOrSuffer,
  dealsMargin: true,
  fall: deathbringer.fall,
  afterCondition: findSlot,
  // A fight in earnest leaves characters shaken (G8).
  afterCombat: (actor, friendly) =>
    friendly || actor.kind !== "character" || conditionOn(actor, "shaken") ? [] : [giveCondition(actor.id, "shaken")],
  rest,
  actions: ACTIONS,
};
