import { refuseNewerWorld } from "../../foundry/format.ts";
import { refuse, t } from "../../foundry/words.ts";
import type { ConditionModel } from "../../models/condition.ts";
import { disguise, isUnidentified, unmask } from "../../models/disguise.ts";
import { ownCondition } from "../../models/own-conditions.ts";
import { conditionSnapshot } from "../../models/snapshot.ts";
import { ruleOf } from "../../rules/conditions/condition-rules.ts";
import type { Trait } from "../../rules/traits/trait.ts";
import { storedTraits, type Owner } from "../traits/stored.ts";

const shown = ({ hidden: _hidden, ...trait }: Trait): Trait => trait;

function refuseAllButGM(): void {
  refuseNewerWorld();
  if (!game.user.isGM) refuse("gmOnly");
}

async function revealCondition(item: Item.Implementation): Promise<void> {
  const { worksAs, origin } = conditionSnapshot(item);
  const own = ownCondition(origin);
  const key = worksAs ?? (own ? "" : "affected");
  const looks = { name: own?.name ?? t(`condition.${key}.name`), img: own?.img ?? ruleOf({ key }).icon };
  // A GM's own condition may have a drawback that is hidden on its own account.
  const usual = (own && conditionSnapshot(own).traits) || [];
  const traits = storedTraits(item).map((trait, place) => (usual[place]?.hidden ? trait : shown(trait)));
  const description = (item.system as ConditionModel).description || (own?.system as ConditionModel)?.description;
  const system = { key, worksAs: "", unidentified: false, traits, description: description ?? "" };
  await item.update({ ...looks, system } as Item.UpdateData);
}

/** Makes an item unidentified, or makes it known. Its hidden drawbacks stay hidden. */
export async function setUnidentified(item: Item.Implementation, wanted: boolean): Promise<void> {
  refuseAllButGM();
  if (isUnidentified(item) === wanted) return;
  if (item.type === "condition") await revealCondition(item);
  else await item.update((wanted ? disguise : unmask)(item) as Item.UpdateData);
}

export async function revealTrait(owner: Owner, index: number): Promise<void> {
  refuseAllButGM();
  const traits = storedTraits(owner).map((trait, place) => (place === index ? shown(trait) : trait));
  await (owner as Item.Implementation).update({ system: { traits } } as Item.UpdateData);
}
