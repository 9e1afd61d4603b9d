import { snapshot } from "../../models/snapshot.ts";
import type { SideCombatant } from "../../documents/combat.ts";
import { situationOf } from "../../cards/situation.ts";
import { currentTargets } from "../../cards/targets.ts";
import type { Choices } from "../../rules/ledger/effect.ts";
import type { Rules } from "../../rules/engine/rule-set.ts";
import { isAlive, isAway, present, selected } from "./party.ts";

function fighting(side: SideCombatant["side"]): SideCombatant[] {
  return ((game.combat?.turns ?? []) as SideCombatant[]).filter((one) => one.side === side && !one.hidden && one.actor);
}

// Whether the dead still act is for the rules to say (D31). A foe who is only marked defeated has left the fight.
const foes = () => fighting("foes").flatMap(({ actor, defeated }) => (defeated && isAlive(actor!) ? [] : [actor!]));

/** A blow at someone who is down kills, so the GM must mean it. */
function standing(rules: Rules): Actor.Implementation[] {
  const inFight = fighting("party").map(({ actor }) => actor!);
  return (inFight.length ? inFight : present()).filter(
    (actor) => isAlive(actor) && !isAway(actor) && !rules.isDown(snapshot(actor)),
  );
}

/** The selected monsters, or else every foe in the fight, and whom they may strike. */
export function mobOf(choices: Choices, rules: Rules, targets?: Actor.Implementation[]) {
  const attackers = selected("monster").length ? selected("monster") : [...new Set(foes())];
  const prey = targets ?? (choices.mobAim === "chosen" ? currentTargets() : standing(rules));
  return {
    targets: prey.filter((actor) => !attackers.includes(actor)),
    extra: attackers.map((actor) => situationOf({ actor }, rules)),
  };
}
