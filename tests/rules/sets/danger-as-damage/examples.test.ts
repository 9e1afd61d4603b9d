import { expect, test } from "vitest";
import { armor, character, weapon } from "../../kit.ts";
import { act, attack, keysOn, lost } from "./kit.ts";

test("G9: a failed climb deals 17 − 11", async () => {
  const climber = character({ dex: 2 });
  const fall = await act("danger", { actor: climber, choices: { ability: "dex", tn: 17 }, dice: { test: [9] } });
  expect(lost(fall, climber)).toBe(6);
});

test("G9: an arrow for 27 − 5 kills, unless the sword is sacrificed", async () => {
  const archer = character({ id: "archer", wis: 3, gear: [weapon({ id: "bow", damage: "1d6", range: "missile" })] });
  const hero = character({ dex: 2, gear: [weapon({ damage: "1d6" })] });
  const dice = { attack: [18], attackDie: [6], guard: [2], guardDie: [1] };

  const shot = await attack(archer, hero, dice);
  expect(lost(shot, hero)).toBe(22);
  expect(shot.after.hero.dead).toBe(true);

  const { after } = await attack(archer, hero, dice, { "0:target-sacrifice": "sword" });
  expect(after.hero).toMatchObject({ dead: false, counts: { hp: 10 }, gear: [{ id: "sword", broken: 1 }] });
});

test("G9: the slingshot deals 23 − 9, which is 14", async () => {
  const slinger = character({ id: "slinger", wis: 1, gear: [weapon({ damage: "1d4", range: "missile" })] });
  const hero = character({ dex: 2, hp: 20, maxHp: 20, gear: [armor({ slot: "shield" })] });
  expect(lost(await attack(slinger, hero, { attack: [18], attackDie: [4], guard: [5], guardDie: [2] }), hero)).toBe(14);
});

test("G6, G9: the spear loses 24 to 28 and takes 4, but its natural 20 injures a leg", async () => {
  const spear = character({ id: "spear", dex: 3, gear: [weapon({ damage: "1d8" })] });
  const hammer = character({ id: "hammer", str: 3, gear: [weapon({ damage: "1d6" })] });
  const dice = { attack: [20], attackDie: [1], guard: [19], guardDie: [6] };
  const clash = await attack(spear, hammer, dice, { "0:forced": "leftLegInjury" });
  expect([lost(clash, spear), lost(clash, hammer)]).toEqual([4, 0]);
  expect(keysOn(clash, hammer)).toEqual(["leftLegInjury"]);
});
