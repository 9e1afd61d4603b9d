import type { GearModel } from "../models/items.ts";
import { receiptsOf } from "../models/snapshot.ts";
import { storedHp } from "../documents/actor.ts";
import { requestEdit } from "../cards/request-edit.ts";
import { plan } from "../writer/plan.ts";
import type { Participants } from "../cards/situation.ts";
import { sweep, writeActor } from "../writer/write-actor.ts";
import type { Consequence } from "../rules/ledger/effect.ts";
import { RULE_SETS } from "../rules/engine/rule-sets.ts";
import type { Bench } from "./bench.ts";
import { expectSoon } from "./expect.ts";
import { leftoverPages } from "./leftover-pages.ts";

export const TEN_HP = { hp: { value: 10, max: 10 }, rollsHp: false };
export const DOSES = {
  type: "gear",
  system: {
    quantity: 2,
    addictive: true,
    traits: [{ name: "", when: "used", whom: "bearer", results: [{ do: "condition", condition: "blessed" }] }],
  },
};

/** Does an action, and gives the way to undo it. */
type Way = (action: string, cast: Participants) => Promise<() => Promise<unknown>>;

/** A dose and a death between them change an item, add an item and add an effect. */
async function doseAndKill(actor: Actor.Implementation, apply: Way): Promise<void> {
  const item = actor.items.contents[0]!;
  const look = () => {
    const { quantity } = actor.items.get(item.id!)!.system as GearModel;
    return { hp: storedHp(actor), quantity, items: actor.items.size, statuses: [...actor.statuses].sort() };
  };
  const before = look();
  const undoDose = await apply("use", { actor, item, choices: { "main:drugWorks": true } });
  const undoBlow = await apply("damage", { actor, targets: [actor], choices: { formula: "10" } });
  await expectSoon(() => ({ applied: [look(), { hp: 0, quantity: 1, items: 2, statuses: ["blessed", "dead"] }] }));
  await undoBlow();
  await undoDose();
  await expectSoon(() => ({ undone: [look(), before], oldPages: [leftoverPages(actor), []] }));
}

/** What a GM's or a player's window does to a monster with `TEN_HP` and `DOSES`. */
export const WRITES = {
  byCards: (bench: Bench, actor: Actor.Implementation) =>
    doseAndKill(actor, async (action, cast) => {
      const card = await bench.card(action, cast);
      await requestEdit(card, { state: "applied" });
      return () => requestEdit(card, { state: "undone" });
    }),

  /** As an owner writes when no GM is online. */
  asWriter: (bench: Bench, actor: Actor.Implementation) =>
    doseAndKill(actor, async (action, cast) => {
      const { result } = await bench.roll(action, cast);
      const claim = { card: foundry.utils.randomID(), ruleSet: RULE_SETS[0]!.id, now: game.time.worldTime };
      async function write(effects: Consequence[]) {
        const planned = await plan(actor, { ...claim, round: "", posted: 0, effects });
        if (planned) await writeActor(actor, planned.before, planned.settlement);
        await sweep(actor);
      }
      await write(result.rows.flatMap(({ effects }) => effects) as Consequence[]);
      return () => write([]);
    }),

  async byHand(_bench: Bench, actor: Actor.Implementation) {
    await actor.update({ "system.hp.value": 7 } as never);
    await expectSoon(() => ({ receipts: [receiptsOf(actor).length > 0, true], hp: [storedHp(actor), 7] }));
    await actor.modifyTokenAttribute("hp", -2, true, true);
    await expectSoon(() => ({ hp: [storedHp(actor), 5] }));
  },
};
