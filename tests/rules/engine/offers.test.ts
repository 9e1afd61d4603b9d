import { expect, test } from "vitest";
import { armor, character, monster, play, weapon } from "../kit.ts";

const offered = ({ offers }) => offers.map(({ label, choice }) => label ?? choice);

const swing = (given) =>
  play("attack", { actor: character({ gear: [weapon()] }), item: weapon(), targets: [monster()], ...given });

test("Luck is offered on a test that has failed, and not on one that has passed", async () => {
  const rolled = (face) => play("test", { actor: character(), choices: { tn: 10 }, dice: { test: [face] } });
  expect(offered((await rolled(9)).row)).toContain("luck");
  expect(offered((await rolled(10)).row)).not.toContain("luck");
});

test("once Luck has turned a roll, no more is offered, and the GM can still return it", async () => {
  const choices = { tn: 10, "main:luck": 1 };
  const { row } = await play("test", { actor: character(), choices, dice: { test: [8], luck1: [2] } });
  expect(offered(row)).toContain("luckBack");
  expect(offered(row)).not.toContain("luck");
});

test("a roll-under attack that hits takes no Luck off its roll", async () => {
  const dice = (name, count) => Array(count).fill(2);
  const { row } = await swing({ ruleSet: "killingInTheName", dice });
  expect(row.verdict.key).toBe("verdict.hitFor");
  expect(offered(row)).not.toContain("luckOff");
});

test("a typed amount leaves nothing for Luck to add to, or for the GM to halve or double", async () => {
  const dice = { test: [15], damage: [6] };
  expect(offered((await swing({ dice })).row)).toEqual(expect.arrayContaining(["luckDamage", "halve", "double"]));
  const { row, after } = await swing({ dice, choices: { "0:amount": 3 } });
  expect(after.foe.counts.hp).toBe(7);
  for (const idle of ["luckDamage", "halve", "double"]) expect(offered(row)).not.toContain(idle);
});

test("a hit for 1, which is the least, cannot be halved", async () => {
  const { row } = await swing({ dice: { test: [15], damage: [1] } });
  expect(offered(row)).toContain("double");
  expect(offered(row)).not.toContain("halve");
});

test("no Luck is added to a blow that a shield has stopped", async () => {
  const rival = character({ id: "rival", gear: [armor({ slot: "shield" })] });
  const dice = { test: [19], damage: [6] };
  const { row } = await swing({ targets: [rival], dice, choices: { "0:target-shield": true } });
  expect(offered(row)).toContain("shieldBack");
  expect(offered(row)).not.toContain("luckDamage");
});
