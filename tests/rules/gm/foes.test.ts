import { expect, test } from "vitest";
import { moraleTriggers } from "../../../src/rules/gm/morale.ts";
import { usualDice } from "../../../src/rules/combat/monster.ts";
import { character, monster, play, weapon } from "../kit.ts";

const [claws, bite] = [weapon({ id: "claw", damage: "1", strikes: 2 }), weapon({ id: "bite", damage: "3" })];
const ghoul = (given = {}) => monster({ gear: [claws, bite, weapon({ id: "bow", equipped: 0 })], ...given });
const party = ["a", "b"].map((id) => character({ id, hp: 20, maxHp: 20 }));
const struck = ({ rows }) => rows.map(({ target }) => target?.id).join("");
const mob = (...monsters) => monsters.map((actor) => ({ actor }));
const dice = { test: [15] };

test("a routine is each equipped attack, as often as it strikes", async () => {
  const outcome = await play("routine", { actor: ghoul(), targets: party, dice });
  expect([struck(outcome), outcome.after.a.counts.hp, outcome.after.b.counts.hp]).toEqual(["aba", 16, 19]);
  expect((await play("routine", { actor: ghoul(), dice })).rows).toHaveLength(3);
  expect((await play("routine", { actor: ghoul({ conditions: ["held"] }) })).refusal.key).toBe("refuse.helpless");
});

test("a mob spreads out or draws its targets, and each attacker keeps to one", async () => {
  const extra = mob(ghoul(), monster({ id: "x", gear: [bite] }), monster({ id: "y", gear: [bite] }));
  expect(struck(await play("mobAttack", { targets: party, extra, dice }))).toBe("aaaba");
  const drawn = { ...dice, prey0: [2], prey1: [2], prey2: [1] };
  expect(struck(await play("mobAttack", { targets: party, extra, choices: { mobAim: "random" }, dice: drawn }))).toBe(
    "bbbba",
  );
});

test("D31: the dead and helpless sit out a mob attack, unless they fell on tied initiative", async () => {
  const extra = mob(ghoul({ dead: true }), ghoul({ id: "x", conditions: ["asleep"] }));
  expect((await play("mobAttack", { targets: party, extra })).refusal.key).toBe("screen.refuse.noAttackers");
  expect(struck(await play("mobAttack", { targets: party, extra: [{ ...extra[0], stillActs: true }], dice }))).toBe(
    "aaa",
  );
  const horde = mob(...Array(34).fill(ghoul()));
  expect((await play("mobAttack", { targets: party, extra: horde })).refusal.key).toBe("screen.refuse.manyStrikes");
});

const arbalist = (id, unloaded, given = {}) =>
  monster({ id, gear: [weapon({ damage: "2", range: "missile", reloads: true, unloaded })], ...given });
const unloaded = ({ after }, ...ids) => ids.map((id) => after[id].gear[0].unloaded);

test("in a mob, a loaded crossbow shoots and an empty one takes the turn to load", async () => {
  const extra = mob(arbalist("x", 1), arbalist("y", 0), arbalist("z", 1, { conditions: ["asleep"] }));
  const mixed = await play("mobAttack", { targets: party, extra, dice });
  expect([mixed.rows.length, mixed.after.a.counts.hp, unloaded(mixed, "x", "y")]).toEqual([2, 18, [0, 1]]);
  const idle = await play("mobAttack", { targets: party, extra: mob(arbalist("x", 1)) });
  expect([idle.row.verdict.key, unloaded(idle, "x")]).toEqual(["verdict.reloaded", [0]]);
});

test("Killing in the Name: in a mob, an empty crossbow shoots only after a passed loading test", async () => {
  const outcome = await play("mobAttack", {
    ruleSet: "killingInTheName",
    targets: party,
    extra: mob(arbalist("x", 1), arbalist("y", 1)),
    dice: { "load0:test": [2], "load1:test": [19], "1:test": [5] },
  });
  expect(outcome.rows.map(({ verdict }) => verdict.key).slice(0, 2)).toEqual([
    "killing.loadedLate",
    "killing.loadedInTime",
  ]);
  expect([struck(outcome), outcome.after.b.counts.hp, unloaded(outcome, "x", "y")]).toEqual(["b", 18, [0, 1]]);
});

test("K7: a parry meets only the first strike of a routine, which also ends a stun", async () => {
  // AC 3 while parrying: 9 + 3 is over 11, and 9 + 0 is not.
  const targets = [character({ dex: 3, hp: 20, maxHp: 20, conditions: ["parrying"], gear: [weapon()] })];
  const actor = monster({ gear: [claws], conditions: ["reeling"] });
  const { rows, after } = await play("routine", {
    ruleSet: "killingInTheName",
    actor,
    targets,
    dice: (_, count) => Array(count).fill(9),
  });
  expect(rows.map(({ effects }) => effects.some(({ kind }) => kind === "damage"))).toEqual([false, true]);
  expect(after.foe.conditions.map(({ key }) => key)).not.toContain("reeling");
});

test("D33: HP are a d8 a Hit Die", () => {
  expect([3, 0.5, 1.5].map(usualDice)).toEqual(["3d8", "1d4", "1d8+1d4"]);
});

test("morale falls due at half the group, a lost leader, or a lone foe under half HP", () => {
  const [up, down] = [false, true].map((fallen) => ({ fallen, leader: false, hp: 4, maxHp: 10 }));
  expect(moraleTriggers([up, up, down])).toEqual([]);
  expect(moraleTriggers([up, down])).toEqual(["halved"]);
  expect(moraleTriggers([up, up, { ...down, leader: true }])).toEqual(["leaderless"]);
  expect(moraleTriggers([up])).toEqual(["bloodied"]);
  expect(moraleTriggers([{ ...up, hp: 5 }])).toEqual([]);
  expect(moraleTriggers([down, { ...down, leader: true }])).toEqual([]);
});
