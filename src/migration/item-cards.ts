import { formatFormula } from "../rules/engine/formula.ts";
import { total } from "../rules/engine/outcome.ts";
import { ABILITIES } from "../rules/engine/snapshot.ts";
import type { Trait } from "../rules/traits/trait.ts";
import { everyObject, fromNaturalRolls, fromUse } from "./items.ts";
import type { Source } from "./steps.ts";

const held = (traits: Trait[], source: string) => traits.map((trait, place) => ({ ...trait, source, place }));

/** A card plays what it played when it was rolled, on dice of the same names, and gains no new powers. */
export function giveUseCardTraits({ action, facts }: Source): boolean {
  const old = action === "use" && facts?.[0]?.value;
  if (!old?.effect || !old.user) return false;
  const { name, magicUser, spent, addictive } = old;
  // Of its user's saves, the card knew only the one against addiction.
  const { terms, ...user } = old.user;
  const saves = ABILITIES.map((which) => (which === "wis" ? total(terms) : 0));
  facts[0].value = {
    bearer: { ...user, saves, level: 0 },
    traits: held(fromUse({ ...old, amount: formatFormula(old.amount) }).traits, spent ?? ""),
    title: { key: "line.text", values: { text: name } },
    item: name,
    magicUser,
    ...(spent && { spent }),
    ...(addictive && { addictive }),
  };
  return true;
}

function giveStrikerTraits(striker: Source): boolean {
  const { id, name, lucky, weapon } = striker;
  if (!weapon?.onCritical && !weapon?.onFumble) return false;
  striker.whenStriking = held(fromNaturalRolls(weapon), weapon.id);
  striker.self = { id, name, lucky, saves: ABILITIES.map(() => 0), level: 0 };
  delete weapon.onCritical;
  delete weapon.onFumble;
  return true;
}

/** An attack, a routine and a mob each keep their strikers in a different place. */
export const giveStrikersTraits = ({ facts, targets }: Source): boolean =>
  everyObject([facts, targets], giveStrikerTraits);
