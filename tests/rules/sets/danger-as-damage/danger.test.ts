import { expect, test } from "vitest";
import { armor, character, monster, play, spell } from "../../kit.ts";
import { act, lost, offered } from "./kit.ts";

const hero = character({ dex: 2, gear: [armor({ defense: 4 })] });
const face = (dice, choices) => act("danger", { actor: hero, dice, choices: { ability: "dex", ...choices } });

test("beating the DC does no harm", async () => {
  expect((await face({ test: [16] }, { tn: 17 })).row).toMatchObject({ tone: "good", effects: [] });
});

test("G5: armor is no help outside combat", async () => {
  expect(lost(await face({ test: [9] }, { tn: 17 }), hero)).toBe(6);
});

test("G1: the DC rolls a d4 on a tie too", async () => {
  expect(lost(await face({ test: [15], tie1: [1], tieAgainst1: [4] }, { tn: 17 }), hero)).toBe(3);
  expect(lost(await face({ test: [15], tie1: [2], tieAgainst1: [1] }, { tn: 17 }), hero)).toBe(0);
});

test("G6: only the totals count, and skill is +5", async () => {
  expect(lost(await face({ test: [1] }, { tn: 2 }), hero)).toBe(0);
  expect(lost(await face({ test: [20] }, { tn: 25 }), hero)).toBe(3);
  expect(lost(await face({ test: [9] }, { tn: 17, skilled: true }), hero)).toBe(1);
});

test("Luck narrows the difference", async () => {
  const lucky = await face({ test: [9], luck1: [4] }, { tn: 17, "main:luck": 1 });
  expect([lost(lucky, hero), lucky.after.hero.counts.luck]).toEqual([2, 0]);
});

test("with no DC it waits for the GM, whose DC then judges the same die", async () => {
  const waiting = await face({ test: [9] }, {});
  expect([waiting.row.effects, offered(waiting, "tn")[0].urgent]).toEqual([[], true]);
  expect(lost(await face({ test: [9] }, { "main:tn": 15 }), hero)).toBe(4);
});

test("a failed save against a spell deals the difference in place of its dice", async () => {
  const ogre = monster({ save: 2, hp: 30, maxHp: 30 });
  const casting = {
    actor: character({ type: "magicUser", level: 3 }),
    item: spell({ effect: "damage" }),
    targets: [ogre],
    dice: { test: [15], effect: [6, 6, 6], save: [9] },
  };
  expect(lost(await act("cast", casting), ogre)).toBe(15 - 11);
  expect(lost(await play("cast", casting), ogre)).toBe(18);
});

test("a save that is not against damage stays as it was", async () => {
  const { row } = await act("test", {
    actor: hero,
    choices: { ability: "dex", tn: 17, save: true },
    dice: { test: [15] },
  });
  expect([row.verdict.key, row.effects]).toEqual(["verdict.success", []]);
});
