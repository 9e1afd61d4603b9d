import { describe, expect, test } from "vitest";
import { character, goods, play, scripted } from "../../kit.ts";
import { act, keys, offered, rules } from "./arsenal.ts";

const fed = (given) => character({ hp: 2, maxHp: 12, gear: [goods("food", { quantity: 3 })], ...given });
const rest = async (kind, given, dice, choices = {}) =>
  (await act(kind, { actor: fed(given), dice, choices })).after.hero;
const REROLL = { hp: [1], hpAgain: [1] };

test("K10: a new character keeps the better of two Hit Dice", () => {
  expect(rules.rollHitPoints(scripted({ hp: [2], hpAgain: [7] }), 8)).toBe(7);
  expect(rules.rollHitPoints(scripted({ hp: [5], hpAgain: [1] }), 6)).toBe(5);
});

describe("a short rest", () => {
  test("K10: restores one Hit Die, d8 for a Fighter and otherwise d6, for a ration", async () => {
    expect(await rest("shortRest", { hp: -3 }, { hitDie: [8] })).toMatchObject({
      counts: { hp: 5 },
      gear: [{ quantity: 2 }],
    });
    await expect(rest("shortRest", { type: "cleric" }, { hitDie: [7] })).rejects.toThrow("1d6");
  });

  test("K10: comes once a day for each Hit Die", async () => {
    const again = (actor, now = 0) => act("shortRest", { actor, now, dice: { hitDie: [1] } });
    const once = await rest("shortRest", { level: 2 }, { hitDie: [1] });
    const twice = (await again(once)).after.hero;
    expect((await again(twice)).refusal.key).toBe("killing.refuse.noRests");
    expect((await again(twice, 86400)).refusal).toBeUndefined();
  });

  test("K10: leaves the toll", async () => {
    expect((await rest("shortRest", { toll: 8 }, { hitDie: [8] })).counts).toMatchObject({ hp: 4, toll: 8 });
  });

  test("K11: heals one wound up to row 6, but not the lost Dexterity", async () => {
    const conditions = ["armBroken", "fingersLost", "maimedHand", "knockedOut"];
    expect(keys(await rest("shortRest", { conditions }, { hitDie: [1] }))).toEqual(["armBroken", "maimedHand"]);
  });
});

describe("a daily rest", () => {
  test("K10: rerolls the whole pool twice, adds CON once, and heals the toll", async () => {
    const { counts, gear } = await rest("dailyRest", { level: 2, con: 1, toll: 3 }, { hp: [6, 1], hpAgain: [4, 4] });
    expect([counts.hp, counts.toll, gear[0].quantity]).toEqual([9, 0, 2]);
  });

  test("K10: never lowers HP or passes the maximum, and lifts them from below 0", async () => {
    expect((await rest("dailyRest", { hp: 7 }, REROLL)).counts.hp).toBe(7);
    expect((await rest("dailyRest", { maxHp: 5 }, { hp: [8], hpAgain: [1] })).counts.hp).toBe(5);
    expect((await rest("dailyRest", { hp: -9, con: -2 }, REROLL)).counts.hp).toBe(1);
  });

  test("K11: heals the wound that the player picks, up to row 12", async () => {
    const conditions = ["ribsCracked", "gutted", "handSevered"];
    const { row, after } = await act("dailyRest", { actor: fed({ conditions }), dice: REROLL });
    expect(keys(after.hero)).toEqual(["ribsCracked", "handSevered"]);
    expect(offered(row, "woundHealed").options.map(({ id }) => id)).toEqual(["gutted", "ribsCracked"]);
    expect(keys(await rest("dailyRest", { conditions }, REROLL, { "main:woundHealed": "ribsCracked" }))).toEqual([
      "gutted",
      "handSevered",
    ]);
  });

  test("gives sight back before the first eye", async () => {
    expect(keys(await rest("dailyRest", { conditions: ["eyePutOut", "bothEyesLost"] }, REROLL))).toEqual(["eyePutOut"]);
  });
});

test("K10, K11: a long rest restores everything but what never heals, and eats no ration", async () => {
  const conditions = ["concussion", "skullSplit", "concussed"];
  const after = await rest("longRest", { hp: -4, toll: 5, conditions }, {});
  expect([after.counts.hp, after.counts.toll, after.gear[0].quantity, keys(after)]).toEqual([12, 0, 3, ["skullSplit"]]);
});

test("a rest is refused with no ration or an open stump, and the GM may push past", async () => {
  expect((await act("dailyRest", { actor: character() })).refusal.key).toBe("killing.refuse.noRation");
  expect((await act("longRest", { actor: fed({ conditions: ["openThigh"] }) })).refusal.key).toBe(
    "killing.refuse.openWound",
  );
  const { after } = await act("shortRest", { actor: character({ hp: 1 }), pushPast: true, dice: { hitDie: [2] } });
  expect(after.hero.counts.hp).toBe(3);
});

test("D38: the clock moves only when the GM says so", async () => {
  const seconds = async (kind, choices) =>
    (await act(kind, { actor: fed(), choices, dice: { ...REROLL, hitDie: [1] } })).seconds;
  expect(await seconds("dailyRest", {})).toBe(0);
  const moved = ["shortRest", "dailyRest", "longRest"].map((kind) => seconds(kind, { "main:moveClock": true }));
  expect(await Promise.all(moved)).toEqual([900, 8 * 3600, 24 * 3600]);
});

test("the GM's button to move the clock is in plain view", async () => {
  const { row } = await play("longRest", { actor: character(), ruleSet: "killingInTheName" });
  expect(row.offers).toContainEqual({ kind: "choice", by: "gm", choice: "moveClock", to: true, urgent: true });
});
