import { isMystery, isUnidentified, truthOf } from "../../models/disguise.ts";
import { conditionSnapshot, isGear, itemSnapshot, snapshot } from "../../models/snapshot.ts";
import { activeRuleSet } from "../../foundry/settings.ts";
import { t } from "../../foundry/words.ts";
import { has } from "../../rules/characters/abilities.ts";
import { conditionKeys } from "../../rules/conditions/condition-rules.ts";
import { parseFormula } from "../../rules/engine/formula.ts";
import type { Gear } from "../../rules/engine/snapshot.ts";
import { stableId } from "../../rules/engine/stable-id.ts";
import { chargesFor } from "../../rules/items/charges.ts";
import type { ItemField, ItemFields, Shown } from "../../rules/items/field-kinds.ts";
import { ITEM_FIELDS, type ItemType } from "../../rules/items/fields.ts";
import { fieldView, figureViews } from "../field-view.ts";
import { stockButton } from "../stock/stocked.ts";
import { traitsView } from "../traits/list-view.ts";
import { mayRead } from "../traits/may-read.ts";
import { storedTraits } from "../traits/stored.ts";
import { commonView } from "./common-view.ts";
import { kindsOfGoods } from "./kinds-of-goods.ts";

interface Placed {
  field: ItemField;
  name: string;
  /** Under `system`. */
  path: string;
  place: Shown["place"];
}

/** Every field, with those of a group in the group's stead. */
const flattened = (fields: ItemFields, prefix = "", usual: Shown["place"] = "figures"): Placed[] =>
  Object.entries(fields).flatMap(([name, field]) => {
    const [path, place] = [prefix + name, usual === "nowhere" ? usual : (field.place ?? usual)];
    return "fields" in field ? flattened(field.fields, `${path}.`, place) : [{ field, name, path, place }];
  });

function conditionPicker(name: string, label: string | undefined, path: string, value: unknown) {
  const view = fieldView({ kind: "choice", name, label, initial: "", options: ["", ...conditionKeys()] }, path, value);
  for (const one of view.options || []) one.label = t(one.option ? `condition.${one.option}.name` : "effect.none");
  return view;
}

/** The rare fields that this item's other fields, or its bearer, call for. */
function calledFor(item: Item.Implementation, stored: Record<string, unknown>): Record<string, unknown> {
  const bearer = item.actor && snapshot(item.actor);
  const traits = storedTraits(item).filter(mayRead);
  return {
    strikes: bearer?.monster,
    ammunition: stored.range === "missile" && !bearer?.monster,
    reloads: stored.range === "missile",
    unloaded: stored.reloads,
    chosen: bearer && has(bearer, "skills"),
    charges: traits.some(chargesFor),
    reusable: traits.some(({ when }) => when === "used"),
  };
}

/** That our Sword counts as a sword goes without saying. */
function isSet(item: Item.Implementation, { field, path }: Placed): boolean {
  const value: unknown = foundry.utils.getProperty(item.system._source, path);
  const original =
    path === "slug" && game.packs.get("deathbringer.equipment")?.index.get(stableId(`equipment.${value}`));
  return String(value) !== String(field.initial) && !(original && original.name === item.name);
}

/** The description, traits and rule sets' fields have parts of the sheet to themselves, and get no input here. */
async function inputFor(item: Item.Implementation, { field, name, path }: Placed) {
  const value: unknown = foundry.utils.getProperty(item.system._source, path) ?? null;
  if ((field.only === "forGM" && !game.user.isGM) || (field.only === "whenSet" && !value)) return [];
  const input = `system.${path}`;
  switch (field.kind) {
    case "number":
      return fieldView({ ...field, ...field.typed, name }, input, value);
    case "boolean":
      return fieldView({ ...field, name }, input, value);
    case "text":
    case "formula":
      return { ...fieldView({ ...field, kind: "text", name }, input, value), isFormula: field.kind === "formula" };
    case "choice":
    case "choices":
      return fieldView({ words: name, ...field, name }, input, value);
    case "condition":
      return conditionPicker(name, field.label, input, value);
    case "goods":
      return {
        ...fieldView({ kind: "choice", name, initial: "", options: [] }, input),
        options: await kindsOfGoods(item, name === "slug" ? item.type : "gear", String(value)),
      };
    default:
      return [];
  }
}

/** For the GM, what an unidentified item really is, or the button that makes it one. */
async function disguiseView(item: Item.Implementation) {
  if (!game.user.isGM) return undefined;
  if (!isUnidentified(item)) return isGear(item) && { on: false };
  if (!isGear(item)) return { on: true, name: t(`condition.${conditionSnapshot(item).worksAs ?? "affected"}.name`) };
  const { name, description } = truthOf(item);
  const { TextEditor } = foundry.applications.ux;
  return { on: true, name, description: await TextEditor.implementation.enrichHTML(description, { secrets: true }) };
}

/** `shown` keeps the rare fields that have been in view, so that none vanishes as it is cleared. */
export async function itemView(item: Item.Implementation, shown: Set<string>, more: boolean) {
  const common = await commonView(item, item.effects);
  const typeLabel = game.i18n.localize(`TYPES.Item.${item.type}`);
  if (isMystery(item)) return { ...common, typeLabel, mystery: true };
  const rules = activeRuleSet();
  const { damage = "" } = common.stored as { damage?: string };
  const idle = (isGear(item) && rules.idleFields?.(itemSnapshot(item) as Gear, item.actor?.type === "monster")) || [];
  const fields = flattened(ITEM_FIELDS[item.type as ItemType]).filter(({ path }) => !idle.includes(path));
  const wanted = calledFor(item, common.stored);
  // Charges that only a hidden drawback counts would give it away.
  const untold = !wanted.charges && storedTraits(item).some(chargesFor) && "charges";
  for (const one of fields)
    if (!one.field.rare || wanted[one.path] || (isSet(item, one) && one.path !== untold)) shown.add(one.path);
  const under = async (heading: Shown["place"]) => {
    const placed = fields.filter(({ place, path }) => place === heading && (more || shown.has(path)));
    return (await Promise.all(placed.map((one) => inputFor(item, one)))).flat();
  };
  const figures = rules.fields[item.type as "weapon"]?.filter(({ name }) => !idle.includes(name));
  return {
    ...common,
    ...traitsView(item),
    typeLabel,
    stock: stockButton(item),
    disguise: await disguiseView(item),
    badFormula: !parseFormula(damage) && t("refuse.formula", { item: item.name, formula: damage }),
    hasMore: fields.some(({ path }) => !shown.has(path)),
    groups: [
      { label: t("sheet.figures"), fields: await under("figures") },
      { label: t(`ruleSet.${rules.id}`), fields: figureViews(figures, rules.id, common.stored) },
      { label: t("sheet.carrying"), fields: await under("carrying") },
    ].filter(({ fields }) => fields.length),
  };
}
