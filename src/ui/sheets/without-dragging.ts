import { termsOf } from "../../models/follower.ts";
import type { GearModel } from "../../models/items.ts";
import { heldItems, isGear, isSpell, publicName, snapshot } from "../../models/snapshot.ts";
import { currentTargets } from "../../cards/targets.ts";
import { refuse, t } from "../../foundry/words.ts";
import { ABILITIES } from "../../rules/engine/snapshot.ts";
import { actionOf, give } from "../act.ts";
import { ABILITY_DRAG, dropOnHotbar, TRAIT_DRAG } from "../drops.ts";
import { listed, packed, pickFrom } from "../dialogs/pick-from.ts";
import { usedTraits } from "../traits/used.ts";
import { inOrder } from "./item-rows.ts";
import { receiveItem } from "./receive-item.ts";

export { receiveItem };

const HOTBAR_SLOTS = 50;

export async function addFree(actor: Actor.Implementation): Promise<void> {
  // What a drag would copy from another sheet: spells, and for the GM anything.
  const held = game.actors
    .filter((other) => other !== actor && other.type !== "monster" && other.isOwner)
    .flatMap((other) => heldItems(other).filter((item) => isSpell(item) || (game.user.isGM && isGear(item))))
    .map(({ name, uuid, actor: holder }) => ({ name: t("sheet.pick.copy", { name, holder: holder!.name }), uuid }));
  const picked = await pickFrom("addFree", {
    item: listed([...packed("Item"), ...held, ...game.items.filter(({ visible }) => visible)]),
  });
  if (!picked) return;
  const item =
    ((await fromUuid(picked.item.uuid as `Item.${string}`)) as Item.Implementation | null) ?? refuse("noItem");
  await receiveItem(actor, item, { altKey: true });
}

/** Whoever is targeted comes first, and is the only way to name a monster that is no follower. */
export async function giveItem(actor: Actor.Implementation): Promise<void> {
  const known = game.actors.filter(
    (one) => (one.type !== "monster" || Boolean(termsOf(one))) && (one.visible || one.hasPlayerOwner),
  );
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
  const rows = [...row.parentElement!.children].filter((one) => !(one as HTMLElement).hidden) as HTMLElement[];
  const neighbour = rows[rows.indexOf(row) + (up ? -1 : 1)];
  if (!neighbour) refuse(up ? "alreadyFirst" : "alreadyLast");
  const order = inOrder(actor).map(({ id }) => id!);
  const [from, to] = [row, neighbour].map((one) => order.indexOf(one.dataset.itemId ?? "")) as [number, number];
  if (from < 0 || to < 0) return;
  order.splice(to, 0, ...order.splice(from, 1));
  await actor.updateEmbeddedDocuments(
    "Item",
    order.map((_id, place) => ({ _id, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY })),
  );
}

/** Forgets the user's own order. */
export async function sortByName(actor: Actor.Implementation): Promise<void> {
  const placed = heldItems(actor).filter(({ sort }) => sort);
  if (!placed.length) refuse("alreadySorted");
  await actor.updateEmbeddedDocuments(
    "Item",
    placed.map(({ id }) => ({ _id: id!, sort: 0 })),
  );
}
