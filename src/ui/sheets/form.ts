import { COUNTER_PATHS, receiptsOf } from "../../models/snapshot.ts";
import type { DeathbringerActor } from "../../documents/actor.ts";
import { say, t, warn } from "../../foundry/words.ts";
import type { Line } from "../../rules/engine/outcome.ts";
import {
  movesOf,
  readEntry,
  valueAfter,
  type Counted,
  type Entry,
  type Moves,
} from "../../rules/engine/typed-count.ts";
import { formulaFault, highest, parseFormula } from "../../rules/engine/formula.ts";
import type { Counter } from "../../rules/engine/snapshot.ts";
import { withSecretsKept } from "./secret-blocks.ts";

type Edited = Actor.Implementation | Item.Implementation;

/** Puts back what the field showed, and says why. */
function reject(input: HTMLInputElement, why: string | Line, values: object = {}): undefined {
  warn(typeof why === "string" ? t(`refuse.${why}`, { text: input.value, ...values }) : say(why));
  input.value = input.defaultValue;
}

const isCount = (input: HTMLInputElement) => input.inputMode === "numeric" || input.name === "system.hp.value";

const FORMULA_FIELDS = ["system.hpFormula", "system.sets.killingInTheName.damageDice"];

const isFormula = (input: HTMLInputElement) => "formula" in input.dataset || FORMULA_FIELDS.includes(input.name);

export const isNumber = (input: HTMLInputElement): boolean => isCount(input) || "signed" in input.dataset;

/** The count that a field shows, if cards can change it too. */
function countIn(document: Edited, { name, dataset }: HTMLInputElement) {
  const actor = (document instanceof Item ? document.actor : document) as DeathbringerActor | null;
  if (!actor || actor.pack) return undefined;
  const item = name === "system.quantity" ? document.id : dataset.quantity;
  const what = (Object.keys(COUNTER_PATHS) as Counter[]).find((one) => name === `system.${COUNTER_PATHS[one]}`);
  const counted: Counted | undefined = item ? { what: "quantity", item } : what && { what };
  return counted && { actor, counted };
}

/** What cards have done so far to the count in a field. */
export function movesIn(document: Edited, input: HTMLInputElement): Moves | undefined {
  const count = countIn(document, input);
  return count && movesOf(receiptsOf(count.actor as Actor.Implementation), count.counted);
}

const fieldOf = (document: Edited, name: string) =>
  document.system.schema.getField(name.replace("system.", "")) as { min?: number; max?: number; nullable?: boolean };

/** Foundry would store the nearest value that fits, in silence. */
function withinLimits(document: Edited, input: HTMLInputElement, value: number): number | undefined {
  const { min, max } = fieldOf(document, input.name) ?? {};
  const [least, most] = [Number(input.dataset.min || (min ?? NaN)), Number(input.dataset.max || (max ?? NaN))];
  if (value < least) return reject(input, "tooLow", { value, least });
  return value > most ? reject(input, "tooHigh", { value, most }) : value;
}

/** A number that no card changes needs no writer. */
async function storeNumber(document: Edited, input: HTMLInputElement, entry: Entry): Promise<void> {
  const holder = (document as Actor.Implementation).items?.get(input.dataset.quantity ?? "") ?? document;
  const name = input.name || "system.quantity";
  const now = (foundry.utils.getProperty(holder._source, name) as number | null) ?? Number(input.placeholder);
  const value = withinLimits(holder, input, valueAfter(entry, now));
  if (value !== undefined) await (holder as Actor.Implementation).update({ [name]: value });
}

/** Saves a number as people type it. `seen` is what cards had done to it when the typing began. */
export async function saveNumber(document: Edited, input: HTMLInputElement, seen?: Moves): Promise<unknown> {
  if (!input.value.trim() && input.name && !input.required && fieldOf(document, input.name)?.nullable !== false)
    return (document as Actor.Implementation).update({ [input.name]: null });
  const entry = readEntry(input.value, isCount(input));
  if (!entry || !(Number.isInteger(valueAfter(entry, 0)) || "fraction" in input.dataset))
    return reject(input, "wholeNumber");
  // No longer half-typed: a redraw would carry "-4" over, to be saved a second time.
  input.value = input.defaultValue = String(valueAfter(entry, Number(input.defaultValue || input.placeholder)));
  const count = countIn(document, input);
  return count ? count.actor.enter(count.counted, entry, seen) : storeNumber(document, input, entry);
}

function valueIn(input: HTMLInputElement, submitted: unknown): unknown {
  const text = input.value.trim();
  // "Climbing, locks; lore" is three entries.
  if (input.dataset.list !== undefined)
    return text
      .split(/[,;\n]/)
      .map((entry) => entry.trim())
      .filter(Boolean);
  if (input.dataset.many !== undefined)
    return [...input.closest("fieldset")!.querySelectorAll<HTMLInputElement>(":checked")].map((box) => box.value);
  if (input.required && !text) return void (input.value = input.defaultValue);
  if (!isFormula(input)) return submitted;
  const formula = parseFormula(text);
  return formula && highest(formula) >= 0 ? submitted : reject(input, formulaFault(text) ?? "notFormula");
}

/** Only the field that changed, so that a save never brings back another field's old value. */
export function changedField(document: Edited, event: Event | null, all: object): object {
  const input = event?.type === "change" ? (event.target as HTMLInputElement) : null;
  // Only picking a portrait submits the whole form.
  if (!input) return { img: (all as { img: string }).img };
  if (!input.name) return {};
  const submitted: unknown = foundry.utils.getProperty(all, input.name);
  if (input.name === "system.description")
    return { system: { description: withSecretsKept(document, String(submitted)) } };
  const value = input.matches("input") ? valueIn(input, submitted) : submitted;
  return value === undefined ? {} : foundry.utils.expandObject({ [input.name]: value });
}
