import { ruleOf } from "../rules/conditions/condition-rules.ts";
import type { ConditionModel } from "../models/condition.ts";
import { lightTokens } from "./light-tokens.ts";

function isLight({ type, system }: Item.Implementation): boolean {
  return type === "condition" && ((system as ConditionModel).light ?? ruleOf(system as ConditionModel).light) != null;
}

const relight = (actor: Actor.Implementation) => void lightTokens(actor);

/** Keeps tokens in step with the lights that their actors carry, however those come and go. */
export function watchLights(): void {
  const onItem = (item: Item.Implementation) => void (item.actor && isLight(item) && relight(item.actor));
  Hooks.on("createItem", onItem);
  Hooks.on("updateItem", onItem);
  Hooks.on("deleteItem", onItem);
  // A card switches its items on through an update of their actor.
  Hooks.on("updateActor", (actor, changed) => void ("items" in changed && actor.items.some(isLight) && relight(actor)));
  Hooks.on("createToken", (token) => {
    const { actor } = token;
    if (actor && (actor.items.some(isLight) || token.getFlag("deathbringer", "light"))) relight(actor);
  });
}
