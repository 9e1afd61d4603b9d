import { attempt } from "../../foundry/words.ts";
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

/** For the `actions` of any sheet that lists traits. */
export const TRAIT_ACTIONS = { editTrait: onOwner("editTrait"), removeTrait: onOwner("removeTrait") };
