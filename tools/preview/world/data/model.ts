import type { Data, Value } from "../protocol.ts";
import { isV14 } from "../session.ts";
import { diffSource, updateSource } from "../store.ts";
import { strictStatics, unknown } from "../strict.ts";
import { ObjectField, SchemaField, type Cleaning, type DataField } from "./fields.ts";
import { deepClone, expandObject, isPlain } from "./objects.ts";

/** v14's `_del`. */
export const DELETION = Object.freeze(new (class ForcedDeletion {})());

/** Expands and copies an update. Both versions' deletions become "-=key". */
export function readChanges(changes: Data, { recursive = true }: Data = {}): Data {
  const convert = (data: Data): Data =>
    Object.fromEntries(
      Object.entries(data).map(([key, value]) => {
        if (isV14() && /^[-=]=/.test(key)) unknown(`The key "${key}"`);
        return value === DELETION ? [`-=${key}`, null] : [key, isPlain(value) ? convert(value) : value];
      }),
    );
  const entries = Object.entries(convert(expandObject(changes)));
  return Object.fromEntries(
    entries.map(([key, value]) => [recursive || typeof value !== "object" ? key : `==${key}`, value]),
  );
}

/** A list of records is long to copy, and its copy is seldom read. An update replaces records, and never alters one. */
function initializeWhenRead(model: DataModel, field: DataField, records: Data[]): void {
  const define = (how: PropertyDescriptor) =>
    Object.defineProperty(model, field.name, { configurable: true, enumerable: true, ...how });
  const set = (value: Value) => define({ value, writable: true })[field.name];
  define({ get: () => set(field.initialize(records, model)), set });
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  [member: string]: Value;
  declare _source: Data;
  declare parent: Value;

  /** With `adopt`, the data is already clean and becomes the source itself. */
  constructor(data: Data = {}, context: Data = {}) {
    const source = context.adopt ? data : new.target._cleanSource(expandObject(data._source ?? data), { strict: true });
    Object.defineProperty(this, "_source", { value: source, writable: true });
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }
  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this)!;
  }
  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Migrates and cleans in place. Partial updates pass through `migrateData` too (foundryvtt issue 14482). */
  static _cleanSource(source: Data, cleaning: Omit<Cleaning, "path"> & { path?: string }): Data {
    if (!this.migrateData(source) && isV14()) throw new Error(`${this.name}.migrateData must return the data.`);
    return this.schema.clean(source, { path: this.name, ...cleaning });
  }

  protected _configure(context: Data): void;
  protected _configure(): void {}

  _initialize(): void {
    const { fields } = this.schema;
    for (const name in fields) {
      const field = fields[name]!;
      const stored = this._source[name];
      if (field.element instanceof ObjectField && stored?.length) initializeWhenRead(this, field, [...stored]);
      else {
        const value = field.initialize(stored, this);
        if (typeof value === "function") Object.defineProperty(this, name, { get: value, configurable: true });
        else this[name] = value;
      }
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Returns the difference made. */
  updateSource(changes: Data = {}, options: Data = {}): Data {
    const diff = this._diff(readChanges(changes, options));
    if (options.dryRun) return diff;
    updateSource(this.documentName, this._source, diff);
    this.reset();
    return diff;
  }

  _diff(changes: Data, { diff = true }: Data = {}): Data {
    const cleaned = (this.constructor as typeof DataModel)._cleanSource(changes, {
      strict: true,
      current: this._source,
    });
    return diff ? diffSource(this.documentName, this._source, cleaned) : cleaned;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const plain = (value: Value, stored: Value): Value => {
      if (value instanceof DataModel)
        return value.documentName && typeof stored === "string" ? stored : value.toObject(false);
      if (value instanceof Map || value instanceof Set || Array.isArray(value))
        return [...value.values()].map((entry, i) => plain(entry, stored?.[i]));
      return isPlain(value)
        ? Object.fromEntries(Object.keys(stored ?? value).map((key) => [key, plain(value[key], stored?.[key])]))
        : value;
    };
    return Object.fromEntries(this.schema.keys().map((name) => [name, plain(this[name], this._source[name])]));
  }
  toJSON(): Data {
    return this.toObject();
  }
}
strictStatics(DataModel);

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    const schema = super.schema;
    schema.name = "system";
    return schema;
  }
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(): Promise<boolean | void> {}
  async _preUpdate(): Promise<boolean | void> {}
  async _preDelete(): Promise<boolean | void> {}
  _onCreate(): void {}
  _onUpdate(): void {}
  _onDelete(): void {}
}
