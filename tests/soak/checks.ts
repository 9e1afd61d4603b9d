import { isDeepStrictEqual } from "node:util";
import { GIANT, KEEPSAKE } from "./cast.ts";
import { describe, differences } from "./differences.ts";
import { isSpoiler } from "./spoilers.ts";
import { wronglyDead } from "./truths.ts";

const gmsOf = ({ windows }) => windows.filter(({ user }) => !user.startsWith("Player"));
const secondGm = ({ windows }) => windows.find(({ user }) => user === "Second GM");

/** Cards that were waiting are applied. One that can no longer be paid for is undone, or failing that restored. */
async function clearWaiting(table, first, count) {
  for (const state of [null, "undone", "applied", null, null]) {
    const found = await Promise.all(table.windows.map(({ call }) => call("applyWaiting", first)));
    const ids = [...new Set(found.flat())];
    if (!ids.length) return [];
    await table.idle();
    if (!state) count("waiting cards applied", ids.length);
    else await secondGm(table).call("setState", await stillWaiting(table, first), state);
    await table.idle();
  }
  return ["cards wait for ever: " + (await stillWaiting(table, first))];
}

async function stillWaiting(table, first) {
  const ids = await Promise.all(table.windows.map(({ call }) => call("applyWaiting", first)));
  await table.idle();
  return [...new Set(ids.flat())];
}

/**
 * The least and most that edits of HP have added. One whose sender dropped out or was warned may or may not count.
 * Nor may one that a whole value was typed over, by someone who had not yet seen it: the last entry wins.
 */
function editRange({ edits, lostEdits }, key) {
  const own = edits.filter(({ uuid }) => `${uuid} hp` === key);
  const isTypedOver = (edit) =>
    own.some((other) => other !== edit && other.typed && Math.abs(other.burst - edit.burst) <= 1);
  const sum = (list) => list.reduce((total, { by }) => total + by, 0);
  const sure = own.filter((edit) => !edit.warned && !isTypedOver(edit));
  return [sum(own) - (key.endsWith(" hp") ? 5 * lostEdits : 0), sum(sure)];
}

/** Every HP, Luck die, coin, item, charge, creature and second that has come or gone is on a card, once. */
export async function checkBooks(table, phase, count) {
  const faults = [];
  const [gm] = gmsOf(table);
  const made = table.server.writes.filter(({ type, action }) => type === "Item" && action === "create");
  const kinds = Object.fromEntries(
    made.flatMap(({ entries }) => entries.map(({ _id, name, system }) => [_id, system.slug || name])),
  );
  const lapsed = await Promise.all(table.windows.map(({ call }) => call("lapsed", phase.first)));
  const claimed = await gm.call("claimed", phase.first, { ...phase.kinds, ...kinds }, lapsed.flat());
  const held = await gm.call("holdings");
  for (const key of Object.keys({ ...phase.held, ...held, ...claimed })) {
    const [holder] = key.split(" ");
    if (claimed[key] === null || (holder !== "world" && !phase.sheets[holder])) continue;
    const moved = (held[key] ?? 0) - (phase.held[key] ?? 0);
    const [least, most] = editRange(phase, key).map((edits) => edits + (claimed[key] ?? 0));
    if (moved < least || moved > most) faults.push(`${key} moved by ${moved}, but cards and edits say ${most}`);
    if (moved) count(`sums checked: ${key.split(" ")[1]}`);
  }
  return faults;
}

/** What must hold after any play at all. */
export async function checkTruths(table, phase, count) {
  const faults = await clearWaiting(table, phase.first, count);
  const [gm] = gmsOf(table);
  const digests = await Promise.all(table.windows.map(({ call }) => call("digest", phase.first)));
  if (!digests.every((digest) => isDeepStrictEqual(digest, digests[0])))
    faults.push(`windows disagree: ${JSON.stringify(digests)}`);

  const world = await gm.call("observe");
  faults.push(...wronglyDead(world, phase.marked).map((fault) => fault.join(": ")));
  const items = Object.values(world.sheets).flatMap(({ items }) => Object.values(items));
  const keepsakes = items.reduce((sum, { name, quantity }) => sum + (name === KEEPSAKE ? quantity : 0), 0);
  if (keepsakes !== 5) faults.push(`five keepsakes have become ${keepsakes}`);

  const players = new Map(table.windows.filter((one) => !gmsOf(table).includes(one)).map((one) => [one.user, one]));
  faults.push(...(await Promise.all([...players.values()].map(({ call }) => call("spoilers", phase.first)))).flat());
  for (const { user, notices } of table.windows.filter((one) => !gmsOf(table).includes(one)))
    for (const { message } of notices) if (isSpoiler(message)) faults.push(`${user} was told: ${message}`);
  const deleted = table.server.writes.flatMap(({ action, entries }) => (action === "delete" ? entries : []));
  return [
    ...faults,
    ...(await gm.call(
      "oddities",
      deleted.map(({ _id }) => _id),
    )),
  ];
}

/** Undoes the phase's cards in a random order. Any that is refused, since a later card spent its gain, is tried again. */
export async function checkUndo(table, phase, random, count) {
  const gm = secondGm(table);
  const left = async () => (await gm.call("standing", 0)).filter((id) => !phase.standing.includes(id));
  let ids = await left();
  count("cards undone in a random order", ids.length);
  for (let pass = 0; ids.length && pass < 30; pass++, ids = await left()) {
    const order = ids.map((id) => [random(), id]).sort(([a], [b]) => a - b);
    await gm.call(
      "setState",
      order.map(([, id]) => id),
      "undone",
    );
    await table.idle();
  }
  if (ids.length) return [`cards cannot be undone: ${ids}`];

  const [sheets, held] = await gm.run(() => [seat.sheets(), seat.holdings()]);
  const giant = await gm.run((name) => seat.named(name).uuid, GIANT.name);
  const [least, most] = editRange(phase, `${giant} hp`);
  const moved = sheets[giant].hp.value - phase.sheets[giant].hp.value;
  if (moved >= least && moved <= most) sheets[giant].hp.value -= moved;
  const rest = ["world clock", "world summoned"].flatMap((key) => differences(phase.held[key], held[key], [key]));
  return [...differences(phase.sheets, sheets), ...rest].map((change) => `after undoing, ${describe(change)}`);
}
