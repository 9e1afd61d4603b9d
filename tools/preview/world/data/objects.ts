import type { Data, Value } from "../protocol.ts";

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Copies arrays and plain objects. Anything else, a Set included, is shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return !value.size;
  if (Array.isArray(value) || isPlain(value)) return !Object.keys(value).length;
  return value === undefined || value === null;
}

export function getProperty(object: Data, path: string): Value {
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? at[key] : undefined), object);
}

export const hasProperty = (object: Data, path: string): boolean => getProperty(object, path) !== undefined;

const isForbidden = (key: string) => key === "__proto__" || key === "constructor" || key === "prototype";

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some(isForbidden)) return false;
  const last = keys.pop()!;
  const target = keys.reduce((at, key) => (at[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(value: Value): Value {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const key of Object.keys(value))
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else if (!isForbidden(key)) expanded[key] = expandObject(value[key]);
  return expanded;
}

export function flattenObject(object: Data, prefix = ""): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (isPlain(value) && !isEmpty(value)) Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  }
  return flat;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries<Value>(expandObject(other))) {
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (recursive && isPlain(value) && isPlain(target[key]))
      mergeObject(target[key], value, { ...options, insertKeys: insertValues, inplace: true });
    else if (Object.hasOwn(target, key) ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export function equals(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlain(a) && isPlain(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals((a as Data)[key], (b as Data)[key]));
}

/** What `other` would change. "-=key" deletes a key and "==key" replaces its value whole. */
export function diffObject(original: Data, other: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const old = original[key.replace(/^[-=]=/, "")];
    if (key.startsWith("-=")) {
      if (old !== undefined) diff[key] = null;
    } else if (!key.startsWith("==") && isPlain(value) && isPlain(old)) {
      const inner = diffObject(old, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(old, value)) diff[key] = value;
  }
  return diff;
}

export function applyDiff(target: Data, diff: Data): Data {
  for (const [key, value] of Object.entries(diff)) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    // Foundry may refill a stored array in place, so whoever holds it across an update sees it change.
    else if (Array.isArray(value) && Array.isArray(target[key])) target[key].splice(0, Infinity, ...deepClone(value));
    else if (!isPlain(value)) target[key] = deepClone(value);
    else target[key] = applyDiff(Object.hasOwn(target, key) && isPlain(target[key]) ? target[key] : {}, value);
  }
  return target;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
export const randomID = (length = 16, random = Math.random): string =>
  Array.from({ length }, () => ID_LETTERS[Math.floor(random() * ID_LETTERS.length)]).join("");
