import { ABILITIES } from "../rules/engine/snapshot.ts";
import type { Trait } from "../rules/traits/trait.ts";
import { lastingFor } from "./lasting.ts";
import { newPowersOf } from "./new-powers.ts";
import type { Source } from "./steps.ts";

const CARRIED = ["weapon", "armor", "gear"];
const OLD_FIELDS = ["use", "onCritical", "onFumble"];

/** What format 1's `use` comes to: a trait, and the plain facts that go with it. */
export function fromUse(use: Source): Source {
  const { effect, amount = "", condition, seconds, radius = 30, fuel, addictive } = use;
  const save = ABILITIES.includes(use.save) ? { save: { ability: use.save, tn: Number(use.saveTn ?? 10) } } : {};
  const lasting = lastingFor(seconds);
  const used = (trait: Partial<Trait>, facts: Source = {}) => ({
    traits: [{ name: "", when: "used", ...trait }],
    ...facts,
    ...(addictive && { addictive: true }),
  });
  switch (effect) {
    case "consume":
      return used({});
    case "healing":
      return used({ results: [{ do: "heal", amount }] }, { taken: true });
    case "damage":
      return used({ ...save, results: [{ do: "damage", amount }] });
    case "light":
      return used({ results: [{ do: "light", radius: Number(radius), ...lasting }] }, fuel ? { fuel } : {});
    case "condition": {
      const results: Trait["results"] = [{ do: "condition", ...(condition && { condition }), ...lasting }];
      if (addictive) return used({ whom: "bearer", results });
      return used({ ...save, results }, save.save ? {} : { taken: true });
    }
    default:
      return {};
  }
}

export const fromNaturalRolls = ({ onCritical, onFumble }: Source): Trait[] => [
  ...(onCritical ? [{ name: "", when: "critical" as const, text: String(onCritical) }] : []),
  ...(onFumble ? [{ name: "", when: "fumble" as const, text: String(onFumble) }] : []),
];

/** `figures` is an item's `system`, or an item as the rules saw it. */
function convert(figures: Source, name: unknown): boolean {
  const powers = !figures.traits && newPowersOf(name, figures);
  const old = OLD_FIELDS.filter((field) => field in figures);
  if (!powers && !old.length) return false;
  const { traits = fromNaturalRolls(figures), ...facts } = { ...fromUse(figures.use ?? {}), ...powers } as Source;
  for (const field of old) delete figures[field];
  Object.assign(figures, facts);
  if (traits.length) figures.traits = [...(figures.traits ?? []), ...traits];
  return true;
}

/** An update has no name, and cannot be converted: its traits would take the place of all that the item has. */
export const giveItemTraits = ({ name, type, system }: Source): boolean =>
  name !== undefined && CARRIED.includes(type) && Boolean(system) && convert(system, name);

/** Visits every object within a value, and says whether any visit changed one. */
export function everyObject(value: unknown, step: (one: Source) => boolean): boolean {
  if (!value || typeof value !== "object") return false;
  const inner = Object.values(value).filter((part) => everyObject(part, step));
  return step(value) || inner.length > 0;
}

/** Receipts and cards keep items as the rules saw them, some with the stored item inside as `data`. */
function convertKept(one: Source): boolean {
  if (one.system) return giveItemTraits(one);
  if (!CARRIED.includes(one.type) || !("quantity" in one) || "charges" in one) return false;
  convert(one, one.name);
  one.charges = 0;
  return true;
}

export const convertItemsInReceipts = ({ system }: Source): boolean => everyObject(system?.receipts, convertKept);

export const convertItemsOnCard = ({ facts, rows }: Source): boolean => everyObject([facts, rows], convertKept);
