import { refuseHelpless } from "../combat/attack.ts";
import { dealDamage, judgeDamage, victim, type Victim } from "../combat/damage.ts";
import { chosenFlag, draft, type Action } from "../engine/action.ts";
import { rollFormula, rollTerm } from "../engine/dice.ts";
import { isBlank, parseFormula, type Formula } from "../engine/formula.ts";
import { who, type Weapon, type Who } from "../engine/snapshot.ts";
import type { DamageKind } from "../traits/trait.ts";
import { kindsOf } from "../traits/wards.ts";

interface Shot {
  from: string;
  damage: Formula;
  kinds: DamageKind[];
}

/** A fumbled shot with the weapon whose id is `item`, for whoever is picked. A `hard` one adds a critical's d12. */
export const strayShot: Action<Shot, Victim> = {
  page: "combat",
  automatic: true,
  facts({ actor, choices }) {
    const weapon = actor.gear.find((gear): gear is Weapon => gear.type === "weapon" && gear.id === choices.item);
    const damage = parseFormula(weapon?.damage ?? "") ?? { dice: [], flat: 0 };
    return { from: actor.name, damage, kinds: weapon ? kindsOf(weapon) : [] };
  },
  target: victim,
  places: () => [null],
  run(input) {
    const { from, damage, kinds } = input.facts;
    const to = input.targets[0] ?? null;
    const shot = draft(input, "0", to);
    const { row, dice, choices } = shot;
    row.offers.push({ kind: "aim", by: "gm", aim: 0, ...(!to && { urgent: true }) });
    if (!to) row.verdict = { key: "trait.noVictim" };
    else if (isBlank(damage)) row.verdict = { key: "verdict.hit" };
    else {
      const sum = rollFormula(dice, "damage", damage);
      if (chosenFlag(choices, "hard")) sum.push(rollTerm(dice, "critical", 1, 12));
      judgeDamage(shot, dealDamage(shot, { sum, to, from, kinds, least: 1, attack: true }));
    }
    return { title: { key: "title.strayShot" }, rows: [row] };
  },
};

/** Takes up a dropped weapon, or restrings a bow. */
export const pickUp: Action<{ actor: string; weapon: Who }> = {
  refuse: (situation) =>
    situation.item?.type === "weapon" && situation.item.dropped
      ? refuseHelpless(situation)
      : { key: "refuse.notDropped", final: true },
  facts: ({ actor, item }) => ({ actor: actor.id, weapon: who(item!) }),
  run(input) {
    const { actor, weapon } = input.facts;
    const { row } = draft(input);
    row.verdict = { key: "verdict.pickedUp" };
    row.lines.push({ key: "line.pickedUp" });
    row.effects.push({ actor, kind: "mark", item: weapon.id, what: "dropped", to: 0, cost: true });
    return { title: { key: "line.text", values: { text: weapon.name } }, rows: [row] };
  },
};
