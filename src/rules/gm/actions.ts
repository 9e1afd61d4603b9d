import type { AnyAction } from "../engine/action.ts";
import type { Field } from "../engine/field.ts";
import type { Rules } from "../engine/rule-set.ts";
import { callForTest, callsUnder } from "./calls.ts";
import { checkChoices, withDefaults } from "./check-choices.ts";
import { FIELDS } from "./fields.ts";
import { giveMorality, giveStress, giveTreasure, giveXp, pocketMoney } from "./gifts.ts";
import { battleOutcome, massCombat } from "./mass-combat.ts";
import { moraleDue } from "./morale.ts";
import { rest, restParty } from "./rest.ts";
import { endSession, passTime, startSession } from "./session.ts";
import { surgery } from "./surgery.ts";
import { tableRoll } from "./table-roll.ts";
import { timer, timeUp } from "./timer.ts";
import { mobAttack, routine } from "../combat/routine-and-mob.ts";

/** Leaves out what the rule set does not use. */
export function fieldsUnder(rules: Rules, fields: readonly Field[]): Field[] {
  return fields
    .filter(({ name }) => name !== "care" || !rules.ownRests)
    .map((field) => (field.name === "call" ? { ...field, options: callsUnder(rules) } : field));
}

/** Its choices are checked before it is taken, and it runs with every one filled in. */
const checked = (action: AnyAction, fields: readonly Field[]): AnyAction => ({
  ...action,
  refuse: (situation) =>
    checkChoices(fields, situation.choices) ??
    action.refuse?.({ ...situation, choices: withDefaults(fields, situation.choices) }),
  fields: ({ rules, choices }) =>
    fieldsUnder(rules, fields).map((field) => ({ ...field, initial: choices[field.name] ?? field.initial }) as Field),
  run: (input) => action.run({ ...input, choices: withDefaults(fields, input.choices) }),
});

const GM_ACTIONS = {
  startSession,
  endSession,
  passTime,
  restParty,
  surgery,
  callForTest,
  timer,
  massCombat,
  battleOutcome,
  mobAttack,
  giveStress,
  giveMorality,
  giveTreasure,
  giveXp,
  pocketMoney,
  reaction: tableRoll("reaction"),
  morale: tableRoll("morale"),
};

export type GmAction = keyof typeof GM_ACTIONS;

/** The cards of the GM's screen, by the id that each card stores. */
export const ACTIONS: Record<string, AnyAction> = {
  ...Object.fromEntries(
    Object.entries(GM_ACTIONS).map(([id, action]) => [id, { ...checked(action, FIELDS[id as GmAction]), gm: true }]),
  ),
  rest: checked(rest, FIELDS.rest),
  routine,
  moraleDue,
  timeUp,
};
