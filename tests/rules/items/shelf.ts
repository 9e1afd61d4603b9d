import { effectsOn } from "../../../src/rules/ledger/receipts.ts";
import { settle } from "../../../src/rules/ledger/settle.ts";
import { loadEntries } from "../../../tools/build/pack-sources.ts";
import { armor, goods, RULES, weapon } from "../kit.ts";

const EQUIPMENT = new Map(loadEntries("equipment").map((entry) => [entry.slug, entry]));

/** The compendium's own entry, as the rules see it on an actor. */
export function owned(slug, changes = {}) {
  const { type, name, system } = EQUIPMENT.get(slug);
  const figures = { ...system, id: slug, slug, name, ...changes };
  return type === "gear" ? goods(slug, figures) : { weapon, armor }[type](figures);
}

export const priceOf = (slug) => ({ amount: "", times: 1, coin: "gp", per: "1", ...EQUIPMENT.get(slug).system.price });

export const ware = (slug) => ({ gear: owned(slug), price: priceOf(slug), service: owned(slug).service });

/** The actor after an outcome has landed and been undone. */
export function undone(actor, { rows }) {
  const claim = { card: "card", ruleSet: "deathbringer", posted: 1, now: 0, effects: effectsOn(actor.id, rows, {}) };
  const landed = settle(actor, [], claim, (id) => RULES[id]);
  return settle(landed.actor, landed.receipts, { ...claim, effects: [] }, (id) => RULES[id]).actor;
}
