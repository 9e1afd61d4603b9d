import { receiptsOf, snapshot } from "../models/snapshot.ts";
import type { Rules } from "../rules/engine/rule-set.ts";
import { standingInRound } from "../rules/ledger/this-round.ts";
import { combatOf, roundOf } from "./combat.ts";

/** How the present round of their fight bears on what an actor may do. */
export const thisRound = (actor: Actor.Implementation, rules: Rules) =>
  standingInRound(snapshot(actor), receiptsOf(actor), {
    round: roundOf(actor),
    tied: Boolean(combatOf(actor)?.isTied),
    rules,
  });
