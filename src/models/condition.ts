import { text, wholeOrBlank } from "./fields.ts";
import { itemSchema } from "./items.ts";

const conditionSchema = () => ({
  ...itemSchema(),
  key: text(),
  detail: text(),
  endsWith: text(),
  useOf: text(),
  until: wholeOrBlank(),
  light: wholeOrBlank(null, 0),
  modifiers: new foundry.data.fields.ObjectField(),
});

export class ConditionModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof conditionSchema>,
  Item.Implementation
> {
  static override defineSchema = conditionSchema;
}
