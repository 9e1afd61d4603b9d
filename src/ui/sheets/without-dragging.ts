import type { GearModel } from "../../models/items.ts";
import { heldItems, isGear, publicName, snapshot } from "../../models/snapshot.ts";
import { currentTargets } from "../../cards/targets.ts";
import { refuse, t } from "../../foundry/words.ts";
import { ABILITIES } from "../../rules/engine/snapshot.ts";
import { actionOf, give } from "../act.ts";
import { ABILITY_DRAG, dropOnHotbar, TRAIT_DRAG } from "../drops.ts";
import { formDialog } from "../dialogs/form-dialog.ts";
import { usedTraits } from "../traits/used.ts";
import { render } from "../window.ts";
import { receiveItem } from "./receive-item.ts";

type Option<T> = { name: string; thing: T };

const HOTBAR_SLOTS = 50;

const listed = <T extends { name: string }>(things: T[]): Option<T>[] =>
  things.map((thing) => ({ name: thing.name, thing })).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));

/** Asks for one thing from each list. The lists are keyed by the words that label them. */
async function pickFrom<T extends Record<string, unknown>>(
  purpose: string,
  lists: { [Key in keyof T]: Option<T[Key]>[] },
): Promise<T | null> {
  const all = Object.entries<Option<unknown>[]>(lists);
  if (all.some(([, options]) => !options.length)) refuse(`${purpose}Nothing`);
  const label = t(`sheet.${purpose}`);
  const content = await render("picks", {
    lists: all.map(([key, options]) => ({ label: t(`sheet.pick.${key}`), options })),
  });
  const read = (form: HTMLFormElement) => {
    const selects = form.querySelectorAll("select");
    return Object.fromEntries(all.map(([key, options], at) => [key, options[selects[at]!.selectedIndex]!.thing])) as T;
  };
  return formDialog({ title: label, label, content, read });
}

export async function addFree(actor: Actor.Implementation, event: MouseEvent): Promise<void> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible);
  const entries = packs.flatMap(({ index, title }) =>
    index.map(({ name, uuid }) => ({ name: t("sheet.pick.entry", { name, pack: title }), uuid })),
  );
  const picked = await pickFrom("addFree", {
    item: listed([...entries, ...game.items.filter(({ visible }) => visible)]),
  });
  if (!picked) return;
  const item =
    ((await fromUuid(picked.item.uuid as `Item.${string}`)) as Item.Implementation | null) ?? refuse("noItem");
  const copy = game.items.fromCompendium(item, { clearFolder: true }) as Item.CreateData;
  await receiveItem(actor, item, event, () => actor.createEmbeddedDocuments("Item", [copy]));
}

/** Whoever is targeted comes first, and is the only way to name a monster. */
export async function giveItem(actor: Actor.Implementation): Promise<void> {
  const known = game.actors.filter((one) => one.type !== "monster" && (one.visible || one.hasPlayerOwner));
  const others = [...new Set([...currentTargets(), ...known])].filter((one) => one !== actor);
  const picked = await pickFrom("giveItem", {
    item: listed(heldItems(actor).filter(isGear)),
    to: others.map((thing) => ({ name: publicName(thing), thing })),
  });
  if (picked) await give(picked.item, picked.to, { shiftKey: (picked.item.system as GearModel).quantity > 1 });
}

export async function toHotbar(actor: Actor.Implementation): Promise<void> {
  const items = listed(heldItems(actor).filter(actionOf)).map(({ name, thing: { uuid } }) => ({
    name,
    type: "Item",
    uuid,
  }));
  const abilities = (actor.type === "character" ? ABILITIES : []).map((ability) => ({
    type: ABILITY_DRAG,
    uuid: actor.uuid,
    ability,
    name: t(`ability.${ability}.name`),
  }));
  const traits = usedTraits(snapshot(actor)).map(({ name, key }) => ({
    name,
    type: TRAIT_DRAG,
    uuid: actor.uuid,
    trait: key,
  }));
  const picked = await pickFrom("toHotbar", {
    roll: [...items, ...traits, ...abilities].map((thing) => ({ name: thing.name, thing })),
  });
  if (!picked) return;
  const slots = Array.from({ length: HOTBAR_SLOTS }, (_, slot) => slot + 1);
  dropOnHotbar(picked.roll, slots.find((slot) => !game.user.hotbar[slot]) ?? refuse("hotbarFull"));
}

/** Moves a row past the one above or below it. */
export async function shiftRow(actor: Actor.Implementation, row: HTMLElement, up: boolean): Promise<void> {
  const neighbour = (up ? row.previousElementSibling : row.nextElementSibling) as HTMLElement | null;
  const order = heldItems(actor)
    .sort((a, b) => a.sort - b.sort)
    .map(({ id }) => id!);
  const [from, to] = [row, neighbour].map((one) => order.indexOf(one?.dataset.itemId ?? "")) as [number, number];
  if (from < 0 || to < 0) return;
  order.splice(to, 0, ...order.splice(from, 1));
  await actor.updateEmbeddedDocuments(
    "Item",
    order.map((_id, place) => ({ _id, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY })),
  );
}
