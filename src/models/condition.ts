import { CONDITION_FIELDS } from "../rules/items/fields.ts";
import { schemaOf, type SchemaOf } from "./items.ts";

const { TypeDataModel } = foundry.abstract;

export class ConditionModel extends TypeDataModel<SchemaOf<typeof CONDITION_FIELDS>, Item.Implementation> {
  static override defineSchema = () => schemaOf(CONDITION_FIELDS);
}
