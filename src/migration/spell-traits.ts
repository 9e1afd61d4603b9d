import { stableId } from "../rules/engine/stable-id.ts";
import { SAVE_TN } from "../rules/magic/working.ts";
import type { Result, Trait } from "../rules/traits/trait.ts";
import { lastingFor } from "./lasting.ts";
import { NEW_RESULTS } from "./spells-of-format-1.ts";
import type { Source } from "./steps.ts";

const OLD_FIELDS = ["effect", "save", "saveTn", "immuneFrom", "condition", "seconds"];

const within = (value: unknown, most: number) => Math.min(most, Math.max(1, Math.round(Number(value)) || 1));

/** Format 1 allowed no save against healing, and its usual save only against damage. */
function traitsFor(name: unknown, old: Source): Trait[] {
  const { effect, save = "auto", saveTn, immuneFrom, condition, seconds } = old;
  const results: Result[] = [];
  if (effect === "damage" || effect === "healing") results.push({ do: effect === "damage" ? "damage" : "heal" });
  if (condition) results.push({ do: "condition", condition, ...lastingFor(seconds) });
  const saved = save && save !== "none" && effect !== "healing" && (save !== "auto" || effect === "damage");
  const limited = typeof immuneFrom === "number";
  if (!results.length && !saved && !limited) return [];
  return [
    {
      name: String(name ?? "").slice(0, 100),
      when: "used",
      whom: "picked",
      ...(saved && { save: { ability: save, tn: within(saveTn ?? SAVE_TN, 99) } }),
      ...(limited && { immuneFrom: within(immuneFrom, 999) }),
      ...(results.length > 0 && { results }),
    },
  ];
}

/** The same for a spell with the same name, words and workings, however its description is marked up. */
export function fingerprint(name: string, old: Source, description: unknown): string {
  // "<p>Fish &amp; chips</p>" and "Fish & chips" both become "Fishchips".
  const words = String(description ?? "").replace(/<[^>]*>|&#?\w+;|\W/g, "");
  return stableId(JSON.stringify([traitsFor(name, old), name, words]));
}

/** Gives nothing unless `system` had format 1's fields, and then the spell's new description, if it has one. */
function convert(name: string, system: Source, description: unknown): { description?: string } | undefined {
  if (!OLD_FIELDS.some((field) => field in system)) return undefined;
  const known = Object.hasOwn(NEW_RESULTS, system.slug) ? NEW_RESULTS[system.slug] : undefined;
  const gain = known?.was === fingerprint(name, system, description) ? known : undefined;
  const traits = gain ? [{ name, when: "used", ...JSON.parse(JSON.stringify(gain.trait)) }] : traitsFor(name, system);
  if (traits.length && !system.traits?.length) system.traits = traits;
  for (const field of OLD_FIELDS) delete system[field];
  return { description: gain?.description };
}

/** An update has no `type`. It is left alone, since one old field cannot say what the whole list of traits should be. */
export function spellToTraits({ type, name, system }: Source): boolean {
  if ((type !== "power" && type !== "miracle") || !system) return false;
  const converted = convert(name, system, system.description);
  if (converted?.description) system.description = `<p>${converted.description}</p>`;
  return Boolean(converted);
}

/** A casting keeps what it did when it was rolled, and a new power's card goes on matching its item. */
export function castingToTraits({ action, facts }: Source): boolean {
  const held = facts?.[0]?.value;
  if (action === "newPower" && held?.spell) {
    const converted = convert(held.spell.name, held.spell, held.text);
    if (converted?.description) held.text = converted.description;
    return Boolean(converted);
  }
  if (action !== "cast" || !held?.caster || held.traits) return false;
  held.traits = traitsFor(held.name, held);
  const { id, name, lucky } = held.caster;
  held.bearer = { id, name, lucky };
  for (const field of OLD_FIELDS) if (field !== "effect") delete held[field];
  return true;
}
