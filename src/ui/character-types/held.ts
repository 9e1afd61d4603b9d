import { isCharacterType, typeItemOf, typeName, type CharacterTypeModel } from "../../models/character-type.ts";
import { confirmed } from "../../foundry/confirm.ts";
import { refuseNewerWorld } from "../../foundry/format.ts";
import { refuse, t } from "../../foundry/words.ts";
import { isBookType, type BookType } from "../../rules/characters/book-types.ts";
import { stableId } from "../../rules/engine/stable-id.ts";
import type { Command } from "../commands.ts";
import { formDialog } from "../dialogs/form-dialog.ts";
import { stocked } from "../stock/stocked.ts";
import { render } from "../window.ts";

const BOOK = "deathbringer.types";

const figuresOf = (type: Item.Implementation) => type.system as CharacterTypeModel;

/** Which of the book's types this is. A GM's copy of one is none of them. */
export function bookTypeOf(type: Item.Implementation): BookType | undefined {
  const { slug } = figuresOf(type);
  return originalOf(type).startsWith(`Compendium.${BOOK}.`) && isBookType(slug) ? slug : undefined;
}

const originalOf = (type: Item.Implementation): string => (type.actor ? figuresOf(type).original : type.uuid);

/** The UUID of the type that a character was given. */
export function givenType(actor: Actor.Implementation): string {
  const held = typeItemOf(actor);
  const { type } = actor.system as { type: string };
  return held ? originalOf(held) : `Compendium.${BOOK}.Item.${stableId(`types.${type}`)}`;
}

/** The book's own are named in the user's language. */
export const nameOf = (type: Item.Implementation): string =>
  type.pack === BOOK && bookTypeOf(type) ? t(`type.${bookTypeOf(type)}`) : type.name;

/** A character holds a copy, so that no later edit or deletion of the type changes them unasked. */
export const typeCopy = (type: Item.Implementation) => ({
  name: nameOf(type),
  type: "characterType" as const,
  img: type.img,
  system: { ...type.toObject().system, original: originalOf(type) },
});

/** Changes what their type gives in play, and never their scores, HP or belongings. */
async function setType(actor: Actor.Implementation, type: Item.Implementation): Promise<void> {
  refuseNewerWorld();
  const held = typeItemOf(actor);
  if (held) await held.update(typeCopy(type) as never);
  else await actor.createEmbeddedDocuments("Item", [typeCopy(type) as Item.CreateData]);
  await actor.update({ system: { type: bookTypeOf(type) ?? "none" } });
  const spare = actor.items.filter((item) => isCharacterType(item) && item !== typeItemOf(actor)).map(({ id }) => id!);
  if (spare.length) await actor.deleteEmbeddedDocuments("Item", spare);
}

function refuseOthers(actor?: Actor.Implementation | null): asserts actor is Actor.Implementation {
  if (actor?.type !== "character") refuse("typeOnMonster");
  if (!actor.isOwner) refuse("notOwner");
}

/** A character has one type, so a dropped one takes the place of the last. */
export async function receiveType(actor: Actor.Implementation, type: Item.Implementation): Promise<void> {
  refuseOthers(actor);
  const question = t("characterType.replace", { name: actor.name, old: typeName(actor), type: nameOf(type) });
  if (await confirmed(t("characterType.change"), question)) await setType(actor, type);
}

export const changeType: Command = async ({ actor }) => {
  refuseOthers(actor);
  const types = await stocked(["characterType"]);
  if (!types.length) refuse("noTypes");
  const options = Object.fromEntries(types.map((type) => [type.uuid, nameOf(type)]));
  const uuid = await formDialog({
    title: t("characterType.change"),
    label: t("characterType.change"),
    content: await render("character-type/change", { options, now: givenType(actor) }),
    read: (form) => form.querySelector("select")!.value,
  });
  const picked = types.find((type) => type.uuid === uuid);
  if (picked) await setType(actor, picked);
};

/** Opens a character's own copy of their type, or else the book's. */
export const openType: Command = async ({ actor }) => {
  const type =
    typeItemOf(actor!) ?? ((await fromUuid(givenType(actor!) as `Item.${string}`)) as Item.Implementation | null);
  return type ? type.sheet?.render(true) : changeType({ actor });
};

/** The characters who were given this type before it was last edited. */
export function behind(type: Item.Implementation): Actor.Implementation[] {
  const gist = (one: Item.Implementation) => JSON.stringify(typeCopy(one));
  return game.actors.filter((actor) => {
    const held = typeItemOf(actor);
    return Boolean(held) && originalOf(held!) === type.uuid && gist(held!) !== gist(type);
  });
}

export async function updateCharacters(type: Item.Implementation): Promise<void> {
  const actors = behind(type);
  const names = new Intl.ListFormat(game.i18n.lang).format(actors.map(({ name }) => name));
  if (!actors.length || !(await confirmed(nameOf(type), t("characterType.updateAsk", { names })))) return;
  for (const actor of actors) await setType(actor, type);
  type.render();
}

/** Makes a type of the GM's own from this one. */
export async function copyType(type: Item.Implementation): Promise<void> {
  refuseNewerWorld();
  const name = t("characterType.copyName", { name: nameOf(type) });
  const system = { ...type.toObject().system, original: "" };
  const made = await Item.implementation.create({ ...typeCopy(type), name, system } as Item.CreateData);
  await made?.sheet?.render(true);
}
