import type { Refusal } from "../engine/action.ts";
import type { Choices } from "../ledger/effect.ts";
import type { Field } from "../engine/field.ts";

const LONGEST_TEXT = 200;

function fault(field: Field, value: unknown): Pick<Refusal, "key" | "values"> | false {
  if (field.kind === "boolean") return typeof value !== "boolean" && { key: "yesOrNo" };
  if (field.kind === "text")
    return (
      (typeof value !== "string" || value.length > LONGEST_TEXT) && { key: "text", values: { most: LONGEST_TEXT } }
    );
  if (field.kind !== "number")
    return !field.options.includes(value as string) && { key: "option", values: { options: field.options.join(", ") } };
  const { min = -Infinity, max = Infinity } = field;
  const fits = Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
  return !fits && { key: "number", values: { min, max } };
}

/** Names the first choice that its field cannot take. */
export function checkChoices(fields: readonly Field[], choices: Choices): Refusal | undefined {
  for (const field of fields) {
    const value = choices[field.name];
    const found = value !== undefined && fault(field, value);
    if (!found) continue;
    const values = { ...found.values, value: String(value ?? "").slice(0, 40) };
    return { key: `screen.bad.${found.key}`, values, words: { field: `field.${field.name}` }, final: true };
  }
  return undefined;
}

export const withDefaults = (fields: readonly Field[], choices: Choices): Choices => ({
  ...choices,
  ...Object.fromEntries(fields.map(({ name, initial }) => [name, choices[name] ?? (initial as Choices[string])])),
});
