import { describe, differences } from "./differences.ts";

// A sheet falls into parts that do not bear on one another. Undoing a card may change only the parts that it touched.

const PARTS = {
  luck: "luck",
  purse: "coin",
  gp: "coin",
  sp: "coin",
  cp: "coin",
  xp: "xp",
  morality: "morality",
  maxHp: "maximum",
};
const GEAR_EFFECTS = ["use", "mark", "wear", "gain", "lose", "charge"];

function partTouched({ kind, what }) {
  if (GEAR_EFFECTS.includes(kind)) return "gear";
  return kind === "pay" ? "coin" : (PARTS[what] ?? "body");
}

function partChanged({ path: [uuid, field, item] }, was, is) {
  if (field === "hp" && item === "max") return "maximum";
  if (field !== "items") return PARTS[field] ?? "body";
  return "quantity" in (was[uuid].items[item] ?? is[uuid].items[item]) ? "gear" : "body";
}

const effectsOf = ({ rows }) => rows.flatMap(({ effects }) => effects);
const keyOf = (effect) => `${effect.actor} ${partTouched(effect)}`;

/** Whose follow-up a card is. A condition's card for a round is one too, and so is first aid for it. */
function followsFrom({ action, actor, cause, choices, rows }) {
  if (action === "stabilise") return rows[0].target?.id;
  return (cause || choices.moment === "round" || action === "bleed" || action === "bloodLoss") && actor;
}

/**
 * The conditions that the clock accounts for once it has been wound back: one whose time has still to run may return,
 * and one that was overdue even so may end, such as a sleep that an undo has restored.
 */
export const byTheClock = (changes, now) =>
  changes.filter(({ was, is }) => (is ? !was && is.until > now : was?.until != null && was.until <= now));

/** `cards` are all that have been posted. A change to someone's body may end or bring back any of their follow-ups. */
export function strayChanges(card, cards, { sheets: was, now: then }, { sheets: is, now }) {
  const touched = new Set(effectsOf(card).map(keyOf));
  if (now < then) for (const { path } of byTheClock(differences(was, is), now)) touched.add(`${path[0]} body`);
  // HP that gear has added go with it.
  for (const { actor, gear, was: given } of effectsOf(card)) if ((gear ?? given)?.addsHp) touched.add(`${actor} body`);
  for (const { actor } of effectsOf(card)) if (touched.has(`${actor} maximum`)) touched.add(`${actor} body`);
  for (const followUp of cards.filter((one) => touched.has(`${followsFrom(one)} body`)))
    for (const effect of effectsOf(followUp)) touched.add(keyOf(effect));
  return differences(was, is)
    .map((change) => ({ ...change, part: partChanged(change, was, is) }))
    .filter(({ path, part }) => !touched.has(`${path[0]} ${part}`))
    .map((change) => [`undoing ${card.action} changes ${change.part} that it never touched`, describe(change)]);
}
