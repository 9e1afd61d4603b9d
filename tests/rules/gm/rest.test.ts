import { expect, test } from "vitest";
import { townMoves } from "../../../src/rules/characters/moves.ts";
import { character, play, RULES } from "../kit.ts";

const DAY = 86400;
const hurt = (given = {}) => character({ hp: 3, gp: 50, ...given });
const keys = ({ conditions }) => conditions.map(({ key }) => key);

test.each([
  ["alone", 2, {}, 5, 50, 2],
  ["hospice", 2, {}, 7, 46, 2],
  ["hospice", 9, {}, 10, 42, 9],
  ["physician", 2, { healing1: [1], healing2: [4], fee: [6, 1] }, 8, 43, 2],
  ["physician", 5, { healing1: [4], healing2: [4], fee: [2, 2] }, 10, 46, 5],
  ["week", 1, { fee: [1, 2, 3, 4, 5, 6, 1] }, 10, 28, 7],
])("%s for %i days, paid for only until healed", async (care, days, dice, hp, gp, passed) => {
  const { after, seconds } = await play("restParty", { targets: [hurt()], choices: { care, days }, dice });
  expect(after.hero.counts).toMatchObject({ hp, gp });
  expect(seconds).toBe(passed * DAY);
});

test("D20: rest heals the toll first, and ends what ends with rest", async () => {
  const targets = [hurt({ toll: 3, conditions: ["concussed", "scarred"] })];
  const { hero } = (await play("restParty", { targets, choices: { days: 2 } })).after;
  expect([hero.counts.hp, hero.counts.toll, keys(hero)]).toEqual([5, 1, ["scarred"]]);
});

test("D38: the clock moves once, by the longest stay, and there is one bill", async () => {
  const targets = [hurt(), hurt({ id: "poor", hp: 4, gp: 1 }), hurt({ id: "whole", hp: 10 })];
  const choices = { untilHealed: true, care: "hospice", "0:care": "alone" };
  const { rows, after, seconds } = await play("restParty", { targets, choices });
  expect(seconds).toBe(7 * DAY);
  expect(Object.values(after).map(({ counts }) => [counts.hp, counts.gp])).toEqual([
    [10, 50],
    [10, 0],
    [10, 50],
  ]);
  expect(rows.at(-1).lines).toEqual([
    { key: "goods.line.owes", values: { name: "Hero" }, money: { paid: 100, owed: 500 } },
  ]);
  const hosted = await play("restParty", { targets, choices: { ...choices, "bill:payer": "whole" } });
  expect([hosted.after.poor.counts.gp, hosted.after.whole.counts.gp]).toEqual([1, 44]);
});

test("D38: whoever joins a lone character's rest does not move the clock again", async () => {
  const first = await play("rest", { actor: hurt() });
  const second = await play("rest", { actor: hurt(), choices: first.row.offers.at(-1).choices });
  expect([first.seconds, second.seconds, second.after.hero.counts.hp]).toEqual([DAY, 0, 4]);
});

test("no one rests while bleeding out, or with an open wound", async () => {
  expect((await play("rest", { actor: hurt({ hp: 0, conditions: ["bleedingOut"] }) })).refusal.key).toBe(
    "screen.refuse.bleeding",
  );
  const open = { ruleSet: "killingInTheName", targets: [hurt({ conditions: ["openBelly"] })] };
  expect((await play("restParty", open)).refusal.key).toBe("killing.refuse.openWound");
});

test("K10, K11: each day is a long rest, which replaces care and the sheet's own button", async () => {
  const ruleSet = "killingInTheName";
  const targets = [hurt({ hp: -2, toll: 1, conditions: ["lightGash", "ribsCracked", "concussion"] })];
  const { hero } = (await play("restParty", { ruleSet, targets, choices: { days: 2, care: "week" } })).after;
  expect([hero.counts.hp, hero.counts.toll, hero.counts.gp, keys(hero)]).toEqual([10, 0, 50, ["lightGash"]]);
  expect((await play("restParty", { ruleSet, targets, choices: { untilHealed: true } })).seconds).toBe(3 * DAY);
  expect((await play("rest", { ruleSet, actor: hurt() })).refusal.final).toBe(true);
  expect(Object.values(RULES).map((rules) => townMoves(hurt(), rules).some(({ action }) => action === "rest"))).toEqual(
    [true, false, true],
  );
});

test("G8: a day clears shaken and one other condition, and heals as usual", async () => {
  const targets = [hurt({ conditions: ["shaken", "leftLegInjury", "crackedRibs"] })];
  const { hero } = (await play("restParty", { ruleSet: "dangerAsDamage", targets })).after;
  expect([hero.counts.hp, keys(hero)]).toEqual([4, ["crackedRibs"]]);
});

test.each([
  { hp: 0, conditions: ["bleedingOut"] },
  { hp: -6, dead: true },
])("D27: surgery brings %j to 1 HP for 3d6 gp", async (given) => {
  const { after } = await play("surgery", { targets: [hurt(given)], dice: { fee: [3, 4, 5] } });
  expect(after.hero).toMatchObject({ dead: false, conditions: [], counts: { hp: 1, gp: 38 } });
});

test("D27: surgery is only for those at 0 HP or less", async () => {
  expect((await play("surgery", { targets: [hurt({ hp: 1 })] })).refusal.key).toBe("screen.refuse.needsNoSurgeon");
});
