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

/** A character belongs to the player in that `seat`. */
export async function make(
  type: string,
  name: string,
  items: object[],
  count = 1,
  seat = 1,
): Promise<Actor.Implementation[]> {
  const data = {
    name,
    type,
    system: FIGURES[type] ?? {},
    prototypeToken: { actorLink: true },
    items: items.map((item) => ({ ...item, _id: undefined })),
    ownership: type === "character" ? { [game.users.getName(`Player ${seat}`)!.id]: 3 } : {},
  };
  return (await Actor.implementation.createDocuments(repeat([data], count) as never)) as Actor.Implementation[];
}

export const CLAW = { name: "Claw", type: "weapon", system: { damage: "1d4" } };

async function place(actors: Actor.Implementation[]): Promise<void> {
  for (const [column, actor] of actors.entries()) {
    const token = await actor.getTokenDocument({ x: 100 * column, y: 0 });
    await game.scenes.active!.createEmbeddedDocuments("Token", [token.toObject()]);
  }
}

/** A character with 40 items and a monster, each with a token. */
export async function stageDuel(): Promise<void> {
  await place([...(await make("character", "Hero", await usualItems())), ...(await make("monster", "Foe", [CLAW]))]);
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

/** One of the bestiary's monsters, in the world under its own name. */
export async function fromBestiary(slug: string): Promise<Actor.Implementation> {
  const found = await game.packs.get("deathbringer.bestiary")!.getDocument(stableId(`bestiary.${slug}`));
  const data = game.actors.fromCompendium(found as Actor.Implementation);
  const linked = { prototypeToken: { actorLink: true, width: 1, height: 1 }, system: { rollsHp: false } };
  return (await Actor.implementation.create(foundry.utils.mergeObject(data, linked) as never)) as Actor.Implementation;
}

/** Four characters, each with a player of their own, and three monsters with traits. The troll is hurt. */
export async function stageTraits(): Promise<void> {
  const party = [];
  for (const seat of [1, 2, 3, 4]) party.push(...(await make("character", `Hero ${seat}`, [], 1, seat)));
  const troll = await fromBestiary("bridge-troll");
  await troll.update({ system: { hp: { value: 10 } } });
  await place([...party, await fromBestiary("ghoul"), await fromBestiary("old-dragon"), troll]);
}

/** Begins a fight between the tokens of these names. */
export async function beginFight(names: string[]): Promise<void> {
  const scene = game.scenes.active!;
  const combat = (await Combat.implementation.create({ active: true, scene: scene.id }))!;
  const fighters = names.map((name) => ({
    tokenId: scene.tokens.getName(name)!.id,
    sceneId: scene.id,
    actorId: named(name).id,
  }));
  await combat.createEmbeddedDocuments("Combatant", fighters);
  await combat.startCombat();
}
