import { hpFromGear } from "../rules/characters/abilities.ts";
import { usualAttack, usualSave } from "../rules/combat/monster.ts";
import { COINS } from "../rules/items/purse.ts";
import { ABILITIES, blankCounts, DAILY_USES } from "../rules/engine/snapshot.ts";
import type { Condition, Counter, Gear, SetFigures, Snapshot, Spell } from "../rules/engine/snapshot.ts";
import { allHidden } from "../rules/items/conceal.ts";
import { forRules } from "../rules/items/field-kinds.ts";
import { CONDITION_FIELDS, ITEM_FIELDS, type ItemType } from "../rules/items/fields.ts";
import { playable } from "../rules/traits/check.ts";
import type { CharacterModel, MonsterModel } from "./actors.ts";
import { typeOf } from "./character-type.ts";
import { defenseChangesOf, hpAddedBy } from "./effect-changes.ts";
import { termsOf } from "./follower.ts";
import { houseNumbers } from "./house-numbers.ts";
import type { GearModel } from "./items.ts";
import { likenessOf } from "./likeness.ts";
import { isUnseen, publicName } from "./names.ts";
import { keptCurrent, withOwnConditions } from "./own-conditions.ts";

const under = (keys: readonly string[], path: (key: string) => string) => keys.map((key) => [key, path(key)]);

/** Where each counter is stored under `system`, for the types of actor that have it. */
export const COUNTER_PATHS = Object.fromEntries([
  ...Object.entries({ hp: "hp.value", maxHp: "hp.max", luck: "luck.value" }),
  ...under(["toll", "level", "xp", "stress", "morality"], (key) => key),
  ...under(ABILITIES, (key) => `abilities.${key}.value`),
  ...under(["day", ...DAILY_USES], (key) => `daily.${key}`),
  ...under(COINS, (key) => `purse.${key}`),
]) as Record<Counter, string>;

export const isGear = ({ type }: Item.Implementation): boolean => ["weapon", "armor", "gear"].includes(type);

export const isSpell = ({ type }: Item.Implementation): boolean => type === "power" || type === "miracle";

/** An actor's items, without those that are only on their way in or out. */
export const heldItems = (actor: Actor.Implementation): Item.Implementation[] =>
  actor.items.filter((item) => !(item.system as GearModel).pending);

function figuresOf(item: Item.Implementation): Gear | Spell {
  const { id, name, type, system } = item;
  const figures = { sets: {}, ...forRules(ITEM_FIELDS[type as ItemType], system._source), id, name, type } as Gear;
  keptCurrent(figures);
  const addsHp = hpAddedBy(item);
  if (addsHp) figures.addsHp = addsHp;
  if (figures.unidentified && figures.traits) figures.traits = allHidden(figures.traits);
  return figures;
}

export const itemSnapshot = (item: Item.Implementation): Gear | Spell =>
  isGear(item) ? { ...(figuresOf(item) as Gear), likeness: likenessOf(item) } : figuresOf(item);

export const conditionSnapshot = ({ id, name, system }: Item.Implementation): Condition =>
  keptCurrent({
    id: id!,
    name,
    ...forRules(CONDITION_FIELDS, system),
  });

export { publicName };

export const isFriendly = (token?: { disposition: number | null } | null): boolean =>
  token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/** The GM has confirmed their death. */
export const isBuried = (actor: Actor.Implementation): boolean =>
  actor.statuses.has("dead") && Boolean((actor.system as CharacterModel).buried);

export { ledgerOf, receiptsOf } from "./ledger.ts";

function characterPart(system: CharacterModel): Partial<Snapshot> {
  const { alchemist, lastOfKind, physician, skills, added, abilities } = system;
  const rolled = Object.fromEntries(ABILITIES.map((key) => [key, abilities[key].rolled]));
  return { alchemist, lastOfKind, physician, skills, bonus: added, rolled };
}

function monsterPart(system: MonsterModel, counts: Snapshot["counts"]): Partial<Snapshot> {
  const { hitDice, defense, attack, save, spellTn, bonus, hp } = system;
  return {
    counts: { ...counts, level: hitDice },
    bonus: { ...bonus, maxHp: hp.max - counts.maxHp },
    monster: { defense, attack: attack ?? usualAttack(hitDice), save: save ?? usualSave(hitDice), spellTn },
  };
}

export function snapshot(actor: Actor.Implementation, preparing?: object): Snapshot {
  const system = preparing ?? actor.system;
  const stored = (system as CharacterModel)._source;
  const counts = blankCounts();
  for (const [what, path] of Object.entries(COUNTER_PATHS))
    counts[what as Counter] = (foundry.utils.getProperty(stored, path) as number | undefined) ?? 0;
  const items = heldItems(actor);
  const kind = actor.type as Snapshot["kind"];
  const follower = termsOf(actor);
  const unseen = isUnseen(actor);
  const type = kind === "character" ? typeOf(actor, stored) : null;
  const whole: Snapshot = {
    id: actor.uuid,
    name: publicName(actor, unseen),
    ...houseNumbers(),
    kind,
    counts,
    dead: actor.statuses.has("dead"),
    characterType: type && keptCurrent(type),
    alchemist: false,
    lastOfKind: false,
    skills: [],
    bonus: {},
    rolled: {},
    monster: null,
    sets: (stored.sets ?? {}) as SetFigures,
    // Likeness is slow to work out, and no derived figure needs it.
    gear: items.filter(isGear).map(preparing ? figuresOf : itemSnapshot) as Gear[],
    traits: playable(stored.traits, "actor").map((trait) => withOwnConditions(trait)),
    defenseChanges: kind === "character" ? defenseChangesOf(actor) : undefined,
    conditions: items.filter(({ type }) => type === "condition").map(conditionSnapshot),
    ...(kind === "character" && characterPart(system as CharacterModel)),
    ...(kind === "monster" && isFriendly(actor.token ?? actor.prototypeToken) && { friendly: true }),
    ...(unseen && { unseen }),
    ...(follower && { follower }),
    ...(kind === "monster" && monsterPart(system as MonsterModel, counts)),
  };
  // The rules count gear's share for themselves.
  const fromGear = hpFromGear(whole.gear);
  if (fromGear) whole.bonus = { ...whole.bonus, maxHp: (whole.bonus.maxHp ?? 0) - fromGear };
  return whole;
}

export const conditionsOf = (actor: Actor.Implementation) =>
  heldItems(actor)
    .filter(({ type }) => type === "condition")
    .map((item) => ({ item, ...conditionSnapshot(item) }));
