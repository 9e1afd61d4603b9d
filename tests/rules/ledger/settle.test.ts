import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { afterPaying, inCopper } from "../../../src/rules/items/purse.ts";
import { armor, character, goods, monster, RULES } from "../kit.ts";
import { condition, damage, ledger, luck, plain, shield } from "./book.ts";

describe("settling", () => {
  test("hits of 3 and 4 leave 3 of 10, however often they are applied", () => {
    const book = ledger(monster());
    for (const [card, amount] of [
      ["a", 3],
      ["b", 4],
      ["a", 3],
      ["b", 4],
    ])
      book.set(card, [damage(amount)]);
    expect(book.actor.counts.hp).toBe(3);
  });

  test("undoing a capped heal takes back only what it gave", () => {
    const book = ledger(character({ hp: 8 }));
    book.set("heal", [{ kind: "heal", amount: 5 }]);
    book.set("blow", [damage(3)]);
    book.set("heal", []);
    expect(book.actor.counts.hp).toBe(5);
    expect(book.set("heal", [])).toBeNull();
  });

  test("undoing an earlier blow lifts the death that a later one caused", () => {
    const book = ledger(character({ hp: 5 }));
    book.set("a", [damage(3)]);
    book.set("b", [damage(3)]);
    expect(book.actor.dead).toBe(true);
    book.set("a", []);
    expect(book.actor).toMatchObject({ dead: false, counts: { hp: 2 } });
  });

  test("D26: a follow-up lapses with its cause, and comes back with it", () => {
    const book = ledger(character({ hp: 4 }));
    book.set("blow", [damage(4)]);
    book.set(book.receipts[0].followUps[0].id, [condition("bleedingOut")], { cause: "blow" });
    book.set("blow", [luck(1), damage(2)]);
    expect(book.actor).toMatchObject({ conditions: [], counts: { hp: 2, luck: 0 } });
    book.set("blow", [damage(4)]);
    expect(book.actor).toMatchObject({ conditions: [{ key: "bleedingOut" }], counts: { hp: 0, luck: 1 } });
  });

  test("one Luck die or shield cannot answer two cards, in either order", () => {
    for (const cost of [luck(1), shield])
      for (const [first, second] of ["ab", "ba"]) {
        const book = ledger(character({ gear: [armor({ slot: "shield" })] }));
        for (const card of "ab") book.set(card, [damage(1)]);
        book.set(first, [cost]);
        expect(book.short).toBeUndefined();
        book.set(second, [cost]);
        expect(book.short).toBe(cost === shield ? "whole" : "luck");
      }
  });

  test("what was mended, cured or raised by hand stays so when an older card is amended", () => {
    const book = ledger(character({ hp: 5, gear: [armor({ slot: "shield" })] }));
    book.set("old", [damage(1)]);
    book.set("new", [shield, condition("concussed"), { kind: "die" }]);
    Object.assign(book.actor, { dead: false, conditions: [] });
    book.actor.gear[0].broken = 0;
    book.actor.counts.hp += 2;
    book.set("old", [damage(2)]);
    expect(book.actor).toMatchObject({ dead: false, conditions: [], gear: [{ broken: 0 }], counts: { hp: 5 } });
  });

  test.each([
    ["coin", { kind: "count", what: "gp", by: 2 }, { kind: "pay", amount: 150 }],
    ["Luck", { kind: "set", what: "luck", to: 2 }, luck(2)],
    ["gear", { kind: "gain", gear: goods("rope"), stacks: true }, { kind: "lose", item: "rope", amount: 2 }],
  ])("%s that has been passed on cannot be taken back until that is undone", (_, gain, spend) => {
    const book = ledger(character({ gear: [goods("rope")] }));
    book.set("gain", [gain]);
    book.set("spend", [spend]);
    expect(book.set("gain", []).short).toBe("since");
    book.set("spend", []);
    expect(book.set("gain", []).short).toBeUndefined();
  });

  test("undoing a purchase keeps what was added to its stack by hand, and makes no coin", () => {
    const book = ledger(character({ gp: 1 }));
    book.set("buy", [
      { kind: "pay", amount: 5 },
      { kind: "gain", gear: goods("rope"), stacks: true },
    ]);
    book.actor.gear[0].quantity += 4;
    Object.assign(book.actor.counts, { sp: 0, cp: 95 });
    book.set("buy", []);
    expect([inCopper(book.actor.counts), book.actor.gear.map(({ quantity }) => quantity)]).toEqual([100, [4]]);
  });

  test("sixty edits of HP close no card", () => {
    const book = ledger(monster({ hp: 99 }));
    book.set("blow", [damage(9)]);
    for (let edit = 0; edit < 60; edit++) book.set(`edit${edit}`, [{ kind: "edit", by: -1 }], { posted: 0 });
    book.set("blow", []);
    expect([book.closed, book.actor.counts.hp]).toEqual([0, 39]);
  });

  test("it keeps 50 receipts, and says which cards have closed", () => {
    const book = ledger(monster({ hp: 99 }));
    for (let card = 1; card <= 52; card++) book.set(`${card}`, [damage(1)], { posted: card });
    expect([book.receipts.length, book.closed, book.actor.counts.hp]).toEqual([50, 2, 47]);
  });
});

describe.each(Object.keys(RULES))("properties of settling under %s", (ruleSet) => {
  const amount = fc.integer({ min: 1, max: 6 });
  const effect = fc.oneof(
    amount.map(damage),
    amount.map((n) => ({ kind: "heal", amount: n, rest: n > 3 })),
    amount.map((n) => ({ kind: "toll", amount: n })),
    amount.map((n) => ({ kind: "pay", amount: n * 17 })),
    amount.map((n) => ({ kind: "count", what: "stress", by: n - 3 })),
    amount.map((n) => ({ kind: "lose", item: "arrows", amount: n })),
    fc.constantFrom(luck(1), shield, condition("concussed"), condition("asleep"), { kind: "cure", occasion: "rest" }),
    fc.constant({ kind: "gain", gear: goods("rope"), stacks: true }),
  );
  const effects = fc.array(effect, { minLength: 1, maxLength: 3 });
  const cards = fc.array(effects, { minLength: 1, maxLength: 8 });
  const start = () =>
    character({ luck: 2, gp: 3, gear: [goods("arrows", { quantity: 6 }), armor({ slot: "shield" })] });
  const check = (property) => fc.assert(property, { seed: 20, numRuns: 300 });
  function played(list) {
    const book = ledger(start(), ruleSet);
    book.refused = list.filter((one, card) => (book.set(`${card}`, one), book.short)).length;
    return book;
  }

  test("twice equals once", () =>
    check(
      fc.property(cards, (list) => {
        const book = played(list);
        const once = plain(book.actor);
        for (const { card, effects } of book.receipts) {
          expect(book.set(card, effects)).toBeNull();
          // An effect that does nothing makes the claim a new one, so that it and all after it land a second time.
          expect(book.set(card, [...effects, damage(0)])).toMatchObject({ short: undefined });
          expect(plain(book.actor)).toEqual(once);
        }
      }),
    ));

  test("amending equals having chosen so at first", () =>
    check(
      fc.property(cards, effects, fc.nat(), (list, other, pick) => {
        const at = pick % list.length;
        const [amended, direct] = [played(list), played(list.with(at, other))];
        fc.pre(!amended.refused && !direct.refused);
        amended.set(`${at}`, other);
        fc.pre(!amended.short);
        expect(plain(amended.actor)).toEqual(plain(direct.actor));
      }),
    ));

  test("undoing all, in any order, restores the start", () =>
    check(
      fc.property(cards, fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 }), (list, order) => {
        const book = played(list);
        // One whose gain has been spent since is refused until that card is undone.
        for (const card of order.flatMap(() => order)) book.set(`${card}`, []);
        expect(plain(book.actor)).toEqual(plain(start()));
      }),
    ));
});

test("D11: paying takes exactly the price and leaves no coin negative", () => {
  const coins = fc.nat(40);
  fc.assert(
    fc.property(fc.record({ gp: coins, sp: coins, cp: coins }), fc.nat(), (purse, pick) => {
      const price = pick % (inCopper(purse) + 1);
      const left = afterPaying(purse, price);
      expect(inCopper(left)).toBe(inCopper(purse) - price);
      expect(Math.min(left.gp, left.sp, left.cp)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 11, numRuns: 2000 },
  );
  expect(afterPaying({ gp: 2, sp: 0, cp: 0 }, 1)).toEqual({ gp: 1, sp: 9, cp: 9 });
});
