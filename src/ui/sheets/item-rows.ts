import { isMystery, isUnidentified, truthOf } from "../../models/disguise.ts";
import { heldItems, itemSnapshot } from "../../models/snapshot.ts";
import { say, t } from "../../foundry/words.ts";
import { has } from "../../rules/characters/abilities.ts";
import { chargesFor } from "../../rules/items/charges.ts";
import { ruleOf } from "../../rules/conditions/condition-rules.ts";
import { isStrangePotion, shotsLeft, usable } from "../../rules/items/gear.ts";
import { moneyLine } from "../../rules/items/price.ts";
import { castingOf } from "../../rules/magic/casting.ts";
import { effectOf } from "../../rules/magic/working.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import type { Condition, Gear, Snapshot, Spell, Weapon } from "../../rules/engine/snapshot.ts";
import { isListed, lastingView } from "../conditions/lasting-view.ts";
import { traitsView } from "../traits/list-view.ts";
import { mayRead } from "../traits/may-read.ts";

export type Basics = { id: string; name: string; img: string | null } & ReturnType<typeof traitsView>;

function chargesNote({ charges, traits = [] }: Gear): string[] {
  const counting = traits.filter(chargesFor);
  return counting.some(mayRead) ? [t("goods.charges", { count: charges })] : [];
}

function weaponRow(actor: Snapshot, weapon: Weapon, rules: RuleSet, mystery: boolean) {
  const { hit, damage, traits = [] } = rules.describe(actor, weapon);
  const notes = [...(mystery ? [] : traits.map((trait) => t(trait))), ...chargesNote(weapon)];
  if (weapon.ammunition && !actor.monster) notes.unshift(t("sheet.shots", { count: shotsLeft(actor, weapon) }));
  if (weapon.strikes > 1) notes.unshift(t("sheet.strikes", { count: weapon.strikes }));
  const figures = mystery ? { hit: "?", damage: "?" } : { hit, damage };
  return { ...figures, notes: notes.join(" · "), unloaded: weapon.unloaded, equipped: weapon.equipped };
}

function spellRow(actor: Snapshot, spell: Spell) {
  const { cost, dice, tn, traits: all } = castingOf(actor, spell);
  // The notes are also printed, so not even the GM's tell of a hidden trait.
  const traits = all.filter(({ hidden }) => !hidden);
  const effect = effectOf(traits);
  const save = traits.find((trait) => trait.save)?.save;
  const notes = [
    effect !== "none" && t(`inline.${effect === "healing" ? "heal" : effect}`, { what: `${dice}d6` }),
    save && t("inline.save", { what: `${t(`term.${save.ability}`)} ${save.tn}` }),
    !spell.approved && t("sheet.unapproved"),
  ];
  return { cost, tn, notes: notes.filter(Boolean).join(" · "), unapproved: !spell.approved };
}

function gearRow(actor: Snapshot, gear: Gear, item: Item.Implementation) {
  const marks = (["broken", "dropped"] as const).filter((mark) => gear[mark]).map((mark) => t(`field.${mark}`));
  const really = game.user.isGM && gear.unidentified ? [t("goods.unidentified.note", truthOf(item))] : [];
  // A button that only a hidden drawback called for would give it away.
  const traits = (gear.traits ?? []).filter((trait) => gear.unidentified || mayRead(trait));
  return {
    quantity: gear.quantity,
    equipped: gear.equipped > 0,
    marks: [...really, ...marks, ...chargesNote(gear)].join(", "),
    dropped: gear.dropped,
    lost: !usable(gear),
    usable: gear.type === "gear" && traits.some(({ when }) => when === "used"),
    identifiable: has(actor, "potions") && isStrangePotion(gear),
    wearable: gear.type !== "gear" || item.effects.size > 0 || traits.some(({ when }) => when !== "used"),
  };
}

function conditionRow({ key, detail, unidentified, worksAs }: Condition) {
  const known = !unidentified || game.user.isGM;
  const really = known && worksAs && t("goods.unidentified.note", { name: t(`condition.${worksAs}.name`) });
  const which = known && detail && (key === "debt" ? say(moneyLine(Number(detail))) : t(`detail.${detail}`));
  const notes = [really, which].filter(Boolean).join(", ");
  return {
    notes,
    text: game.i18n.has(`DB.condition.${key}.text`) ? t(`condition.${key}.text`) : "",
    harmful: !ruleOf({ key }).benign,
  };
}

/** The user's own order, and otherwise by name, with bare hands last. A monster's attacks stay as they were printed. */
export function inOrder(actor: Actor.Implementation): Item.Implementation[] {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const nameOf = ({ type, name }: Item.Implementation) => (type === "weapon" && actor.type === "monster" ? "" : name);
  const last = ({ system }: Item.Implementation) =>
    Number(actor.type !== "monster" && "unarmed" in system && system.unarmed);
  return heldItems(actor).sort((a, b) => a.sort - b.sort || last(a) - last(b) || compare(nameOf(a), nameOf(b)));
}

/** An actor's items as the sheets list them. */
export function itemRows(document: Actor.Implementation, actor: Snapshot, rules: RuleSet) {
  const rows = {
    weapons: [] as Basics[],
    spells: [] as Basics[],
    conditions: [] as Basics[],
    inventory: [] as Basics[],
  };
  const things = new Map([...actor.gear, ...actor.conditions].map((thing) => [thing.id, thing]));
  for (const item of inOrder(document)) {
    const basics = {
      id: item.id!,
      name: item.name,
      img: item.img,
      revealable: game.user.isGM && isUnidentified(item),
      ...traitsView(item),
    };
    const thing = things.get(item.id!) ?? (itemSnapshot(item) as Spell);
    if ("key" in thing) {
      if (isListed(actor, thing)) rows.conditions.push({ ...basics, ...conditionRow(thing), ...lastingView(thing) });
    } else if ("tn" in thing) rows.spells.push({ ...basics, ...spellRow(actor, thing) });
    else {
      if (thing.type === "weapon" && (actor.monster || usable(thing)))
        rows.weapons.push({ ...basics, ...weaponRow(actor, thing, rules, isMystery(item)) });
      if (thing.type !== "weapon" || !actor.monster) rows.inventory.push({ ...basics, ...gearRow(actor, thing, item) });
    }
  }
  return rows;
}
