import type { Field } from "../rules/engine/field.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { RULE_SETS } from "../rules/engine/rule-sets.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

export const whole = (initial = 0, min?: number) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min });

/** Blank means that the rules work it out. */
export const wholeOrBlank = (initial: number | null = null, min?: number) =>
  new NumberField({ required: true, nullable: true, integer: true, initial, min });

export const flag = (initial = false) => new BooleanField({ initial });

export const text = (initial = "") => new StringField({ required: true, initial });

export const html = () => new HTMLField({ required: true, initial: "" });

export const list = () => new ArrayField(text());

export const oneOf = (choices: readonly string[], initial = choices[0]!) =>
  new StringField({ required: true, initial, choices: [...choices] });

/** Plain data from the rules. Arrays are replaced whole, so nothing in one needs deleting by key. */
export const records = () => new ArrayField(new ObjectField());

export const fieldsFor = <K extends string, F>(keys: readonly K[], make: () => F) =>
  Object.fromEntries(keys.map((key) => [key, make()])) as Record<K, F>;

function storedField(field: Field) {
  if (field.kind === "number")
    return field.initial === null ? wholeOrBlank(null, field.min) : whole(field.initial, field.min);
  if (field.kind === "boolean") return flag(field.initial);
  return field.kind === "choices" ? list() : text(field.initial);
}

/** Every rule set's figures are always stored, so that switching changes no data (X1). */
export function setFigures(part: keyof RuleSet["fields"]) {
  const schema: foundry.data.fields.DataSchema = {};
  for (const { id, fields } of RULE_SETS)
    if (fields[part])
      schema[id] = new SchemaField(Object.fromEntries(fields[part].map((one) => [one.name, storedField(one)])));
  return new SchemaField(schema);
}
