import { receiptsIn, sheets } from "./books.ts";
import { everyone, RELIC } from "./cast.ts";

/** Why someone with HP left may be dead: the receipt that killed them holds more than a loss of HP. */
function causeOfDeath({ system }) {
  const kills = ({ changes }) => changes.some(({ kind, to }) => kind === "dead" && to);
  const fatal = receiptsIn(system).findLast((receipt) => !receipt.lapsed && kills(receipt));
  const named = fatal?.effects.find(({ kind }) => kind === "die");
  if (named) return named.from?.includes("bleedingOut") ? "bleeding" : "a deadly card";
  if (system.buried) return "burial";
  return fatal?.effects.some(({ kind }) => kind === "condition") ? "conditions" : null;
}

/** The edited items, by name: how many there are in all, which items they are, and each form that they take. */
function relics() {
  const found = {};
  for (const { id, name, system, effects } of everyone().flatMap(({ items }) => items.contents))
    // A condition takes the name of the item that gave it.
    if (RELIC.test(name) && "quantity" in system) {
      const relic = (found[name] ??= { count: 0, ids: [], forms: [] });
      relic.count += system.quantity;
      relic.ids.push(id);
      relic.forms.push(`${system.description} with ${effects.size} effects`);
    }
  return found;
}

/** HP that were there before the GM lowered that limit stay. */
const isAtHouseLimit = ({ type, system }) =>
  type === "character" && system.hp.max === game.settings.get("deathbringer", "maxHp");

/** All that the checks need to know of the world. */
export function observe() {
  const [combat] = game.combats;
  const person = (actor) => ({
    name: actor.token?.name ?? actor.name,
    isMonster: actor.type === "monster",
    isDead: actor.statuses.has("dead"),
    hp: actor.system.hp?.value,
    most: isAtHouseLimit(actor) ? undefined : actor.system.hp?.max,
    cause: actor.statuses.has("dead") ? causeOfDeath(actor) : null,
  });
  return {
    sheets: sheets(),
    people: Object.fromEntries(everyone().map((actor) => [actor.uuid, person(actor)])),
    relics: relics(),
    now: game.time.worldTime,
    fight: combat && {
      id: combat.id,
      round: combat.round,
      isTied: new Set(combat.turns.map(({ initiative }) => initiative)).size === 1,
    },
  };
}

/** These cards as they are stored, less their facts, with the faces of their dice. */
export const cardsById = (ids) =>
  Object.fromEntries(
    ids.flatMap((id) => {
      const message = game.messages.get(id);
      if (message?.type !== "card") return [];
      const { action, actor, item, cause, rows, choices } = message.system;
      const dice = message.rolls.map(({ dice }) => dice.flatMap(({ results }) => results.map(({ result }) => result)));
      return [[id, { id, action, actor, item, cause, rows, choices, dice }]];
    }),
  );

/** `marked` holds "uuid status" for whatever has been set from the token's menu. */
export const wronglyDead = ({ people }, marked) =>
  Object.entries(people).flatMap(([uuid, { name, isDead, hp, cause }]) => {
    const stands = cause === "bleeding" ? marked.has(`${uuid} bleedingOut`) : cause;
    return isDead && hp > 0 && !stands && !marked.has(`${uuid} dead`)
      ? [[`someone is dead with HP left and ${cause ?? "no cause"}`, `${name} at ${hp} HP`]]
      : [];
  });

/** Those whose HP have come to pass their maximum. */
export const aboveMaximum = (was, is) =>
  Object.entries(is.people).flatMap(([uuid, { name, hp, most }]) =>
    hp > most && !(was.people[uuid]?.hp > was.people[uuid]?.most)
      ? [["HP are above the maximum", `${name} has ${hp} of ${most}`]]
      : [],
  );

const STRIKES = ["attack", "routine"];
const harmIn = ({ effects }, isVictim) =>
  effects.reduce((sum, { kind, actor, amount }) => sum + (kind === "damage" && isVictim(actor) ? amount : 0), 0);

/** A monster falls at 0 HP, even to a counter between two of its own strikes. In a tied round it still acts. */
export function blowsOfTheDead({ people, fight }, { action, actor, rows }) {
  if (!STRIKES.includes(action) || !people[actor] || fight?.isTied) return [];
  const { name, isMonster } = people[actor];
  let { hp, isDead } = people[actor];
  for (const row of rows) {
    if (isDead && harmIn(row, (uuid) => uuid !== actor)) return [["the dead strike a blow", `${name}'s ${action}`]];
    const counter = harmIn(row, (uuid) => uuid === actor);
    hp -= counter;
    isDead ||= isMonster && counter > 0 && hp <= 0;
  }
  return [];
}

/**
 * An edited item keeps its form, and its number changes only by a card that uses or sells it, or by the undoing of one
 * that did so or that bought it before it was edited. Handing it over changes nothing. `ids` holds each item that has borne each name.
 */
export function lostEdits(was, is, cards, ids) {
  const effects = cards
    .filter(({ action }) => action !== "give")
    .flatMap(({ rows }) => rows.flatMap((row) => row.effects));
  const regained = cards.flatMap(({ isAmended, action, rows }) =>
    isAmended && action !== "give" ? rows.flatMap((row) => row.effects) : [],
  );
  const predates = (name) => regained.some(({ kind, gear }) => kind === "gain" && gear.name !== name);
  return Object.entries(was.relics).flatMap(([name, { count, forms }]) => {
    const now = is.relics[name] ?? { count: 0, forms: [] };
    const changed = now.forms.find((form) => !forms.includes(form));
    if (changed) return [["an edited item has changed", `${name}: ${changed}`]];
    if (now.count === count || predates(name) || effects.some(({ item }) => ids[name].has(item))) return [];
    return [[`edited items ${now.count < count ? "vanish" : "multiply"}`, `${name}: ${count} became ${now.count}`]];
  });
}
