import { defaultsOf } from "../rules/items/field-kinds.ts";
import { WEAPON_FIELDS } from "../rules/items/fields.ts";
import { usable } from "../rules/items/gear.ts";
import type { Weapon } from "../rules/engine/snapshot.ts";
import type { Arena } from "./arena.ts";
import { NO_CHOICES, situationOf } from "./cards.ts";
import type { Fighter, Step } from "./fighter.ts";

/** For a character who has nothing left to fight with. */
const FIST: Weapon = {
  ...defaultsOf(WEAPON_FIELDS),
  type: "weapon",
  id: "fist",
  slug: "fist",
  name: "",
  damage: "1d2",
  unarmed: true,
  small: true,
};

/** An attack, or else whatever makes one possible again. */
export function stepWith(arena: Arena, fighter: Fighter, item: Weapon, choices = NO_CHOICES): Step | undefined {
  const situation = situationOf(arena, fighter, { item, choices, stillActs: true });
  const refusal = arena.actions.attack!.refuse?.(situation);
  if (refusal && !refusal.remedy && !refusal.warning) return undefined;
  const action = arena.actions[refusal?.remedy ?? "attack"]!;
  return { action, item, facts: action.facts(situation) };
}

/** Roughly the damage of a round with it, against the first of the other side. */
function worth({ rules, party, foes }: Arena, fighter: Fighter, weapon: Weapon): number {
  const attacker = rules.attacker(fighter.actor, weapon);
  const { dice, flat } = attacker.damage;
  const mean = dice.reduce((sum, [count, sides]) => sum + (count * (sides + 1)) / 2, flat);
  const [enemy] = party.includes(fighter) ? foes : party;
  const odds = rules.odds(attacker, rules.defender(enemy!.entrant.actor), NO_CHOICES)!;
  return (odds * mean * weapon.strikes) / (weapon.reloads ? 2 : 1);
}

/** The ids of the weapons that someone came with, best first. */
function ranked(arena: Arena, fighter: Fighter): string[] {
  const weapons = fighter.entrant.actor.gear.filter((gear) => gear.type === "weapon");
  const worths = new Map(weapons.map((weapon) => [weapon, worth(arena, fighter, weapon)]));
  return weapons
    .sort((one, other) => other.equipped - one.equipped || worths.get(other)! - worths.get(one)!)
    .map(({ id }) => id);
}

/** A monster uses every attack that it has in hand. Anyone else uses the best weapon that they can. */
export function stepsOf(arena: Arena, fighter: Fighter): Step[] {
  const { gear, monster } = fighter.actor;
  const steps: Step[] = [];
  for (const id of (fighter.ranking ??= ranked(arena, fighter))) {
    const weapon = gear.find((one) => one.id === id) as Weapon | undefined;
    if (!weapon || !usable(weapon)) continue;
    if (steps.length && !(monster && weapon.equipped)) break;
    const step = stepWith(arena, fighter, weapon);
    if (step) steps.push(step);
  }
  return steps.length || monster ? steps : [stepWith(arena, fighter, FIST)!];
}
