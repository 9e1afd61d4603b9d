import { settle } from "../../../src/rules/ledger/settle.ts";
import { RULES } from "../kit.ts";

/** An actor and its receipts, as a writer would keep them. Editing `actor` is editing the sheet by hand. */
export function ledger(actor, ruleSet = "deathbringer") {
  const book = { actor, receipts: [], closed: 0, short: undefined };
  book.set = (card, effects, more = {}) => {
    const claim = { card, ruleSet, posted: book.receipts.length + 1, now: 0, effects, ...more };
    const done = settle(book.actor, book.receipts, claim, (id) => RULES[id]);
    book.short = done?.short;
    if (done && !done.short) Object.assign(book, JSON.parse(JSON.stringify(done)));
    return done;
  };
  book.receipt = (card) => book.receipts.find((receipt) => receipt.card === card);
  return book;
}

export const damage = (amount) => ({ kind: "damage", amount });
export const heal = (amount) => ({ kind: "heal", amount });
export const luck = (amount) => ({ kind: "spend", what: "luck", amount });
export const shield = { kind: "mark", item: "shield", what: "broken", to: 1 };
export const condition = (key) => ({ kind: "condition", condition: { key } });

/** An actor as a user counts it: without ids, the order in which things came, or how alike goods are stacked. */
export function plain({ gear, conditions, ...actor }) {
  const held = {};
  for (const { name, broken, equipped, quantity } of gear) {
    const kind = `${name}, broken ${broken}, equipped ${equipped}`;
    held[kind] = (held[kind] ?? 0) + quantity;
  }
  return { ...actor, held, conditions: conditions.map(({ key }) => key).sort() };
}
