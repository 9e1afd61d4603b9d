import { seeded } from "../../tools/preview/world/seeded.ts";

let next = seeded(0);

/** Each move starts from its own seed, so two windows given one seed make the same move. */
export const reseed = (seed) => void (next = seeded(seed));
export const random = () => next();
export const between = (low, high) => low + Math.floor(random() * (high - low + 1));
export const pick = (list) => list[between(0, list.length - 1)];
export const some = (list, most) => [...new Set(Array.from({ length: between(1, most) }, () => pick(list)))];

/** `{ a: 2, b: 1 }` gives `["a", "a", "b"]`. */
export const weighted = (weights) => Object.entries(weights).flatMap(([kind, weight]) => Array(weight).fill(kind));
