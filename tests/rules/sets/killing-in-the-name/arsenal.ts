import { loadEntries } from "../../../../tools/build/pack-sources.ts";
import { armor, character, monster, play, RULES, weapon } from "../../kit.ts";

export const rules = RULES.killingInTheName;
export const EQUIPMENT = loadEntries("equipment");

/** An item as the compendium has it. */
export function item(slug, given = {}) {
  const { name, type, system } = EQUIPMENT.find((entry) => entry.slug === slug);
  return (type === "weapon" ? weapon : armor)({ ...system, id: slug, slug, name, ammunition: "", ...given });
}

export const act = (id, given) => play(id, { ruleSet: "killingInTheName", ...given });

export const foe = (given = {}) => monster({ defense: 10, hp: 30, maxHp: 30, ...given });
export const rival = (given = {}) => character({ id: "foe", name: "Rival", hp: 20, maxHp: 20, ...given });

/** One attack with a compendium weapon, by default with STR +2 and DEX +1 against AC 0. `dealt` is the HP lost. */
export async function swing(slug, dice, { by = {}, at = foe(), gear, ...rest } = {}) {
  const held = typeof slug === "string" ? item(slug, gear) : slug;
  const actor = by.id ? by : character({ str: 2, dex: 1, ...by, gear: [held, ...(by.gear ?? [])] });
  const result = await act("attack", { actor, item: held, targets: [at], dice, ...rest });
  return { ...result, dealt: result.after && at.counts.hp - result.after[at.id].counts.hp };
}

export const keys = (actor) => actor.conditions.map(({ key }) => key);
export const lineKeys = (row) => row.lines.map(({ key }) => key);
export const offered = (row, label) =>
  row.offers.find((offer) => (offer.label ?? offer.start ?? offer.choice) === label);
