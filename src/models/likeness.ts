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

/** Seeing that an item is unchanged takes a tenth of the time that its likeness does. */
const lastSeen = new WeakMap<Item.Implementation, { json: string; likeness: string }>();

/** The same for two items that differ in nothing but their number and marks. */
export function likenessOf(item: Item.Implementation): string {
  const { name, img, system, effects, flags } = item._source;
  const stored = { name, img, system, effects, flags };
  const json = JSON.stringify(stored);
  if (lastSeen.get(item)?.json !== json) lastSeen.set(item, { json, likeness: stableId(leaves(stored).sort().join()) });
  return lastSeen.get(item)!.likeness;
}
