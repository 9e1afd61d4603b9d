import { isUnseen } from "../models/names.ts";
import { snapshot } from "../models/snapshot.ts";
import type { Choices } from "../rules/ledger/effect.ts";
import { comesUp, traitsOfCard } from "../rules/traits/moments.ts";
import { whomOf } from "../rules/traits/trait.ts";
import { combatOf, sideOf, type SideCombatant } from "./combat.ts";

/** A card that players can read has no row for a hidden monster, since that would give it away. */
function enemiesOf(actor: Actor.Implementation, forGm: boolean): Actor.Implementation[] {
  const fighting = (combatOf(actor)?.combatants.contents ?? []) as SideCombatant[];
  const own = fighting.find((one) => one.actor?.uuid === actor.uuid)?.side ?? sideOf(actor);
  const enemies = fighting.flatMap((one) => (one.side !== own && !one.isDefeated && one.actor) || []);
  return [...new Set(enemies)].filter((enemy) => forGm || !isUnseen(enemy));
}

/** Whom a card that comes up by itself is aimed at, and whether it holds nothing that players may read. */
export function traitCardSetting(actor: Actor.Implementation, choices: Choices) {
  const bearer = snapshot(actor);
  const traits = traitsOfCard(bearer, choices).filter((trait) => comesUp(trait, bearer));
  const onlyGmText =
    traits.length > 0 &&
    traits.every(({ save, results, hidden }) => !save && !results?.length && (hidden || actor.type === "monster"));
  const forGm = onlyGmText || isUnseen(actor);
  return { forGm, targets: traits.some((trait) => whomOf(trait) === "enemies") ? enemiesOf(actor, forGm) : [] };
}
