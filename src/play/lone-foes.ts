import { rollHp } from "./monster-hp.ts";

/**
 * With no map there is no token to hold a foe's wounds, so each foe is an actor of its own: a copy of `monster`,
 * under one of these names. The original, on which tokens may be based, is never hurt.
 */
export async function makeLoneFoes(monster: Actor.Implementation, names: string[]): Promise<Actor.Implementation[]> {
  const foes = [];
  for (const name of names) {
    const hp = (monster.system as { rollsHp?: boolean }).rollsHp && (await rollHp(monster));
    const own = { name, prototypeToken: { name }, ...(hp && { system: { hp } }) };
    const { _id, _stats, folder, ...copy } = monster.toObject();
    foes.push(foundry.utils.mergeObject(copy, { ...own, folder: monster.pack ? null : folder }));
  }
  return (await Actor.implementation.createDocuments(foes as never)) ?? [];
}
