import type { api } from "../../../src/api.ts";
import { stableId } from "../../../src/rules/engine/stable-id.ts";

export const system = () => (globalThis as unknown as { deathbringer: typeof api }).deathbringer;

export const repeat = <T>(all: T[], times: number): T[] => Array.from({ length: times }, () => all).flat();

const entries = async (pack: string) =>
  (await game.packs.get(`deathbringer.${pack}`)!.getDocuments()) as Item.Implementation[];

export async function entry(pack: string, slug: string): Promise<Item.Source> {
  const found = await game.packs.get(`deathbringer.${pack}`)!.getDocument(stableId(`${pack}.${slug}`));
  return game.items.fromCompendium(found as Item.Implementation) as Item.Source;
}

/** 40 items: 6 weapons, 2 pieces of armor, 5 powers and 27 of gear. */
export async function usualItems(): Promise<Item.Source[]> {
  const stock = [...(await entries("equipment")), ...(await entries("magic"))].sort((a, b) => a.sort - b.sort);
  const named = [await entry("equipment", "sword"), await entry("magic", "magic-missile")];
  const others = Object.entries({ weapon: 5, armor: 2, power: 4, gear: 27 }).flatMap(([type, count]) =>
    stock.filter((item) => item.type === type && !named.some(({ name }) => name === item.name)).slice(0, count),
  );
  return [...named, ...others.map((item) => game.items.fromCompendium(item) as Item.Source)];
}

const FIGURES: Record<string, object> = {
  character: { hp: { value: 20, max: 20 }, level: 3, luck: { value: 3 }, purse: { gp: 50 } },
  monster: { hp: { value: 500, max: 500 }, defense: 12, rollsHp: false },
};

/** Player 1 owns every character. */
export async function make(type: string, name: string, items: object[], count = 1): Promise<Actor.Implementation[]> {
  const data = {
    name,
    type,
    system: FIGURES[type] ?? {},
    prototypeToken: { actorLink: true },
    items: items.map((item) => ({ ...item, _id: undefined })),
    ownership: type === "character" ? { [game.users.getName("Player 1")!.id]: 3 } : {},
  };
  return (await Actor.implementation.createDocuments(repeat([data], count) as never)) as Actor.Implementation[];
}

export const CLAW = { name: "Claw", type: "weapon", system: { damage: "1d4" } };

/** A character with 40 items and a monster, each with a token. */
export async function stageDuel(): Promise<void> {
  const actors = [...(await make("character", "Hero", await usualItems())), ...(await make("monster", "Foe", [CLAW]))];
  for (const [place, actor] of actors.entries()) {
    const token = await actor.getTokenDocument({ x: 100 * place, y: 0 });
    await game.scenes.active!.createEmbeddedDocuments("Token", [token.toObject()]);
  }
}

/** How high each die falls in turn, as a share of its faces, for an ordinary hit. */
export const HITS: Record<string, number[]> = {
  deathbringer: [0.72, 0.6],
  killingInTheName: [0.12, 0.6],
  dangerAsDamage: [0.82, 0.6, 0.22, 0.4],
};

export function loadDice(shares: number[]): void {
  let rolled = 0;
  CONFIG.Dice.randomUniform = () => 1 - shares[rolled++ % shares.length]!;
}

export async function useRuleSet(id: string): Promise<void> {
  if (game.user.isGM) await game.settings.set("deathbringer", "ruleSet", id);
  loadDice(HITS[id]!);
}

/** Uses one of the actor's items on these targets, and gives the card. */
export async function useOn(actor: Actor.Implementation, item: string, targets: Actor.Implementation[]) {
  const card = await system().use(actor.items.getName(item)!, { targets });
  if (!card) throw new Error(`${item} gave no card.`);
  return card;
}

export const named = (name: string): Actor.Implementation => game.actors.getName(name)!;

export const sheetOf = ({ sheet }: Actor.Implementation | Item.Implementation) =>
  sheet as unknown as foundry.applications.api.ApplicationV2;

export const hpOf = (name: string): number => (named(name).system as { hp: { value: number } }).hp.value;
