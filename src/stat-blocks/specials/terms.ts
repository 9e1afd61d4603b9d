import type { DamageKind } from "../../rules/traits/trait.ts";

type Terms<Key> = [key: Key, words: string][];

/** The words for each kind of damage, as patterns: "flames" is fire, and "electrical" is lightning. */
export const ELEMENTS: Terms<DamageKind> = [
  ["fire", "fires?|fiery|flames?|flaming|heat"],
  ["cold", "cold(?! iron)|frost|ice|icy"],
  ["lightning", "lightning|electric(?:al|ity)?"],
  ["acid", "acids?|acidic"],
  ["poison", "poisons?|poisonous|venom|chlorine"],
];

/** The words for each condition, as patterns: "paralyzed" and "hold" are both paralysed. */
export const CONDITION_TERMS: Terms<string> = [
  ["paralysed", "paraly[sz][a-z]+|hold"],
  ["petrified", "petrif[a-z]+|turn(?:ed|s|ing)? (?:in)?to stone"],
  ["asleep", "a?sleep|unconscious"],
  ["charmed", "charm(?:s|ed)?"],
  ["frightened", "fear|frightened"],
  ["poisoned", "poisoned"],
  ["diseased", "disease[sd]?"],
  ["blinded", "blind(?:ed|ness)?"],
  ["dazed", "stun(?:ned|ning)?"],
  ["grabbed", "grappled"],
  ["prone", "(?:knocked )?prone"],
];

export const anyOf = (terms: Terms<unknown>): string => terms.map(([, words]) => words).join("|");

/** Makes a function that finds which of the terms a text has as whole words. */
export function finderOf<Key>(terms: Terms<Key>): (text: string) => Key[] {
  const patterns = terms.map(([key, words]) => [key, new RegExp(`\\b(?:${words})\\b`, "i")] as const);
  return (text) => patterns.flatMap(([key, pattern]) => (pattern.test(text) ? [key] : []));
}

export const elementsIn = finderOf(ELEMENTS);
export const conditionsIn = finderOf(CONDITION_TERMS);
