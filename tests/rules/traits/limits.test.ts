import { describe, expect, test } from "vitest";
import { settle } from "../../../src/rules/ledger/settle.ts";
import { effectsOn } from "../../../src/rules/ledger/receipts.ts";
import { character, monster, play, RULES, spell, weapon } from "../kit.ts";

const claws = (given = {}) => weapon({ id: "claws", damage: "1d4", unarmed: true, strikes: 2, ...given });
const gives = (condition, more = {}) => ({ do: "condition", condition, ...more });
const HIT = { test: [15], damage: [3] };

describe("someone whom a trait stops partway through their strikes", () => {
  const clawsAt = (result, given = {}) => {
    const item = claws();
    const targets = [character({ traits: [{ name: "Ward", when: "struck", results: [result] }] })];
    return play("attack", { actor: monster({ gear: [item] }), item, targets, dice: HIT, ...given });
  };

  test.each([gives("paralysed"), gives("asleep"), { do: "death" }])("makes no more of them: %j", async (result) => {
    expect((await clawsAt(result)).after.hero.counts.hp).toBe(7);
  });

  test("makes them all if initiative is tied", async () => {
    expect((await clawsAt(gives("paralysed"), { stillActs: true })).after.hero.counts.hp).toBe(4);
  });
});

describe("under Danger as Damage, a guard that would beat the second claw", () => {
  // The first claw wins by 3, and a guard with its die would beat the second.
  const afterClaws = async (condition) => {
    const item = claws({ traits: [{ name: "Touch", when: "hit", results: [gives(condition)] }] });
    const { after } = await play("attack", {
      actor: monster({ hp: 30, maxHp: 30, gear: [item] }),
      item,
      targets: [character({ hp: 20, maxHp: 20, gear: [weapon()] })],
      ruleSet: "dangerAsDamage",
      dice: (name) => [{ "0:attack": 15, "0:guard": 12, "1:attack": 5, "1:guard": 15 }[name] ?? 1],
    });
    return after.foe.counts.hp;
  };

  test("hurts the attacker", async () => expect(await afterClaws("charmed")).toBeLessThan(30));
  test("does not once the first has paralysed its maker", async () => expect(await afterClaws("paralysed")).toBe(30));
});

describe("a trait with one use", () => {
  test("calls for one card, though two strikes hit", async () => {
    const burst = { name: "Burst", when: "hit", whom: "enemies", uses: { count: 1, per: "fight" } };
    const item = claws({ traits: [{ ...burst, results: [{ do: "damage", amount: "1" }] }] });
    const actor = monster({ gear: [item] });
    const { followUps } = await play("attack", { actor, item, targets: [character()], dice: HIT });
    expect(followUps.foe).toHaveLength(1);
  });

  test("cannot be had twice by undoing it, using it again and applying the first", async () => {
    const uses = { count: 1, per: "day" };
    const traits = [{ name: "Mend", when: "used", whom: "bearer", uses, results: [{ do: "heal", amount: "3" }] }];
    let state = { actor: character({ hp: 1, traits }), receipts: [] };
    const { rows } = await play("trait", { actor: state.actor, choices: { source: "own", place: 0 } });
    const land = (card, choices) => {
      const claim = { card, ruleSet: "deathbringer", posted: 1, now: 0, effects: effectsOn("hero", rows, choices) };
      return (state = settle(state.actor, state.receipts, claim, (set) => RULES[set])).short;
    };
    const first = [land("one", {}), land("one", { state: "undone" }), land("two", {})];
    expect([first, state.actor.counts.hp]).toEqual([[undefined, undefined, undefined], 4]);
    expect(land("one", {})).toBe("uses");
  });
});

describe("a condition that is gained again", () => {
  const again = async (held, result) => {
    const item = claws({ strikes: 1, traits: [{ name: "Touch", when: "hit", results: [result] }] });
    const targets = [character({ conditions: [{ id: "old", key: result.condition, ...held }] })];
    const { after } = await play("attack", { actor: monster({ gear: [item] }), item, targets, dice: HIT });
    return after.hero.conditions.map(({ id, until }) => (id === "old" ? id : until));
  };
  const TWO_ROUNDS = { lasts: "2", unit: "rounds" };

  test.each([
    [{}, gives("petrified", { lasts: "1", unit: "days" })],
    [{}, gives("blinded", TWO_ROUNDS)],
    [{}, gives("prone", TWO_ROUNDS)],
    [{}, gives("cursed", { unit: "fight" })],
    [{ until: 86_400 }, gives("frightened")],
  ])("is not cut short: %j, then %j", async (held, result) => expect(await again(held, result)).toEqual(["old"]));

  test("is renewed for a time that outlasts its usual end", async () => {
    expect(await again({}, gives("frightened", { lasts: "1", unit: "hours" }))).toEqual([3600]);
  });

  test("brings its harm, though a harmless one outlasts it", async () => {
    expect(await again({ until: 3600 }, gives("poisoned", { ...TWO_ROUNDS, harms: "1" }))).toEqual(["old", 12]);
  });
});

test("what a ritual gives lasts from the end of its hour", async () => {
  const results = [gives("warded", { lasts: "10", unit: "minutes" })];
  const item = { ...spell(), traits: [{ name: "Ward", when: "used", whom: "bearer", results }] };
  const actor = character({ type: "magicUser" });
  const given = { actor, item, choices: { ritual: true }, dice: { test: [15] }, pushPast: true };
  const { after, seconds } = await play("cast", given);
  expect([seconds, after.hero.conditions[0].until]).toEqual([3600, 4200]);
});
