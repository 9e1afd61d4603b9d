import { describe, expect, test } from "vitest";
import { forecast } from "../../src/forecast/forecast.ts";
import { SeededDice } from "../../src/forecast/seeded-dice.ts";
import { RULE_SETS } from "../../src/rules/engine/rule-sets.ts";
import { armor, character, goods, monster, spell, weapon } from "../rules/kit.ts";

const FIGHTS = 2000;
const entrant = (one) => (one.actor ? one : { actor: one });
const encounter = (party, foes, tactics = {}, seed = 7) => ({
  party: party.map(entrant),
  foes: foes.map(entrant),
  now: 0,
  seed,
  tactics: { luck: false, casting: false, morale: false, ...tactics },
});
const fight = (party, foes, tactics, ruleSet = "deathbringer") =>
  forecast(encounter(party, foes, tactics), ruleSet, FIGHTS);
const many = (length, given) => Array.from({ length }, (_, index) => monster({ id: `foe${index}`, ...given }));

/** Within four standard errors of a chance worked out by hand. */
function expectChance(count, chance) {
  expect(Math.abs(count / FIGHTS - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / FIGHTS));
}

/** Hit by all but a natural 1, dead at a touch, and harmless. */
const straw = { defense: 0, hp: 1, maxHp: 1 };
const HITS = 19 / 20;
const claws = weapon({ unarmed: true });
const cleric = (given = {}) => character({ type: "cleric", gear: [claws], ...given });

function deepFreeze(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe.each(RULE_SETS.map(({ id }) => id))("under %s", (ruleSet) => {
  const crossbow = weapon({ range: "missile", reloads: true, ammunition: "bolts" });
  const party = [
    character({ level: 5, luck: 2, gear: [weapon(), armor({ slot: "shield" })], conditions: ["stuntWon", "shaken"] }),
    { actor: character({ id: "mage", type: "magicUser", level: 3 }), spells: [spell({ effect: "damage" })] },
    character({
      id: "archer",
      type: "specialist",
      gear: [crossbow, goods("bolts", { quantity: 2 })],
      conditions: ["deepGash"],
    }),
  ];
  const goblins = (count) => many(count, { hp: 5, maxHp: 5, gear: [weapon({ damage: "1d6", strikes: 2 })] });
  const all = { luck: true, casting: true, morale: true };

  test("a seed gives the same figures again, and nothing that it was given is changed", async () => {
    const given = deepFreeze(encounter(party, goblins(4), all));
    const tally = await forecast(given, ruleSet, 300);
    expect(await forecast(given, ruleSet, 300)).toEqual(tally);
    expect(await forecast({ ...given, seed: 8 }, ruleSet, 300)).not.toEqual(tally);
  });

  test("more monsters are deadlier, and the figures fit together", async () => {
    const [few, lots] = await Promise.all(
      [2, 9].map((count) => forecast(encounter(party, goblins(count), all), ruleSet, 300)),
    );
    expect(lots.wins).toBeLessThan(few.wins);
    expect(lots.anyDeath).toBeGreaterThan(few.anyDeath);
    expect(lots.totalKills).toBeLessThanOrEqual(Math.min(...lots.deaths));
    expect(lots.anyDeath).toBeGreaterThanOrEqual(Math.max(...lots.deaths));
    expect(lots.lengths.reduce((sum, fights) => sum + fights)).toBe(300);
  });
});

test("a Fighter who drops a foe strikes the next, and anyone else does not", async () => {
  expectChance((await fight([character({ gear: [claws] })], many(3, straw))).lengths[1], HITS ** 3);
  expect((await fight([cleric()], many(3, straw))).lengths[1]).toBe(0);
});

test("a Fighter of level 5 attacks twice", async () => {
  expectChance((await fight([character({ level: 5, gear: [claws] })], many(1, straw))).lengths[1], 1 - (1 - HITS) ** 2);
});

test("a crossbow takes every second round to reload", async () => {
  const { lengths } = await fight([monster({ gear: [weapon({ range: "missile", reloads: true })] })], many(2, straw));
  expect(lengths[2]).toBe(0);
  expectChance(lengths[3], HITS ** 2);
});

test("a monster uses all the attacks that it has in hand", async () => {
  const beast = monster({ gear: [weapon({ id: "a" }), weapon({ id: "b" }), weapon({ id: "c", equipped: 0 })] });
  expectChance((await fight([beast], many(2, straw))).lengths[1], HITS ** 2);
  expect((await fight([beast], many(3, straw))).lengths[1]).toBe(0);
});

test("an archer out of arrows fights on with bare hands", async () => {
  const archer = cleric({ gear: [weapon({ range: "missile", ammunition: "arrows" }), goods("arrows")] });
  expect((await fight([archer], many(3, straw))).wins).toBe(FIGHTS);
});

describe("against a foe that all but always hits for 1", () => {
  const stinger = monster({ attack: 30, defense: 99, hp: 999, maxHp: 999, gear: [weapon({ damage: "1" })] });
  const fellInRound1 = async (actor, luck) => (await fight([actor], [stinger], { luck })).lengths[1];

  test("Luck absorbs the blow that would fell a character", async () => {
    expectChance(await fellInRound1(cleric({ hp: 1 }), false), HITS);
    // Only a critical gets through: 1 + d12 beats a d6 in 57 of 72 cases.
    expectChance(await fellInRound1(cleric({ hp: 1 }), true), (1 / 20) * (57 / 72));
  });

  test("a Fighter with no Luck left sacrifices a shield", async () => {
    expect(await fellInRound1(character({ hp: 1, luck: 0, gear: [claws, armor({ slot: "shield" })] }), true)).toBe(0);
  });

  test("a party that is overrun is a total kill", async () => {
    expect(await fight([cleric({ hp: 1 })], [stinger])).toMatchObject({
      wins: 0,
      totalKills: FIGHTS,
      deaths: [FIGHTS],
    });
  });
});

test("morale breaks on 5 or less, once half of the foes have fallen or their leader has", async () => {
  const breaks = 10 / 36;
  expectChance((await fight([cleric()], many(2, straw), { morale: true })).lengths[1], HITS * breaks);
  const [first, ...rest] = many(3, straw);
  expect((await fight([cleric()], [first, ...rest], { morale: true })).lengths[1]).toBe(0);
  expectChance(
    (await fight([cleric()], [{ actor: first, leader: true }, ...rest], { morale: true })).lengths[1],
    HITS * breaks,
  );
});

test("a caster casts while that leaves more than half of their HP", async () => {
  const untouchable = many(1, { ...straw, defense: 99 });
  const mage = (hp) => ({ actor: cleric({ type: "magicUser", hp }), spells: [spell({ effect: "damage" })] });
  const wonAtOnce = async (hp, casting) => (await fight([mage(hp)], untouchable, { casting })).lengths[1];
  // A miscast may also end the fight, by killing the caster: 1 in 400.
  expectChance(await wonAtOnce(7, true), 11 / 20 + 1 / 400);
  expectChance(await wonAtOnce(6, true), 1 / 20);
  expectChance(await wonAtOnce(7, false), 1 / 20);
});

test("a friend tries to stop the bleeding, during the fight and after it", async () => {
  const bleeder = character({ id: "bleeder", hp: 0, conditions: ["bleedingOut"] });
  const { deaths } = await fight([bleeder, cleric()], many(1, straw));
  // Each round: 70% to die, and otherwise 30% to be stabilised.
  expectChance(deaths[0], 0.7 / (1 - 0.3 * 0.7));
});

test("a fight that no one can end is neither won nor lost", async () => {
  const tally = await forecast(encounter([monster()], many(1, {})), "deathbringer", 10);
  expect([tally.wins, tally.totalKills, tally.lengths[50]]).toEqual([0, 0, 10]);
});

test("the dice are fair, and keep a card's faces when it is amended", () => {
  const dice = new SeededDice(3);
  const faces = Array.from({ length: FIGHTS }, () => dice.die(6));
  for (let face = 1; face <= 6; face++) expectChance(faces.filter((one) => one === face).length, 1 / 6);
  const first = dice.fresh("damage", 9, 20);
  expect(dice.kept("damage", 9, 20)).toEqual(first);
  dice.startCard();
  expect(dice.kept("damage", 9, 20)).not.toEqual(first);
});

test("under Danger as Damage a monster killed by a counter makes no more strikes, unless initiative is tied", async () => {
  const hero = character({ hp: 1, gear: [weapon()] });
  const ghoul = monster({ defense: 10, hp: 1, gear: [weapon({ strikes: 3 })] });
  const { wins } = await fight([hero], [ghoul], {}, "dangerAsDamage");
  // Each contest is even and fells its loser. On a tie the hero must win all four.
  expectChance(wins, (5 / 6) * (1 / 2) + (1 / 6) * (1 / 16));
});
