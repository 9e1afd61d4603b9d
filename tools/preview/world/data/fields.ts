import type { Data, Value } from "../protocol.ts";
import { deepClone, isPlain, throughJson } from "./objects.ts";

export interface Cleaning {
  path: string;
  /** On a write an unknown key throws. On loading it is dropped, as Foundry drops it everywhere. */
  strict: boolean;
  /** The stored value, when the one being cleaned is a partial update of it. */
  current?: Value;
  /** The subtype of the document that holds the field. */
  type?: string;
}

export function invalid({ path }: Cleaning, problem: string): never {
  throw new Error(`Validation error at ${path}: ${problem}`);
}

/** Defaults follow each field's `_defaults` in the types' common/data/fields.d.mts. */
export class DataField {
  [option: string]: Value;

  constructor(options: Data = {}, defaults: Data = {}) {
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, defaults, options, { options });
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(): Value {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial({}) : deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.empty();
  }

  /** Casts, then validates. Objects are cleaned in place. */
  clean(value: Value, cleaning: Cleaning = { path: this.fieldPath, strict: true }): Value {
    if (value === undefined || (value === null && !this.nullable)) value = this.getInitialValue();
    if (value === undefined) return this.required ? invalid(cleaning, "may not be undefined") : undefined;
    if (value !== null) value = this.cast(value, cleaning);
    if (value === null) return this.nullable ? null : invalid(cleaning, "may not be null");
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const isChoice = Array.isArray(choices) ? choices.includes(value) : !choices || String(value) in choices;
    if (!isChoice && !(value === "" && this.blank)) invalid(cleaning, `${value} is not a valid choice`);
    if (value !== "" && this.options.validate?.(value, {}) === false)
      invalid(cleaning, this.validationError ?? "is not a valid value");
    return value;
  }

  protected empty(): Value {
    return undefined;
  }
  protected cast(...[value]: [Value, Cleaning]): Value {
    return value;
  }
  /** The prepared value. A function stands for a getter. */
  initialize(...[value]: [Value, Data]): Value {
    return value;
  }
}

export class BooleanField extends DataField {
  constructor(options?: Data) {
    super(options, { required: true, initial: false });
  }
  protected override cast(value: Value): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options: Data = {}) {
    super(options, { nullable: !options.choices, integer: false, positive: false });
  }
  protected override cast(value: Value, cleaning: Cleaning): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (!Number.isFinite(number)) invalid(cleaning, "must be a number");
    if (this.integer) number = Math.round(number);
    number = Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
    return this.positive && number <= 0 ? invalid(cleaning, "must be a positive number") : number + 0;
  }
}

export class StringField extends DataField {
  constructor(options: Data = {}, defaults: Data = {}) {
    super(options, { blank: !options.choices, trim: true, ...defaults });
  }
  protected override empty(): Value {
    return this.blank ? "" : undefined;
  }
  protected override cast(value: Value, cleaning: Cleaning): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    if (text || this.blank) return text;
    return this.nullable ? null : this.getInitialValue() || invalid(cleaning, "may not be a blank string");
  }
}

export class HTMLField extends StringField {
  constructor(options?: Data) {
    super(options, { required: true });
  }
}

export class FilePathField extends StringField {
  constructor(options?: Data) {
    super(options, { nullable: true, blank: false, initial: null });
  }
  protected override cast(value: Value, cleaning: Cleaning): string | null {
    const path = super.cast(value, cleaning);
    return !path || /\.\w+(\?.*)?$|^data:/.test(path)
      ? path
      : invalid(cleaning, "does not have a valid file extension");
  }
}

export class DocumentUUIDField extends StringField {
  constructor(options?: Data) {
    super(options, { required: true, nullable: true, blank: false, initial: null });
  }
  protected override cast(value: Value, cleaning: Cleaning): string | null {
    const uuid = super.cast(value?.uuid ?? value, cleaning);
    if (!uuid) return uuid;
    const type = /(?:^|\.)([A-Z]\w+)\.[A-Za-z0-9]{16}$/.exec(uuid)?.[1];
    return type && type === (this.type ?? type)
      ? uuid
      : invalid(cleaning, `${uuid} is not a valid ${this.type ?? "document"} UUID`);
  }
}

export class ObjectField extends DataField {
  constructor(options?: Data) {
    super(options, { required: true });
  }
  protected override empty(): Value {
    return {};
  }
  /** What is being loaded has just come out of JSON. */
  protected override cast(value: Value, { strict }: Cleaning): Value {
    if (!isPlain(value)) return value.toObject?.() ?? {};
    return strict ? throughJson(value) : value;
  }
  override initialize(...[value]: [Value, Data]): Value {
    return deepClone(value);
  }
}

export class ArrayField extends DataField {
  constructor(element: DataField, options?: Data) {
    super(options, { required: true, element });
    element.parent = this;
  }
  protected override empty(): Value {
    return [];
  }
  protected override cast(value: Value, cleaning: Cleaning): Value[] {
    // A form's "list.0.name" arrives as an object with numeric keys, and replaces the whole array.
    const isIndexed = isPlain(value) && Object.keys(value).every((key) => /^\d+$/.test(key));
    const list = isIndexed ? Object.assign([], value) : Array.isArray(value) || value instanceof Set ? value : [value];
    const cleaned = Array.from(list, (entry, i) =>
      this.element.clean(entry, { path: `${cleaning.path}.${i}`, strict: cleaning.strict }),
    );
    return cleaned.length < this.min || cleaned.length > this.max ? invalid(cleaning, "has the wrong length") : cleaned;
  }
  override initialize(value: Value, model: Data): Value {
    return value && value.map((entry: Value) => this.element.initialize(entry, model));
  }
}

export class SetField extends ArrayField {
  override initialize(value: Value, model: Data): Value {
    return value && new Set(super.initialize(value, model));
  }
}

export class SchemaField extends DataField {
  declare fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options?: Data) {
    super(options, { required: true, fields });
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }

  keys = () => Object.keys(this.fields);
  entries = () => Object.entries(this.fields);
  has = (name: string) => Object.hasOwn(this.fields, name);
  get = (name: string) => this.fields[name];

  getField(path: string | string[]): DataField | undefined {
    const names = typeof path === "string" ? path.split(".") : path;
    return names.reduce<DataField | undefined>((field, name) => field?.fields?.[name] ?? field?.element, this);
  }

  override getInitialValue(): Value {
    return this.initial === undefined && this.required ? {} : super.getInitialValue();
  }

  protected override cast(data: Value, cleaning: Cleaning): Data {
    if (!isPlain(data)) data = data.toObject?.() ?? invalid(cleaning, "must be an object");
    const { path, strict, current } = cleaning;
    let replaces = false;
    for (const key of Object.keys(data)) {
      if (this.has(key)) continue;
      if (key.startsWith("==") && this.has(key.slice(2))) {
        replaces = true;
        continue;
      }
      if (strict) invalid(cleaning, `"${key}" is not in the schema, and Foundry would drop it`);
      delete data[key];
    }
    for (const name in this.fields) {
      const key = replaces && `==${name}` in data ? `==${name}` : name;
      if (!current || data[key] !== undefined) {
        const inner = {
          path: `${path}.${name}`,
          strict,
          current: key === name && current?.[name],
          type: data.type ?? current?.type,
        };
        data[key] = this.fields[name]!.clean(data[key], inner);
      }
      if (data[key] === undefined) delete data[key];
    }
    return data;
  }

  override initialize(value: Value, model: Data): Value {
    if (!value) return value;
    const prepared: Data = {};
    for (const name in this.fields) prepared[name] = this.fields[name]!.initialize(value[name], model);
    return prepared;
  }
}
