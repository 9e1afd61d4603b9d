import { CHANGE_TYPES, DEFENSE_KEY, EFFECT_KEYS, type FigureChange } from "../rules/effects/changes.ts";
import type { Modifiers } from "../rules/engine/snapshot.ts";

/** Our effects read their changes in either version's shape. */
interface Changing {
  plainChanges?: { key: string; type: string; value: unknown; priority?: number | null }[];
}

const ORDER = Object.keys(CHANGE_TYPES);
/** Foundry's own, for a change that is given none. */
const PRIORITIES = [10, 20, 20, 30, 40, 50];

/** The changes that these effects make to numbers, in the order in which Foundry applies them. */
function numberChanges(effects: readonly ActiveEffect.Implementation[]) {
  return effects
    .flatMap((effect) => (effect as Changing).plainChanges ?? [])
    .filter(({ type, value }) => ORDER.includes(type) && Number.isFinite(parseFloat(String(value))))
    .map(({ key, type, value, priority }) => ({
      key,
      type: type as FigureChange[0],
      value: parseFloat(String(value)),
      priority: priority ?? PRIORITIES[ORDER.indexOf(type)]!,
    }))
    .sort((a, b) => a.priority - b.priority);
}

export function defenseChangesOf(actor: Actor.Implementation): FigureChange[] | undefined {
  const changes = numberChanges(actor.appliedEffects).filter(({ key }) => key === DEFENSE_KEY);
  return changes.length ? changes.map(({ type, value }) => [type, value]) : undefined;
}

const changesFrom = ({ effects }: Item.Implementation) =>
  numberChanges(effects.filter(({ transfer, disabled }) => transfer && !disabled));

/** What an item's effects would add to its bearer's maximum HP, so that the rules can tell what goes with the item. */
export function hpAddedBy(item: Item.Implementation): number {
  if (!item.effects.size) return 0;
  const stored = (item.actor?.system._source as { hp?: { max: number } } | undefined)?.hp?.max ?? 0;
  const changes = changesFrom(item).filter(({ key }) => key === EFFECT_KEYS.get("maxHp"));
  return Math.round(changes.reduce((most, { type, value }) => CHANGE_TYPES[type](most, value), stored)) - stored;
}

/** These modifiers, and what an item's effects would add to its bearer's figures. */
export function withEffectsOf(item: Item.Implementation, modifiers: Modifiers = {}): Modifiers {
  const all = { ...modifiers };
  for (const { key, type, value } of changesFrom(item)) {
    const what = key === DEFENSE_KEY ? "defense" : [...EFFECT_KEYS].find(([, path]) => path === key)?.[0];
    if (what && (type === "add" || type === "subtract"))
      all[what] = CHANGE_TYPES[type](all[what] ?? 0, Math.round(value));
  }
  return all;
}
