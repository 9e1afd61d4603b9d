import { houseRules } from "../../foundry/house-rules.ts";
import { typeIn } from "../../models/character-type.ts";
import type { SpellModel } from "../../models/items.ts";
import { refuse, t } from "../../foundry/words.ts";
import { everHas, type Start } from "../../rules/characters/character-type.ts";
import { COMMON_GOODS, type StartingType } from "../../rules/characters/creation/kits.ts";
import type { Stock } from "../../rules/characters/creation/newborn.ts";
import { creationTables, listed } from "../../rules/characters/creation/past.ts";
import { TABLES } from "../../rules/characters/creation/tables.ts";
import { ABILITIES } from "../../rules/engine/snapshot.ts";
import { nameOf } from "../character-types/held.ts";
import { findKit, isKitEntry } from "../character-types/kit.ts";
import { withoutSecrets } from "../sheets/secret-blocks.ts";
import { byName, stocked } from "../stock/stocked.ts";

/** The most that a random character's power costs, since they have few HP to pay with. */
const AFFORDABLE = 2;

/** All that a new character draws on. */
export interface Shelves extends Pick<Stock, "tables"> {
  types: Item.Implementation[];
  powers: Item.Implementation[];
  /** By the key that a kit knows each by. */
  goods: Map<string, Item.Implementation>;
}

const startOf = (type: Item.Implementation) => type.system._source as unknown as Start;

const kitOf = (type: Item.Implementation) => startOf(type).kit.filter(isKitEntry);

export const readyPowers = async (): Promise<Item.Implementation[]> => (await stocked(["power"])).sort(byName);

export async function loadShelves(): Promise<Shelves> {
  // One request for the whole compendium saves one for each piece of kit.
  const equipment = game.packs.get("deathbringer.equipment")?.getDocuments();
  const [types, powers] = await Promise.all([stocked(["characterType"]), readyPowers(), equipment]);
  if (!types.length) refuse("noTypes");
  return {
    ...creationTables(await houseRules()),
    types,
    powers,
    goods: await findKit([...COMMON_GOODS, ...types.flatMap(kitOf).map(({ item }) => item)]),
  };
}

/** A type as the rules of creation see it, without the kit that no longer exists. */
export function startingType(type: Item.Implementation, { goods }: Shelves): StartingType {
  const { hitDie, magic } = typeIn(type);
  const { scores, knacks, morality } = startOf(type);
  return {
    id: type.uuid,
    name: nameOf(type),
    hitDie,
    magic,
    skills: everHas(typeIn(type), "skills"),
    scores: { ...scores },
    knacks: ABILITIES.filter((which) => knacks.includes(which)),
    morality,
    kit: kitOf(type).flatMap(({ item, quantity, role }) => (goods.has(item) ? { item, quantity, role } : [])),
  };
}

/** The names of a type's kit that no longer exists. */
export const missingKit = (type: Item.Implementation, { goods }: Shelves): string[] =>
  kitOf(type).flatMap(({ item, name }) => (goods.has(item) ? [] : (name ?? item)));

/** An item's description as plain words, without the GM's secrets. */
export function lineOf(item: Item.Implementation): string {
  const { body } = new DOMParser().parseFromString(
    withoutSecrets((item.system as SpellModel).description),
    "text/html",
  );
  for (const block of body.querySelectorAll("p, li")) block.append(" ");
  // "@UUID[Item.abc]{Rope}" reads as "Rope".
  return body.textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").trim();
}

/** A card stores this, so it has types only where the dice are to pick one. */
export function stockOf(shelves: Shelves, withTypes = false): Stock {
  const cheap = shelves.powers.filter(({ system }) => ((system as SpellModel).cost ?? 1) <= AFFORDABLE);
  return {
    names: TABLES.commonName.rows.map(({ key }) => listed(t(`table.commonName.${key}.name`))),
    powers: (cheap.length > 1 ? cheap : shelves.powers).map(({ uuid }) => uuid),
    types: withTypes ? shelves.types.map((type) => startingType(type, shelves)) : [],
    tables: shelves.tables,
  };
}
