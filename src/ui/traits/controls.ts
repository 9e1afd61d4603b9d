import { t } from "../../foundry/words.ts";

// The pieces that `traits/pieces.hbs` draws. A control's name is the path of its field in the draft.

export interface Option {
  value: string;
  label: string;
  group?: string;
}

export type Piece = object;

const labelOf = (key: string) => t(`traitEditor.label.${key}`);

export const optionsOf = <T extends string>(values: readonly T[], label: (value: T) => string): Option[] =>
  values.map((value) => ({ value, label: label(value) }));

/** A value that is not among the options is still shown, so that a fault can be seen where it is. */
export function select(name: string, label: string, now: unknown, options: Option[]): Piece {
  const value = String(now ?? "");
  const stray = { value, label: value ? t("traitEditor.stray", { value }) : t("traitEditor.pick") };
  const all: Option[] = options.some((option) => option.value === value) ? options : [stray, ...options];
  const groups = [...new Set(all.map(({ group }) => group))].map((group) => ({
    group,
    options: all.filter((one) => one.group === group).map((one) => ({ ...one, picked: one.value === value })),
  }));
  return { name, label: labelOf(label), groups, quiet: !value };
}

/** A pick list for each entry, and an empty one for the next. `first` stands for an empty list. */
export function selects(
  name: string,
  label: string,
  now: readonly string[] = [],
  options: Option[],
  first: string,
): Piece[] {
  return [...now, ""].flatMap((value, place) => {
    const free = options.filter((option) => option.value === value || !now.includes(option.value));
    const blank = t(`traitEditor.${value ? "takeOut" : place ? "another" : first}`);
    return free.length || value ? select(`${name}.${place}`, label, value, [{ value: "", label: blank }, ...free]) : [];
  });
}

export const formula = (name: string, label: string, value: unknown, placeholder = ""): Piece => ({
  name,
  label: labelOf(label),
  typed: true,
  value: String(value ?? ""),
  placeholder,
});

export const number = (name: string, label: string, value: unknown): Piece => ({
  ...formula(name, label, value),
  number: true,
});

export const tick = (name: string, label: string, on: unknown): Piece => ({
  name,
  label: labelOf(label),
  tick: true,
  on: Boolean(on),
});

/** Lays controls into a line of words, so that a translation sets their order. */
export function line(key: string, slots: Record<string, Piece | Piece[] | false | undefined>): Piece[] {
  // "at TN {tn}" splits into "at TN ", "tn" and "".
  return t(`traitEditor.line.${key}`)
    .split(/{(\w+)}/)
    .flatMap((part, at) => (at % 2 ? slots[part] || [] : part.trim() ? { words: part.trim() } : []));
}
