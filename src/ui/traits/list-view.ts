import { say, t } from "../../foundry/words.ts";
import { faultIn } from "../../rules/traits/check.ts";
import { describeTrait } from "./describe.ts";
import { holderOf, mayReadOn, storedTraits, type Owner } from "./stored.ts";

/** The traits that this user may read of, for `traits/list.hbs` and `traits/beside.hbs`. */
export function traitsView(owner: Owner) {
  const holder = holderOf(owner);
  const traits = storedTraits(owner).flatMap((trait, index) => {
    if (!mayReadOn(owner, trait)) return [];
    const fault = faultIn(trait, holder);
    const name = typeof trait.name === "string" ? trait.name : "";
    return {
      index,
      name,
      label: name || t("traitEditor.unnamed"),
      hidden: Boolean(trait.hidden),
      sentence: fault ? t("traitEditor.unplayable", { fault: say(fault) }) : describeTrait(trait, holder),
      faulty: Boolean(fault),
    };
  });
  return { traits };
}
