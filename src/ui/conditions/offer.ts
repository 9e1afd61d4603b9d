import { unattended } from "../../foundry/words.ts";
import { conditionSnapshot } from "../../models/snapshot.ts";
import { mayBeTimed } from "./lasting-view.ts";

export const askHowLong = (item: Item.Implementation, isOffer = false) =>
  unattended(async () => (await import("./how-long.ts")).showHowLong(item, isOffer));

/** Whoever gives a condition by hand is offered a say in how long it lasts. A card's is made switched off. */
export function offerHowLong(item: Item.Implementation, options: object, userId: string): void {
  if (userId !== game.userId || item.type !== "condition" || !item.actor || item.pack) return;
  if ((item.system as { pending?: boolean }).pending || (options as { quietly?: boolean }).quietly) return;
  if (mayBeTimed(conditionSnapshot(item))) void askHowLong(item, true);
}
