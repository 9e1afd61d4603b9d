import { faultIn, type Holder } from "../../src/rules/traits/check.ts";
import type { Result, Trait } from "../../src/rules/traits/trait.ts";
import type { Manifest } from "./manifest.ts";
import type { Entry } from "./pack-sources.ts";
import { uuidOf } from "./pack-text.ts";

const HOLDERS: Record<string, Holder> = { monster: "actor", character: "actor", power: "spell", miracle: "spell" };

/** An entry's traits as Foundry stores them. A summons names its creature by slug, as in `bestiary.giant-rat`. */
export function builtTraits(entry: Partial<Entry>, sources: Map<string, Entry[]>, manifest: Manifest): Trait[] {
  const { name, type = "", system } = entry;
  if (!Array.isArray(system?.traits)) throw new Error(`The traits of ${name} must be a list.`);

  function withCreature(result: Result): Result {
    if (result?.do !== "summon") return result;
    const creature = manifest.packs
      .filter((pack) => pack.type === "Actor")
      .flatMap((pack) => sources.get(pack.name)!.filter(({ slug }) => result.creature === `${pack.name}.${slug}`))[0];
    if (!creature) throw new Error(`${name} summons "${result.creature}", which is no creature in any pack.`);
    return { ...result, creature: uuidOf(result.creature, manifest), name: result.name ?? creature.name };
  }

  return (system.traits as Trait[]).map((written) => {
    const trait = Array.isArray(written?.results)
      ? { ...written, results: written.results.map(withCreature) }
      : written;
    const fault = faultIn(trait, HOLDERS[type] ?? (type as Holder));
    if (fault) throw new Error(`The trait "${trait?.name}" of ${name} cannot be played: see DB.${fault.key}.`);
    return trait;
  });
}
