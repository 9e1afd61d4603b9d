import { GEAR_COUNTERS } from "../rules/engine/snapshot.ts";
import { stableId } from "../rules/engine/stable-id.ts";

/** What a card may change, and Foundry's own notes of which copy this is and when its effects began. */
const IGNORED = new Set<string>([
  ...GEAR_COUNTERS,
  "pending",
  "_id",
  "_stats",
  "sourceId",
  "origin",
  "sort",
  "start",
  "startTime",
  "startRound",
  "startTurn",
  "combat",
]);

/** Every stored value with its path, so that neither the order of keys nor an empty object counts. */
function leaves(value: unknown, path = ""): string[] {
  if (!value || typeof value !== "object") return [`${path}=${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, inner]) => (IGNORED.has(key) ? [] : leaves(inner, `${path}.${key}`)));
}

/** The same for two items that differ in nothing but their number and marks. */
export function likenessOf({ _source: { name, img, system, effects, flags } }: Item.Implementation): string {
  return stableId(leaves({ name, img, system, effects, flags }).sort().join());
}
