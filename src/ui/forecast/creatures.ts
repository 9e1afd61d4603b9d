import type { Entrant } from "../../forecast/encounter.ts";
import { summonedBy } from "../../forecast/played.ts";
import { unhurt } from "./roster.ts";

/** What these entrants can summon, and what those can in turn. A creature that is not found is left out. */
export async function creaturesOf(entrants: Entrant[]): Promise<Record<string, Entrant>> {
  const creatures: Record<string, Entrant> = {};
  const wanted = new Set(entrants.flatMap(summonedBy));
  for (const uuid of wanted) {
    const actor = await fromUuid(uuid as `Actor.${string}`).catch(() => null);
    if (!(actor instanceof Actor) || actor.type !== "monster") continue;
    creatures[uuid] = unhurt(actor as Actor.Implementation);
    for (const next of summonedBy(creatures[uuid])) wanted.add(next);
  }
  return creatures;
}
