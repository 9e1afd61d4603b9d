import type { SpellModel } from "../../models/items.ts";
import { refuse, t } from "../../foundry/words.ts";
import type { Stock } from "../../rules/characters/creation/newborn.ts";
import { TABLES } from "../../rules/characters/creation/tables.ts";
import { stableId } from "../../rules/engine/stable-id.ts";

/** The most that a random character's power costs, since they have few HP to pay with. */
const AFFORDABLE = 2;

/** The two compendia that a new character draws on. */
export interface Shelves {
  equipment: Item.Implementation[];
  magic: Item.Implementation[];
}

export async function loadPack(name: keyof Shelves): Promise<Item.Implementation[]> {
  const pack = game.packs.get(`deathbringer.${name}`);
  return ((await pack?.getDocuments()) ?? []) as Item.Implementation[];
}

export async function loadShelves(): Promise<Shelves> {
  const [equipment, magic] = await Promise.all([loadPack("equipment"), loadPack("magic")]);
  return { equipment, magic };
}

export const entryIn = (shelves: Shelves, pack: keyof Shelves, slug: string): Item.Implementation =>
  shelves[pack].find(({ id }) => id === stableId(`${pack}.${slug}`)) ?? refuse("noEntry", { entry: `${pack}.${slug}` });

export const readyPowers = (magic: Item.Implementation[]) =>
  magic
    .filter(({ type }) => type === "power")
    .map((item) => ({ item, name: item.name, slug: (item.system as SpellModel).slug }))
    .sort((one, other) => one.name.localeCompare(other.name));

export const listed = (text: string): string[] => text.split(/\s*[,，、]\s*/).filter(Boolean);

export const stockOf = ({ magic }: Shelves): Stock => ({
  names: TABLES.commonName.rows.map(({ key }) => listed(t(`table.commonName.${key}.name`))),
  powers: readyPowers(magic).flatMap(({ slug, item }) =>
    ((item.system as SpellModel).cost ?? 1) <= AFFORDABLE ? [slug] : [],
  ),
});
