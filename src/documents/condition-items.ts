import { alwaysShowIcon } from "../foundry/versions.ts";
import { refuse, t } from "../foundry/words.ts";
import type { ConditionModel } from "../models/condition.ts";
import { isOrigin, originOf, ownCondition, ownConditions } from "../models/own-conditions.ts";
import { ruleOf } from "../rules/conditions/condition-rules.ts";

/** A condition's token icon is an effect that it passes to its bearer. */
export const ICON_ID = "deathbringerIcon";

/** The item to put on an actor for the key of one of ours, or the origin of a GM's own. */
export function conditionData(key: string): Item.CreateData {
  if (!isOrigin(key))
    return { name: t(`condition.${key}.name`), type: "condition", img: ruleOf({ key }).icon, system: { key } };
  const source = ownCondition(key) ?? refuse("noItem");
  const data = game.items.fromCompendium(source, { clearFolder: true });
  return foundry.utils.mergeObject(data, { "system.origin": key }) as Item.CreateData;
}

function looksOf({ name, img, system }: Item.Implementation) {
  const { key, origin, unidentified } = system as ConditionModel;
  return { name, img, statuses: [key || "condition", ...(origin && !unidentified ? [origin] : [])] };
}

/** A GM's own condition may come by a card, which leaves out its description, or by a drop, which leaves out its origin. */
function linkToOrigin(item: Item.Implementation, byCard: boolean): void {
  const { origin, unidentified, description } = item.system as ConditionModel;
  if (byCard) {
    const source = ownCondition(origin)?.system as ConditionModel | undefined;
    if (source && !unidentified && !description) item.updateSource({ system: { description: source.description } });
    return;
  }
  const source = [ownCondition(origin), ...ownConditions()].find((one) => one?.name === item.name);
  if (source) item.updateSource({ system: { origin: originOf(source) } } as never);
}

/** For a condition that is about to be created. A spent use is no sight to see. */
export function prepareCondition(item: Item.Implementation, byCard: boolean): void {
  if (item.actor) linkToOrigin(item, byCard);
  if ((item.system as ConditionModel).key === "spent") return;
  const icon = { _id: ICON_ID, transfer: true, ...looksOf(item), ...alwaysShowIcon() };
  const others = item.toObject().effects.filter(({ _id }) => _id !== ICON_ID);
  item.updateSource({ effects: [...others, icon] } as never);
}

export async function redrawIcon(item: Item.Implementation): Promise<void> {
  await item.effects.get(ICON_ID)?.update(looksOf(item));
}
