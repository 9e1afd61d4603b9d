import { attempt } from "../../foundry/words.ts";
import { askHowLong } from "../conditions/offer.ts";
import type { Owner } from "./stored.ts";

/** A button in an item's row is for that item's traits. */
function onOwner(name: "editTrait" | "removeTrait") {
  return function (this: { document: Owner }, { detail }: MouseEvent, button: HTMLElement): void {
    if (detail > 1) return;
    const id = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    const owner = id ? (this.document as Actor.Implementation).items.get(id) : this.document;
    const { index } = button.dataset;
    if (owner) void attempt(async () => (await import("./editor.ts"))[name](owner, index ? Number(index) : undefined));
  };
}

function howLong(this: { document: Actor.Implementation }, { detail }: MouseEvent, button: HTMLElement): void {
  const item = this.document.items.get(button.closest<HTMLElement>("[data-item-id]")!.dataset.itemId!);
  if (item && detail <= 1) void askHowLong(item);
}

/** For the `actions` of any sheet that lists traits or conditions. */
export const TRAIT_ACTIONS = { editTrait: onOwner("editTrait"), removeTrait: onOwner("removeTrait"), howLong };
