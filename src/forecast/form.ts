import type { Spell, Weapon } from "../rules/engine/snapshot.ts";
import type { Casting } from "../rules/magic/casting.ts";
import type { HeldTrait } from "../rules/traits/held.ts";
import type { Card, Targets } from "./cards.ts";

/** A weapon, and the card that a turn with it makes. */
export interface Step {
  item: Weapon;
  card: Card;
  /** For all but the last of several strikes. */
  early?: Card;
}

/** What has been worked out from a fighter's gear and conditions. All who come to have the same share it. */
export class Form {
  turn?: Step[] = undefined;
  /** By weapon and choices. */
  steps?: Map<string, Step | undefined> = undefined;
  /** What an attack stores of them as its target. */
  asTarget?: Targets = undefined;
  /** Whether they have a trait for that moment. */
  fightStart?: boolean = undefined;
  round?: boolean = undefined;
  usable?: HeldTrait[] = undefined;
  spells?: [Spell, Casting][] = undefined;

  constructor(
    readonly number: number,
    /** It is likely to be met again, so its cards are worth remembering. */
    readonly recurs = true,
  ) {}
}
