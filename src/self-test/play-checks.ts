import { receiptsOf } from "../models/snapshot.ts";
import { storedHp } from "../documents/actor.ts";
import type { Bench } from "./bench.ts";
import { expect, expectSoon } from "./expect.ts";
import { DOSES, TEN_HP, WRITES } from "./writes.ts";

export async function worldActor(bench: Bench): Promise<void> {
  await WRITES.byCards(bench, await bench.actor("monster", TEN_HP, [DOSES]));
}

export async function unlinkedToken(bench: Bench): Promise<void> {
  const base = await bench.actor("monster", TEN_HP, [DOSES]);
  const [token] = await bench.tokens(base);
  await WRITES.byCards(bench, token!.actor!);
  expect({ "base actor's receipts": [receiptsOf(base).length, 0] });
}

export async function handEdits(bench: Bench): Promise<void> {
  const [token] = await bench.tokens(await bench.actor("monster", TEN_HP));
  await WRITES.byHand(bench, token!.actor!);
  expect({ bar1: [token!.getBarAttribute("bar1")?.value, 5] });
}

export async function bornAlive(bench: Bench): Promise<void> {
  const base = await bench.actor("monster", TEN_HP);
  const look = (actor: Actor.Implementation) => [storedHp(actor), [...actor.statuses]];
  const [earlier] = await bench.tokens(base);
  await base.update({ "system.hp.value": 0 } as never);
  await expectSoon(() => ({ base: [look(base), [0, ["dead"]]], "earlier token": [look(earlier!.actor!), [10, []]] }));
  const later = (await bench.tokens(base))[0]!.actor!;
  expect({ "later token": [look(later), [10, []]] });
  await later.update({ "system.hp.value": 0 } as never);
  await expectSoon(() => ({ "its own death": [look(later), [0, ["dead"]]] }));
}

/** The writer walks an actor's receipts while further writes arrive. */
export async function heldReceipts(bench: Bench): Promise<void> {
  const actor = await bench.actor("monster", TEN_HP);
  await actor.update({ "system.hp.value": 9 } as never);
  const held = receiptsOf(actor);
  const before = foundry.utils.deepClone(held);
  await WRITES.byHand(bench, actor);
  expect({ "held receipts": [held, before] });
}
