import { isGear, itemSnapshot } from "../../models/snapshot.ts";
import { activeRuleSet } from "../../foundry/settings.ts";
import { t } from "../../foundry/words.ts";
import { conditionKeys } from "../../rules/conditions/condition-rules.ts";
import { number, pick, tick, type Field } from "../../rules/engine/field.ts";
import { parseFormula } from "../../rules/engine/formula.ts";
import { EFFECTS } from "../../rules/magic/casting.ts";
import { COINS } from "../../rules/items/purse.ts";
import { ABILITIES, ARMOR_WEIGHTS, type Gear } from "../../rules/engine/snapshot.ts";
import { fieldView, figureViews } from "../field-view.ts";
import { commonView } from "./common-view.ts";

const words = (name: string): Field => ({ name, kind: "text", initial: "" });
const save = (...others: string[]) => pick("save", [...others, ...ABILITIES], undefined, "saveKind");
const condition = (name: string): Field => ({ name, kind: "choice", initial: "", options: ["", ...conditionKeys()] });

/** A field, or a field and its path under `system` where that is not its name. */
type Placed = Field | [Field, string];

const inside = (parent: string, ...fields: Field[]): Placed[] =>
  fields.map((field) => [field, `${parent}.${field.name}`]);

const SPELL = (): Placed[] => [
  number("tn", 10, 1),
  number("cost", null, 0),
  pick("effect", EFFECTS),
  number("dice", null, 1, 100),
  save("auto", "none"),
  number("saveTn", 15, 1),
  number("immuneFrom", null, 0),
  condition("condition"),
  number("seconds", null, 0),
  tick("ritual"),
  tick("copied"),
  ...(game.user.isGM ? [tick("approved")] : []),
];

const OWN_FIELDS: Record<string, () => Placed[]> = {
  weapon: () => [
    words("damage"),
    number("toHit", 0),
    pick("range", ["melee", "thrown", "missile"]),
    number("strikes", 1, 1, 100),
    words("ammunition"),
    words("onCritical"),
    words("onFumble"),
    ...["reloads", "unloaded", "edged", "unarmed", "chosen"].map((name) => tick(name)),
  ],
  armor: () =>
    [
      pick("slot", ["body", "helm", "shield"]),
      pick("weight", ARMOR_WEIGHTS),
      number("defense", 1),
      number("magic", 0),
    ].map((field): Placed => (field.name === "magic" ? [{ ...field, name: "magicBonus" }, "magic"] : field)),
  gear: () => [
    ...inside(
      "use",
      pick("effect", ["none", "consume", "healing", "damage", "condition", "light"]),
      words("amount"),
      condition("condition"),
    ),
    ...inside(
      "use",
      number("seconds", null, 0),
      save("none"),
      number("saveTn", 10, 1),
      words("fuel"),
      number("radius", 30, 1),
      tick("addictive"),
    ),
    [number("componentTn", 0, 0), "component.tn"],
    [number("componentCost", 0, 0), "component.cost"],
    tick("chosen"),
    tick("service"),
  ],
  power: SPELL,
  miracle: SPELL,
  condition: () => [
    [condition("conditionKey"), "key"],
    ...["tests", "attack", "defense", "damage"].map((what): Placed => [
      number(`${what}Modifier`, null),
      `modifiers.${what}`,
    ]),
  ],
};

const CARRIED: Placed[] = [
  number("quantity", 1, 0),
  [words("price"), "price.amount"] as Placed,
  ...inside("price", number("times", 1, 1), pick("coin", COINS), words("per")),
  words("slug"),
  ...["equipped", "small", "broken", "dropped"].map((name) => tick(name)),
];

export async function itemView(item: Item.Implementation) {
  const common = await commonView(item, item.effects);
  const view = (placed: Placed) => {
    const [field, path] = Array.isArray(placed) ? placed : [placed, placed.name];
    const drawn = fieldView(field, `system.${path}`, foundry.utils.getProperty(common.stored, path) ?? null);
    if (drawn.options && "options" in field && !field.words)
      for (const one of drawn.options) one.label = t(one.option ? `condition.${one.option}.name` : "effect.none");
    return drawn;
  };
  const rules = activeRuleSet();
  const { damage = "", wear } = common.stored as { damage?: string; wear?: number };
  const idle = (isGear(item) && rules.idleFields?.(itemSnapshot(item) as Gear, item.actor?.type === "monster")) || [];
  const matters = (placed: Placed) => Array.isArray(placed) || !idle.includes(placed.name);
  const carried = wear ? [...CARRIED, number("wear", 0, 0)] : CARRIED;
  return {
    ...common,
    typeLabel: game.i18n.localize(`TYPES.Item.${item.type}`),
    badFormula: !parseFormula(damage) && t("refuse.formula", { item: item.name, formula: damage }),
    groups: [
      { label: t("sheet.figures"), fields: OWN_FIELDS[item.type]!().filter(matters).map(view) },
      {
        label: t(`ruleSet.${rules.id}`),
        fields: figureViews(rules.fields[item.type as "weapon"]?.filter(matters), rules.id, common.stored),
      },
      { label: t("sheet.carrying"), fields: isGear(item) ? carried.map(view) : [] },
    ].filter(({ fields }) => fields.length),
  };
}
