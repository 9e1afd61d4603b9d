import { expect, test } from "vitest";
import { effectsOn } from "../../../src/rules/ledger/receipts.ts";
import { character, monster, play } from "../kit.ts";

const follower = (id, terms, given = {}) =>
  monster({ id, name: id, follower: { mount: false, wage: 0, share: "none", morale: 0, ...terms }, ...given });
const [ada, bran] = [character({ id: "ada", gp: 10 }), character({ id: "bran", sp: 3 })];
const [sellsword, mule] = [follower("sellsword", { share: "half" }), follower("mule", { mount: true })];

test("treasure gives a hireling half a share and no XP, and a mount nothing", async () => {
  const targets = [ada, bran, sellsword, mule];
  const { after, rows } = await play("giveTreasure", { targets, choices: { gold: 100, xpForGold: true } });
  expect(targets.map(({ id }) => [after[id].counts.gp, after[id].counts.xp])).toEqual([
    [50, 40],
    [40, 40],
    [20, 0],
    [0, 0],
  ]);
  expect(rows).toHaveLength(3);
});

test("splitting a purse honours shares, and the odd copper stays", async () => {
  const actor = monster({ id: "chest", kind: "stash", cp: 11 });
  const { after } = await play("splitCoin", { actor, targets: [ada, bran, sellsword, mule] });
  expect(["chest", "ada", "bran", "sellsword", "mule"].map((id) => after[id].counts.cp)).toEqual([1, 4, 4, 2, 0]);
});

test.each([
  ["giveXp", { xpEach: 5 }],
  ["startSession", {}],
  ["giveStress", {}],
])("%s passes a follower by", async (action, choices) => {
  const { rows } = await play(action, { targets: [ada, sellsword], choices });
  expect(rows.map(({ target }) => target.id)).toEqual(["ada"]);
});

const payroll = (choices) =>
  play("payWages", {
    targets: [follower("a", { wage: 5 }), follower("b", { wage: 1 }), follower("c", { wage: 9 }, { dead: true }), mule],
    extra: { payers: [ada, bran], employers: { a: "ada", b: "bran" } },
    choices: { days: 7, ...choices },
  });
const paidBy = (id, { rows }) => effectsOn(id, rows, {}).map(({ amount }) => amount);

test("each employer pays their own living followers, and a short purse owes the rest", async () => {
  const wages = await payroll();
  expect(wages.row.effects).toMatchObject([
    { actor: "ada", kind: "pay", amount: 350 },
    { actor: "bran", kind: "pay", amount: 30 },
    { actor: "bran", kind: "condition", condition: { key: "debt", detail: "40" } },
  ]);
  expect(wages.row.lines.at(-1).money).toEqual({ paid: 30, owed: 40 });
});

test("the GM can have one payer foot all the wages", async () => {
  const wages = await payroll({ "main:payer": "ada" });
  expect([paidBy("ada", wages), paidBy("bran", wages)]).toEqual([[420], []]);
});
