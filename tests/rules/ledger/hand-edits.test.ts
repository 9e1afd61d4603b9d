import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inCopper } from "../../../src/rules/items/purse.ts";
import { armor, character, goods, RULES } from "../kit.ts";
import { condition, damage, heal, ledger, luck, plain, shield } from "./book.ts";

const xp = { kind: "count", what: "xp", by: 1 };
const pay = (amount) => ({ kind: "pay", amount });
const rope = { kind: "gain", gear: goods("rope"), stacks: true };
const fromMenu = (actor, key) => actor.conditions.push({ id: `menu ${key}`, key });

/** Leaves only what format 1 stored in a receipt. */
function asFormat1(book) {
  for (const receipt of book.receipts) for (const key of ["left", "killedBy", "healed"]) delete receipt[key];
}

describe.each([
  ["today's receipts", () => {}],
  ["receipts of format 1", asFormat1],
])("with %s", (_, age) => {
  function healedThenBleeding() {
    const book = ledger(character({ hp: 11, maxHp: 11 }));
    for (const [card, effect] of Object.entries({ xp, first: damage(8), heal: heal(6), second: damage(6) }))
      book.set(card, [effect]);
    age(book);
    fromMenu(book.actor, "bleedingOut");
    return book;
  }

  test("undoing XP leaves the HP of someone who has since been marked as bleeding", () => {
    const book = healedThenBleeding();
    book.set("xp", []);
    expect(book.actor).toMatchObject({ dead: false, counts: { hp: 3, xp: 0 }, conditions: [{ key: "bleedingOut" }] });
  });

  test("undoing a purchase leaves the Luck that was typed after a session's start", () => {
    const book = ledger(character({ level: 3, luck: 0, gp: 1 }));
    book.set("buy", [pay(100), rope]);
    book.set("session", [{ kind: "set", what: "luck", to: 3 }]);
    age(book);
    book.actor.counts.luck = 1;
    book.set("buy", []);
    expect(book.actor).toMatchObject({ gear: [], counts: { luck: 1, gp: 1 } });
  });

  test("undoing XP leaves a healing as it was, though the maximum has been raised since", () => {
    const book = ledger(character({ hp: 8 }));
    book.set("xp", [xp]);
    book.set("heal", [heal(6)]);
    age(book);
    book.actor.counts.maxHp = 14;
    book.set("xp", []);
    expect(book.actor.counts.hp).toBe(10);
  });

  test("what was mended, cured or raised by hand stays so when an older blow is undone", () => {
    const book = ledger(character({ hp: 5, gear: [armor({ slot: "shield" })] }));
    book.set("old", [damage(1)]);
    book.set("new", [damage(1), shield, condition("concussed"), { kind: "die" }]);
    age(book);
    Object.assign(book.actor, { dead: false, conditions: [] });
    book.actor.gear[0].broken = 0;
    book.set("old", []);
    expect(book.actor).toMatchObject({ dead: false, conditions: [], gear: [{ broken: 0 }], counts: { hp: 4 } });
  });
});

test("a healing that lands again is not cut short by bleeding that was marked after it", () => {
  const book = ledger(character());
  book.set("first", [damage(8)]);
  book.set("heal", [heal(6)]);
  fromMenu(book.actor, "bleedingOut");
  book.set("first", [damage(5)]);
  expect(book.actor).toMatchObject({ counts: { hp: 10 }, conditions: [{ key: "bleedingOut" }] });
});

test("a healing that lands again has the maximum of its own time, whatever effect has come since", () => {
  const book = ledger(character());
  book.set("blow", [damage(6)]);
  book.set("heal", [heal(5)]);
  book.actor.bonus.maxHp = 4;
  book.set("blow", []);
  expect(book.actor).toMatchObject({ counts: { hp: 10 }, bonus: { maxHp: 4 } });
});

test.each([
  ["HP typed back up", (book) => book.set("typed", [{ kind: "edit", by: 4 }], { posted: 0 }), 10],
  ["a lowered maximum", (book) => (book.actor.counts.maxHp = 7), 7],
])("undoing a blow does not pass the maximum after %s", (_, edit, hp) => {
  const book = ledger(character());
  book.set("blow", [damage(4)]);
  edit(book);
  book.set("blow", []);
  expect(book.actor.counts.hp).toBe(hp);
});

test("a death marked by hand outlasts the undoing of an earlier blow", () => {
  const book = ledger(character());
  book.set("blow", [damage(4)]);
  book.actor.dead = true;
  book.set("blow", []);
  expect(book.actor).toMatchObject({ dead: true, counts: { hp: 10 } });
});

test("an edited stack stays as edited when the purchase that began it is undone", () => {
  const book = ledger(character());
  book.set("first", [rope]);
  book.set("second", [rope]);
  Object.assign(book.actor.gear[0], { name: "Elven rope", likeness: "elven" });
  const { id } = book.actor.gear[0];
  book.set("first", []);
  expect(book.actor.gear).toMatchObject([{ id, name: "Elven rope", quantity: 1 }]);
});

test("Luck typed in after a blow, and a shield mended after it, can answer it", () => {
  const book = ledger(character({ luck: 0, gear: [armor({ slot: "shield", broken: 1 })] }));
  book.set("blow", [damage(4)]);
  book.actor.counts.luck = 1;
  book.set("blow", [luck(1), damage(1)]);
  expect(book.actor.counts).toMatchObject({ luck: 0, hp: 9 });
  book.actor.gear[0].broken = 0;
  book.set("blow", [shield]);
  expect(book.actor).toMatchObject({ gear: [{ broken: 1 }], counts: { luck: 1, hp: 10 } });
});

test("a purchase cannot be applied again with coin that has since been typed away", () => {
  const book = ledger(character({ gp: 1 }));
  book.set("buy", [pay(100), rope]);
  book.set("buy", []);
  book.actor.counts.gp = 0;
  expect(book.set("buy", [pay(100), rope]).short).toBe("coin");
});

describe.each(Object.keys(RULES))("with hand edits between cards under %s", (ruleSet) => {
  const amount = fc.integer({ min: 1, max: 6 });
  const effect = fc.oneof(
    amount.map(damage),
    amount.map(heal),
    amount.map((n) => ({ kind: "heal", amount: n, rest: true })),
    amount.map((n) => pay(n * 17)),
    amount.map((to) => ({ kind: "set", what: "luck", to })),
    fc.constantFrom(luck(1), rope, condition("asleep"), condition("drained"), { kind: "cure", occasion: "rest" }),
    fc.constant({ kind: "use", item: "arrows", amount: 1 }),
  );
  const EDITS = {
    hp: (book, n, id) => book.set(id, [{ kind: "edit", by: -n }], { posted: 0 }),
    maximum: ({ actor }, n) => (actor.counts.maxHp += n),
    effect: ({ actor }, n) => (actor.bonus = { maxHp: (actor.bonus.maxHp ?? 0) + n }),
    luck: ({ actor }, n) => (actor.counts.luck += n),
    coin: ({ actor }, n) => (actor.counts.gp += n),
    arrows: ({ actor }, n) => (actor.gear.find(({ id }) => id === "arrows").quantity += n),
    rename: ({ actor }, n) => (actor.gear.find(({ id }) => id === "arrows").name = `Arrows ${n}`),
    menu: ({ actor }, n, id) => actor.conditions.push({ id, key: n > 2 ? "bleedingOut" : "concussed" }),
  };
  /** These name a value or a thing, so what they come to hangs on the cards before them. */
  const SETTINGS = {
    typedLuck: ({ actor }, n) => (actor.counts.luck = n - 1),
    typedCoin: ({ actor }, n) => Object.assign(actor.counts, { gp: n - 1, sp: 0 }),
    typedHp: (book, n, id) => book.set(id, [{ kind: "edit", by: n - book.actor.counts.hp }], { posted: 0 }),
    lowMaximum: ({ actor }, n) => (actor.counts.maxHp = n),
    curse: ({ actor }, n) => (actor.bonus = { maxHp: -n }),
    cure: ({ actor }) => actor.conditions.pop(),
    death: ({ actor }) => (actor.dead = !actor.dead),
    editRope: ({ actor }, n) =>
      Object.assign(actor.gear.find(({ slug }) => slug === "rope") ?? {}, { name: `Rope ${n}`, likeness: `${n}` }),
  };
  const card = fc.array(effect, { minLength: 1, maxLength: 2 });
  const stepsWith = (edits) =>
    fc.array(fc.oneof(card, fc.record({ edit: fc.constantFrom(...Object.keys(edits)), n: amount })), {
      minLength: 4,
      maxLength: 12,
    });
  const anySteps = stepsWith({ ...EDITS, ...SETTINGS });
  const check = (property) => fc.assert(property, { seed: 9, numRuns: 250 });
  function played(steps) {
    const book = ledger(character({ luck: 2, gp: 9, gear: [goods("arrows", { quantity: 9 })] }), ruleSet);
    for (const [id, step] of steps.entries()) {
      if (step.edit) ({ ...EDITS, ...SETTINGS })[step.edit](book, step.n, `${id}`);
      else book.set(`${id}`, step);
      book.refused ||= book.short;
    }
    return book;
  }

  test("undoing XP changes nothing but XP", () =>
    check(
      fc.property(anySteps, (steps) => {
        const book = played([[xp], ...steps]);
        const before = plain(structuredClone(book.actor));
        book.set("0", []);
        expect(plain(book.actor)).toEqual({ ...before, counts: { ...before.counts, xp: 0 } });
      }),
    ));

  test("undoing a payment gives back its coin and changes nothing else", () =>
    check(
      fc.property(anySteps, (steps) => {
        const book = played([[pay(130)], ...steps]);
        const summed = ({ counts, ...rest }, more) => ({
          ...rest,
          ...counts,
          gp: 0,
          sp: 0,
          cp: inCopper(counts) + more,
        });
        const before = summed(plain(structuredClone(book.actor)), 130);
        book.set("0", []);
        expect(summed(plain(book.actor), 0)).toEqual(before);
      }),
    ));

  test("undoing any card equals never having played it", () =>
    check(
      fc.property(stepsWith(EDITS), card, stepsWith(EDITS), (before, undone, after) => {
        const [book, without] = [undone, []].map((one) => played([...before, one, ...after]));
        fc.pre(!book.refused && !without.refused);
        book.set(`${before.length}`, []);
        expect(plain(book.actor)).toEqual(plain(without.actor));
      }),
    ));

  test("undoing a card and applying it again changes nothing", () =>
    check(
      fc.property(card, anySteps, (first, steps) => {
        const book = played([first, ...steps]);
        const before = plain(structuredClone(book.actor));
        book.set("0", []);
        book.set("0", first);
        expect(plain(book.actor)).toEqual(before);
      }),
    ));
});
