/** A dialog's choice or a rule set's figure on an item, as data. Its `label`, or else its name, is a key under `DB.field`. */
export type Field = { name: string; label?: string } & (
  | { kind: "number"; initial: number | null; min?: number; max?: number; secret?: boolean }
  | { kind: "boolean"; initial: boolean }
  | { kind: "text"; initial: string }
  /** Options are keys under `DB.<words>`, or without `words` are shown as they are. */
  | { kind: "choice"; initial: string; options: readonly string[]; words?: string }
  | { kind: "choices"; initial: string[]; options: readonly string[]; words: string }
);

export const tick = (name: string, initial = false): Field => ({ name, kind: "boolean", initial });

export const number = (name: string, initial: number | null, min?: number, max?: number): Field => ({
  name,
  kind: "number",
  initial,
  min,
  max,
});

export const pick = (name: string, options: readonly string[], initial = options[0]!, words = name): Field => ({
  name,
  kind: "choice",
  initial,
  options,
  words,
});
