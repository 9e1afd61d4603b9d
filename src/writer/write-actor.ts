import { ledgerOf, ledgerUpdate, receiptsOf } from "../models/ledger.ts";
import { COUNTER_PATHS } from "../models/snapshot.ts";
import { ruleOf } from "../rules/conditions/condition-rules.ts";
import type { Receipt } from "../rules/ledger/effect.ts";
import type { Settlement } from "../rules/ledger/settle.ts";
import {
  GEAR_COUNTERS,
  isMark,
  type GearCounter,
  type Condition,
  type Counter,
  type Gear,
  type Snapshot,
} from "../rules/engine/snapshot.ts";
import { DEAD_ID, leftovers } from "../documents/statuses.ts";
import { deletionOf } from "../foundry/versions.ts";
import { t } from "../foundry/words.ts";

type Thing = Gear | Condition;

const things = ({ gear, conditions }: Snapshot): Thing[] => [...gear, ...conditions];

const without = (these: Thing[], those: Thing[]) => these.filter(({ id }) => !those.some((other) => other.id === id));

const stored = (what: GearCounter, value: number) => (isMark(what) ? value > 0 : value);

function itemData(actor: Actor.Implementation, thing: Thing): object {
  if ("key" in thing) {
    const { id: _, name, img, data, ...system } = thing;
    const named = { name: name || t(`condition.${system.key}.name`), img: img ?? ruleOf({ key: thing.key }).icon };
    return data ?? { ...named, type: "condition", system };
  }
  const system = Object.fromEntries(GEAR_COUNTERS.map((what) => [what, stored(what, thing[what])]));
  const data = thing.data ?? actor.items.get(thing.copyOf ?? "")?.toObject();
  return foundry.utils.mergeObject({ ...data }, { system }, { inplace: false });
}

async function markDead(actor: Actor.Implementation, { disabled }: { disabled: boolean }): Promise<void> {
  const dead = (await ActiveEffect.implementation.fromStatusEffect("dead")).toObject();
  const data = { ...dead, _id: DEAD_ID, disabled, flags: { core: { overlay: true } } };
  await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
}

const newItems = (actor: Actor.Implementation, gained: Thing[], pending: boolean) =>
  gained.map((thing) =>
    foundry.utils.mergeObject(itemData(actor, thing), { _id: thing.id, system: { pending } }, { inplace: false }),
  ) as { _id: string }[];

async function createItems(actor: Actor.Implementation, items: object[]): Promise<void> {
  if (items.length)
    await actor.createEmbeddedDocuments(
      "Item",
      items as never[],
      { keepId: true, quietly: true, byCard: true } as object,
    );
}

function countUpdates(actor: Actor.Implementation, before: Snapshot, after: Snapshot): Record<string, number> {
  const updates: Record<string, number> = {};
  for (const [what, path] of Object.entries(COUNTER_PATHS) as [Counter, string][]) {
    const by = after.counts[what] - before.counts[what];
    const value: unknown = foundry.utils.getProperty(actor.system._source, path);
    if (by && typeof value === "number") updates[path] = value + by;
  }
  return updates;
}

function gearUpdates(before: Snapshot, after: Snapshot): object[] {
  return after.gear.flatMap((gear) => {
    const old = before.gear.find(({ id }) => id === gear.id);
    const changed = old ? GEAR_COUNTERS.filter((what) => gear[what] !== old[what]) : [];
    const system = Object.fromEntries(changed.map((what) => [what, stored(what, gear[what])]));
    return changed.length ? [{ _id: gear.id, system }] : [];
  });
}

/** A deleted item lives on in the receipt that took it, for undo. */
function keptForUndo(actor: Actor.Implementation, lost: Thing[], settlement: Settlement): Receipt[] {
  if (!lost.length) return settlement.receipts;
  const receipts = foundry.utils.deepClone(settlement.receipts);
  const holders = receipts.flatMap(({ changes, shelved = [] }) => [
    ...changes.flatMap((change) => ("thing" in change && !change.held ? change : [])),
    ...shelved,
  ]);
  for (const holder of holders)
    if (lost.some(({ id }) => id === holder.thing.id))
      holder.thing = { ...holder.thing, data: actor.items.get(holder.thing.id)?.toObject() } as never;
  return receipts;
}

/** Named in the update's options, so that each client redraws only these. */
function changedCards(actor: Actor.Implementation, receipts: Receipt[]): string[] {
  const drawn = (receipt?: Receipt) => JSON.stringify({ ...receipt, left: undefined });
  const old = new Map(receiptsOf(actor).map((receipt) => [receipt.card, receipt]));
  const isSame = (receipt: Receipt, was?: Receipt) => receipt === was || drawn(receipt) === drawn(was);
  return receipts.filter((receipt) => !isSame(receipt, old.get(receipt.card))).map(({ card }) => card);
}

async function finishWrite(actor: Actor.Implementation): Promise<void> {
  for (const { holder = actor.uuid, made = [], items, effects } of [...ledgerOf(actor).unwritten]) {
    // A base actor's note shows through to a token that has never had one.
    if (holder !== actor.uuid) continue;
    const held = items.filter(({ _id }) => actor.items.has(_id));
    const changed = held.filter(({ system }) => !system?.pending);
    const taken = held.filter(({ system }) => system?.pending).map(({ _id }) => _id);
    const switched = effects.filter(({ _id }) => actor.effects.has(_id));
    await createItems(
      actor,
      made.filter(({ _id }) => !actor.items.has(_id)),
    );
    if (changed.length) await actor.updateEmbeddedDocuments("Item", changed);
    if (taken.length) await actor.deleteEmbeddedDocuments("Item", taken);
    if (switched.length) await actor.updateEmbeddedDocuments("ActiveEffect", switched);
    else if (effects.some(({ disabled }) => !disabled)) await markDead(actor, { disabled: false });
    await actor.update({ system: { unwritten: [] } });
  }
  for (const [type, ids] of leftovers(actor)) await actor.deleteEmbeddedDocuments(type, ids);
}

/**
 * Finishes the last write, then deletes what is switched off: taken by it, or made for one that never went through.
 * Someone may delete an item or mark a death by hand at that very moment. A second try starts from what they did.
 */
export const sweep = (actor: Actor.Implementation): Promise<void> => finishWrite(actor).catch(() => finishWrite(actor));

/**
 * Stores a settlement, for `sweep` to finish. One update holds all that counts, receipts included, so it happens wholly
 * or not at all.
 */
export async function writeActor(actor: Actor.Implementation, before: Snapshot, settlement: Settlement): Promise<void> {
  const after = settlement.actor;
  const gained = without(things(after), things(before));
  const lost = without(things(before), things(after));
  const dies = after.dead && !before.dead;
  const lifted = after.dead ? [] : actor.effects.filter(({ statuses, disabled }) => statuses.has("dead") && !disabled);

  // Foundry mishandles items inside the update of an unlinked token's actor (its issue 9384), and has refused them in
  // a player's (12938). There they are noted, and follow it.
  const apart = actor.isToken || !game.user.isGM;
  const made = newItems(actor, gained, !apart);
  // Elsewhere what the card adds is made switched off, and counts only once the update has gone through.
  if (!apart) await createItems(actor, made);
  // An item that cannot be made must fail before anything is written.
  else for (const data of made) new Item.implementation(foundry.utils.deepClone(data) as never, { parent: actor });
  if (dies && !actor.isToken) await markDead(actor, { disabled: true });

  const receipts = keptForUndo(actor, lost, settlement);
  const items = [
    ...gearUpdates(before, after),
    ...(apart ? [] : gained).map(({ id }) => ({ _id: id, system: { pending: false } })),
    ...lost.map(({ id }) => ({ _id: id, system: { pending: true } })),
  ];
  const effects = dies ? [{ _id: DEAD_ID, disabled: false }] : lifted.map(({ id }) => ({ _id: id, disabled: true }));
  const update = {
    system: {
      ...foundry.utils.expandObject(countUpdates(actor, before, after)),
      ...ledgerUpdate(actor, receipts, settlement.closed, deletionOf),
      ...(dies && after.kind === "character" && { buried: false }),
      ...(apart &&
        made.length + items.length + effects.length && { unwritten: [{ holder: actor.uuid, made, items, effects }] }),
    },
    ...(!apart && items.length && { items }),
    ...(!apart && effects.length && { effects }),
  };
  await actor.update(update as Actor.UpdateData, { deathbringerCards: changedCards(actor, receipts) } as object);
}
