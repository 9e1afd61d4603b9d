import type { ACTIONS as CHARACTER_ACTIONS } from "../characters/actions.ts";
import type { ACTIONS as COMBAT_ACTIONS } from "../combat/actions.ts";
import type { ACTIONS as GM_ACTIONS } from "../gm/actions.ts";
import type { ACTIONS as ITEM_ACTIONS } from "../items/actions.ts";
import type { ACTIONS as MAGIC_ACTIONS } from "../magic/actions.ts";
import type { ACTIONS as DANGER_ACTIONS } from "../sets/danger-as-damage/combat.ts";
import type { ACTIONS as KILLING_ACTIONS } from "../sets/killing-in-the-name/combat.ts";

type Shared = typeof COMBAT_ACTIONS &
  typeof MAGIC_ACTIONS &
  typeof CHARACTER_ACTIONS &
  typeof ITEM_ACTIONS &
  typeof GM_ACTIONS;

/** What a card stores to say which action made it. */
export type ActionId = keyof Shared | keyof typeof KILLING_ACTIONS | keyof typeof DANGER_ACTIONS;

/** What the cards of each shared action store. */
export type FactsByAction = { [Id in keyof Shared]: ReturnType<Shared[Id]["facts"]> };
