import { describe, expect, test } from "vitest";
import { ability, attacksPerRound, fullScore, level } from "../../../../src/rules/characters/abilities.ts";
import { ruleOf } from "../../../../src/rules/conditions/condition-rules.ts";
import { character } from "../../kit.ts";
import { act, foe, keys, offered, rival, rules, swing } from "./arsenal.ts";

const ROLLED = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
const PASS = { test: [10] };
const FAIL = { test: [9] };

const wounding = (woundRow, dice = {}, actor = character({ rolled: ROLLED })) =>
  act("wound", { actor, choices: { woundRow }, dice });
const wounded = async (...given) => (await wounding(...given)).after.hero;
const scores = (actor) => Object.keys(ROLLED).map((which) => fullScore(actor, which));
const details = (actor) => actor.conditions.map(({ key, detail }) => (detail ? `${key} ${detail}` : key));

/** The card that a condition brings up by itself. */
function comesUp(actor, key, dice, given = {}) {
  const condition = actor.conditions.find((one) => one.key === key);
  const { traits, onExpiry } = ruleOf(condition);
  return act(traits?.[0].card ?? onExpiry, { actor, condition, dice, ...given });
}

describe("falling", () => {
  test("the text's example: a 6 at −5 HP is row 11", async () => {
    const { after, followUps } = await swing("sword", { test: [2], damage: [6] }, { at: rival({ hp: 3 }) });
    expect(after.foe).toMatchObject({ dead: false, counts: { hp: -5 } });
    const [{ action, choices }] = followUps.foe;
    const card = await act(action, { actor: after.foe, choices, dice: { wound: [6], ...PASS } });
    expect([card.row.verdict.values.row, keys(card.after.foe)]).toEqual([11, ["hemorrhage"]]);
  });

  test("exactly 0 wounds, 1 does not, and the wounded fight on", async () => {
    const hit = (hp) => swing("sword", { test: [2], damage: [1] }, { at: rival({ hp }) });
    expect((await hit(3)).followUps.foe).toMatchObject([{ action: "wound", choices: { below: 0 } }]);
    expect((await hit(4)).followUps.foe).toEqual([]);
    expect((await swing("sword", { test: [2], damage: [1] }, { by: { hp: -7 } })).dealt).toBe(3);
  });

  test("X3: only the GM sees how far below 0 a monster is", async () => {
    const { row } = await act("wound", { actor: foe(), choices: { below: 3 }, dice: { wound: [2] } });
    expect(row.lines.filter(({ sum }) => sum)).toMatchObject([{ secret: "gm" }]);
  });

  test("K8: wounds come off the full score, and the modifier is read from what is left", () => {
    const ribs = (given) => character({ conditions: ["ribsCracked"], ...given });
    expect(ability(ribs({ str: 1, rolled: { str: 13 } }), "str")).toBe(0);
    expect(ability(ribs({ str: 1, rolled: { str: 14 } }), "str")).toBe(1);
    expect(fullScore(ribs({ str: 2, rolled: { str: 12 } }), "str")).toBe(15);
    expect(fullScore(ribs({ str: 0 }), "str")).toBe(10);
    expect(ability(ribs({ str: -3 }), "str")).toBe(-3);
  });

  test.each(Array.from({ length: 25 }, (_, index) => index + 1))(
    "row %i runs with any dice and no choices",
    async (row) => {
      for (const actor of [character(), foe({ id: "hero" })])
        for (const dice of [(_, count) => Array(count).fill(1), (_, count, sides) => Array(count).fill(sides)])
          expect((await wounding(row, dice, actor)).row.verdict.values.row).toBe(Math.min(row, 20));
    },
  );
});

describe("the table", () => {
  test("1: a failed save gives disadvantage until the next turn's attack is made", async () => {
    expect(keys(await wounded(1, PASS))).toEqual([]);
    const stunned = await wounded(1, FAIL);
    expect(stunned.conditions).toMatchObject([{ key: "reeling", until: 12 }]);
    const { dealt, after } = await swing("sword", { test: [2, 19], damage: [6] }, { by: stunned });
    expect([dealt, keys(after.hero)]).toEqual([3, []]);
  });

  test.each([
    [2, "lightGash", 3],
    [4, "deepGash", 6],
  ])("%i: a %s bleeds d%i, with no new wound, until a save", async (row, key, sides) => {
    const actor = await wounded(row, {}, character({ hp: 0 }));
    const bled = await comesUp(actor, key, { ...FAIL, blood: [sides] });
    expect(bled.row.lines.find((line) => line.key === "line.damage").sum).toEqual([[`1d${sides}`, sides]]);
    expect([bled.after.hero.counts.hp, keys(bled.after.hero), bled.followUps.hero]).toEqual([-sides, [key], []]);
    expect(keys((await comesUp(actor, key, PASS)).after.hero)).toEqual([]);
  });

  test("K11: bleeding down to −20 kills", async () => {
    const bleed = async (hp) =>
      (await comesUp(character({ hp, conditions: ["deepGash"] }), "deepGash", { ...FAIL, blood: [4] })).after.hero.dead;
    expect([await bleed(-15), await bleed(-16)]).toEqual([false, true]);
  });

  test("3: evens break the left hand, disarm, and hinder attacks that need it", async () => {
    expect(details(await wounded(3, { side: [5] }))[0]).toBe("handBroken right");
    const broken = await wounded(3, { side: [4] });
    expect(details(broken)).toEqual(["handBroken left", "weaponDropped"]);
    expect((await swing("sword", { test: [2], damage: [6] }, { by: broken })).refusal.key).toBe(
      "killing.refuse.disarmed",
    );
    const by = (await act("rearm", { actor: broken })).after.hero;
    expect(await swing("sword", { test: [2], damage: [6] }, { by })).toMatchObject({ dealt: 6, refusal: undefined });
    expect((await swing("greataxe", { test: [2, 19], damage: [6] }, { by })).dealt).toBe(3);
  });

  test("5: cracked ribs cost 1 Strength and Constitution, each time", async () => {
    expect(scores(await wounded(5))).toEqual([9, 10, 9, 10, 10, 10]);
    const twice = character({ rolled: ROLLED, conditions: ["ribsCracked"] });
    expect(scores(await wounded(5, {}, twice))).toEqual([8, 10, 8, 10, 10, 10]);
  });

  test("6: d4 fingers, the weapon and 1 Dexterity", async () => {
    const actor = await wounded(6, { fingers: [3], side: [1] });
    expect(details(actor)).toEqual(["fingersLost rightFingers3", "maimedHand", "weaponDropped"]);
    expect(scores(actor)).toEqual([10, 9, 10, 10, 10, 10]);
  });

  test("7: an arm drops what it holds, and a leg leaves one crawling", async () => {
    const limbs = await Promise.all([1, 2, 3, 4].map((face) => wounded(7, { part: [face] })));
    expect(limbs.map(details)).toEqual([
      ["armBroken left", "weaponDropped"],
      ["armBroken right", "weaponDropped"],
      ["legBroken left", "knockedDown"],
      ["legBroken right", "knockedDown"],
    ]);
    expect((await act("standUp", { actor: limbs[2] })).refusal.key).toBe("killing.refuse.crawls");
    expect(keys((await act("standUp", { actor: character({ conditions: ["knockedDown"] }) })).after.hero)).toEqual([]);
  });

  test("8: a ruptured organ costs 2 of one physical and one mental score", async () => {
    expect(scores(await wounded(8, { body: [2], mind: [3] }))).toEqual([10, 8, 10, 10, 10, 8]);
  });

  test("9: a second eye blinds and a second ear deafens", async () => {
    const eye = await wounded(9, { part: [2] });
    const ear = await wounded(9, { part: [3] }, eye);
    expect(details(ear)).toEqual(["eyePutOut right", "earCutOff left"]);
    expect(keys(await wounded(9, { part: [4] }, ear)).at(-1)).toBe("bothEarsLost");
    const blind = await wounded(9, { part: [2] }, eye);
    expect(keys(blind)).toEqual(["eyePutOut", "bothEyesLost"]);
    expect((await swing("sword", { test: [2, 19], damage: [6] }, { by: blind })).dealt).toBe(3);
  });

  test.each([
    [10, [10, 10, 10, 8, 8, 8]],
    [11, [8, 8, 8, 10, 10, 10]],
  ])("%i: three scores drop by 2, with a save against passing out", async (row, left) => {
    const awake = await wounded(row, PASS);
    expect([scores(awake), keys(awake).includes("knockedOut")]).toEqual([left, false]);
    expect((await swing("sword", {}, { by: await wounded(row, FAIL) })).refusal.key).toBe("refuse.helpless");
  });

  test("12: the gutted bleed on every failed save until someone else stitches them", async () => {
    expect(keys(await wounded(12, FAIL))).toContain("knockedOut");
    const actor = await wounded(12, PASS);
    expect((await comesUp(actor, "openBelly", { ...FAIL, blood: [6] })).after.hero.counts.hp).toBe(4);
    const held = await comesUp(actor, "openBelly", PASS);
    expect(keys(held.after.hero)).toEqual(["gutted", "openBelly"]);
    expect(offered(held.row, "stitchShut")).toMatchObject({ by: "anyone", at: "hero" });
    expect((await act("stitchShut", { actor })).refusal.key).toBe("killing.refuse.ownStitches");
    expect(keys((await act("stitchShut", { actor: rival(), targets: [actor] })).after.hero)).toEqual(["gutted"]);
    const doctored = await act("stitch", {
      actor: rival({ physician: true }),
      targets: [{ ...actor, counts: { ...actor.counts, hp: 0 } }],
      dice: { ...PASS, healing: [1] },
    });
    expect(keys(doctored.after.hero)).not.toContain("openBelly");
  });

  test("13: a hand, and a save against passing out each minute", async () => {
    const actor = await wounded(13, { side: [2] });
    expect(actor.conditions).toMatchObject([
      { key: "handSevered", detail: "left" },
      { key: "openWrist", until: 60 },
    ]);
    const { after } = await comesUp(actor, "openWrist", FAIL, { now: 60 });
    expect(after.hero.conditions).toMatchObject([{}, { key: "knockedOut" }, { key: "openWrist", until: 120 }]);
    expect(details(await wounded(13, { side: [2] }, actor))).toContain("handSevered right");
  });

  test("14: an arm, and that save each turn, until one's own tourniquet", async () => {
    const actor = await wounded(14, { side: [3] });
    expect(details(actor)).toEqual(["armSevered right", "openShoulder"]);
    expect(keys((await comesUp(actor, "openShoulder", FAIL)).after.hero)).toContain("knockedOut");
    expect(keys((await act("tourniquet", { actor, targets: [foe()] })).after.hero)).toEqual(["armSevered"]);
  });

  test("15: a leg, unconscious, and a save against death each turn until a friend's tourniquet", async () => {
    const actor = await wounded(15, { side: [6] });
    expect(details(actor)).toEqual(["legSevered left", "openThigh", "knockedOut"]);
    expect((await comesUp(actor, "openThigh", PASS)).after.hero.dead).toBe(false);
    expect((await comesUp(actor, "openThigh", FAIL)).after.hero.dead).toBe(true);
    expect((await act("tourniquet", { actor })).refusal.key).toBe("refuse.helpless");
    expect(keys((await act("tourniquet", { actor: rival(), targets: [actor] })).after.hero)).toEqual([
      "legSevered",
      "knockedOut",
    ]);
  });

  test("16: a split skull kills, or takes a level and what it gave", async () => {
    expect((await wounded(16, FAIL)).dead).toBe(true);
    const actor = await wounded(16, PASS, character({ level: 5 }));
    expect([level(actor), attacksPerRound(actor), keys(actor)]).toEqual([4, 1, ["skullSplit", "knockedOut"]]);
  });

  test("17: a severed spine kills or paralyses", async () => {
    expect((await wounded(17, FAIL)).dead).toBe(true);
    expect(await wounded(17, PASS)).toMatchObject({
      dead: false,
      conditions: [{ key: "spineSevered" }, { key: "knockedOut" }],
    });
  });

  test.each([18, 19, 20, 31])("%i: death, with trauma from 20 up", async (row) => {
    const card = await wounding(row);
    expect([card.after.hero.dead, Boolean(offered(card.row, "trauma"))]).toEqual([true, row >= 20]);
  });

  test("K9: a bystander saves against trauma with WIS, or gains stress", async () => {
    const stress = async (face) =>
      (await act("trauma", { actor: character({ wis: 2 }), dice: { test: [face] } })).after.hero.counts.stress;
    expect([await stress(8), await stress(7)]).toEqual([0, 1]);
  });
});

describe("X1: after a switch", () => {
  const ruleSet = "deathbringer";

  test("wounds keep their penalties and go on bleeding", async () => {
    const actor = character({ rolled: { con: 9 }, conditions: ["hemorrhage", "deepGash"] });
    const { after } = await comesUp(actor, "deepGash", { test: [10], blood: [2] }, { ruleSet });
    expect(after.hero.counts.hp).toBe(8);
  });

  test("a tourniquet can still be tied", async () => {
    const { after } = await act("tourniquet", { actor: character({ conditions: ["openShoulder"] }), ruleSet });
    expect([keys(after.hero), rules.isDown(character({ hp: -3 }))]).toEqual([[], false]);
  });
});
