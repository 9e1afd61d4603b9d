import { expect, test } from "vitest";
import { character, monster, play } from "../kit.ts";

const results = [{ do: "damage", amount: "2d6", kind: "fire" }];
const extra = { name: "", when: "used", whom: "picked", save: { ability: "dex", tn: 15, half: true }, results };
const hps = ({ after }) => Object.values(after).map(({ counts }) => counts.hp);

test("a trap deals one roll whole to who fails, half to who saves, and waits for the rest", async () => {
  const targets = ["a", "b", "c"].map((id) => character({ id }));
  const choices = { "0:target-roll": true, "1:target-roll": true };
  const dice = { amount: [4, 3], "0:save": [14], "1:save": [15] };
  expect(hps(await play("hazard", { actor: null, targets, extra, choices, dice }))).toEqual([3, 7, 10]);
});

test("whoever springs a trap rolls at once, and their targets are left alone", async () => {
  const given = { actor: character(), targets: [monster()], extra, dice: { amount: [1, 1], save: [2] } };
  const { after } = await play("hazard", given);
  expect([after.hero.counts.hp, after.foe.counts.hp]).toEqual([8, 10]);
});

test("plain damage meets a resistance only when it has a kind", async () => {
  const traits = [{ name: "Hide", when: "always", results: [{ do: "resist", to: ["weapon"] }] }];
  const left = async (kind) =>
    (await play("damage", { targets: [monster({ traits })], choices: { formula: "6", kind } })).after.foe.counts.hp;
  expect([await left(undefined), await left("fire"), await left("edged")]).toEqual([4, 4, 7]);
});
