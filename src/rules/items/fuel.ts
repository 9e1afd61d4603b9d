import { usable } from "./gear.ts";
import type { Gear, Goods, Snapshot } from "../engine/snapshot.ts";

/** What using this uses up: a lamp's oil, or else the thing itself. */
export function fuelFor(actor: Snapshot, goods: Goods): Gear | undefined {
  const { effect, fuel } = goods.use;
  return effect === "light" && fuel ? actor.gear.find((gear) => gear.slug === fuel && usable(gear)) : goods;
}

export const spareLights = (actor: Snapshot): Gear[] =>
  actor.gear.filter(
    (gear) => gear.type === "gear" && gear.use.effect === "light" && usable(gear) && fuelFor(actor, gear),
  );
