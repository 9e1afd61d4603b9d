import { ability, added } from "../../characters/abilities.ts";
import { pick } from "../../engine/field.ts";
import { signed } from "../../engine/formula.ts";
import { total } from "../../engine/outcome.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { slotFigures } from "../../items/slots.ts";
import { ABILITIES } from "../../engine/snapshot.ts";
import { deathbringer } from "../deathbringer/set.ts";
import { armorOf, dieOf, guardOf, GUARDS, guardTerms, meleeAbility } from "./figures.ts";

const plusDie = (sides: number): string => (sides ? `+d${sides}` : "");

export const dangerAsDamage: RuleSet = {
  id: "dangerAsDamage",
  harmTest: "danger",
  fields: {
    character: [
      pick("guard", GUARDS),
      pick("guardAbility", ["usual", ...ABILITIES]),
      pick("dodgeAbility", ABILITIES, "dex", "guardAbility"),
    ],
  },
  idleFields: (gear, onMonster) =>
    gear.type === "armor" && gear.slot === "shield" ? ["defense"] : onMonster ? ["toHit"] : [],
  ignoresAttackBonus: true,
  protection: (actor) => ({ key: "soak", value: armorOf(actor) }),
  figures(actor) {
    const guard = guardOf(actor);
    const bonus = total(guardTerms(actor, false)) + added(actor, "tests");
    return [{ key: "guard", value: signed(bonus) + plusDie(guard ? dieOf(actor, guard) : 0) }, ...slotFigures(actor)];
  },
  moves: (actor) => [
    { action: "danger", ask: true },
    ...(slotFigures(actor)[0]?.alarm ? [{ action: "makeRoom" as const }] : []),
  ],
  describe(actor, weapon) {
    const score = ability(actor, weapon.range === "missile" ? "wis" : meleeAbility(actor));
    const bonus = (actor.monster ? 0 : weapon.toHit) + added(actor, "attack") + added(actor, "tests");
    // The roll is the damage.
    return { hit: signed(score + bonus) + plusDie(dieOf(actor, weapon)), damage: "" };
  },
  isDown: deathbringer.isDown,
  load: () => import("./combat.ts"),
};
