import { traitAction } from "../traits/action.ts";
import { abilityTest } from "../d20/ability-test.ts";
import { attack, reload } from "./attack.ts";
import { death, heartAttack } from "./death.ts";
import { endCombat } from "./end-combat.ts";
import { expire, wake } from "../conditions/expiry.ts";
import { ownFumble, pickUp, strayShot } from "../fumbles/cards.ts";
import { give } from "../items/give.ts";
import { bleed, injury, stabilise } from "./critical-injury.ts";
import { plainDamage } from "./plain-damage.ts";
import { mobAttack, routine } from "./routine-and-mob.ts";

/** The cards of a fight, by the id that each card stores. */
export const ACTIONS = {
  test: abilityTest,
  damage: plainDamage,
  trait: traitAction,
  attack,
  routine,
  mobAttack,
  reload,
  pickUp,
  fumble: ownFumble,
  strayShot,
  injury,
  bleed,
  stabilise,
  expire,
  wake,
  death,
  heartAttack,
  endCombat,
  give,
};
