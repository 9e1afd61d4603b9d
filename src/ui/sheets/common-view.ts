import { ICON_ID } from "../../documents/condition-items.ts";
import { changesOf } from "../../foundry/versions.ts";
import { isMystery } from "../../models/disguise.ts";
import { changeWords } from "../effects/choices.ts";
import { descriptionOf } from "./secret-blocks.ts";

type Owner = Actor.Implementation | Item.Implementation;

/** Inputs are filled from what is stored, or an effect's bonus would be saved as the base value. */
export async function commonView(document: Owner, effects: Iterable<ActiveEffect.Implementation>) {
  const stored = { ...document.system._source, description: descriptionOf(document) };
  const { TextEditor } = foundry.applications.ux;
  return {
    name: document._source.name,
    img: document._source.img,
    uuid: document.uuid,
    isGM: game.user.isGM,
    stored,
    description: await TextEditor.implementation.enrichHTML(stored.description, {
      secrets: document.isOwner,
      relativeTo: document,
      rollData: document.getRollData(),
    }),
    effects: [...effects]
      .filter(({ id, statuses }) => !statuses.has("dead") && id !== ICON_ID)
      .filter(({ parent }) => parent === document || parent?.type !== "condition")
      .filter(({ parent }) => !(parent instanceof Item && isMystery(parent as Item.Implementation)))
      .map((effect) => ({
        uuid: effect.uuid,
        name: effect.name,
        does: changesOf(effect)
          .map(changeWords)
          .filter((words) => words && words !== effect.name),
        img: effect.img ?? document.img,
        on: !effect.disabled,
        idle: !effect.disabled && effect.isSuppressed && effect.parent?.documentName === "Item",
        own: effect.parent === document,
      })),
  };
}
