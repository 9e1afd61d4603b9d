import { describe, expect, test } from "vitest";
import { forecast, startForecast } from "../../src/forecast/forecast.ts";
import { howMany } from "../../src/forecast/how-many.ts";
import { leftOut } from "../../src/forecast/played.ts";
import { RULE_SETS } from "../../src/rules/engine/rule-sets.ts";
import { armor, character, goods, monster, spell, weapon } from "../rules/kit.ts";

// The sums here are worked from the rules, and use none of the system's code.

const FIGHTS = 10_000;
const entrant = (one) => (one.actor ? one : { actor: one });
const encounter = (party, foes, more = {}) => ({
  party: party.map(entrant),
  foes: foes.map(entrant),
  now: 0,
  seed: 3,
  tactics: { luck: false, casting: false, morale: false },
  ...more,
});
const fight = (party, foes, more) => forecast(encounter(party, foes, more), "deathbringer", FIGHTS);

/** Within four standard errors. */
function expectChance(count, chance) {
  expect(Math.abs(count / FIGHTS - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / FIGHTS));
}

const claws = (given = {}) => weapon({ unarmed: true, ...given });
const cleric = (given = {}) => character({ type: "cleric", gear: [claws()], ...given });
/** Hit by all but a natural 1, and dead at a touch. */
const straw = { defense: 0, hp: 1, maxHp: 1 };
const HITS = 19 / 20;
const [FIRST, TIED] = [15 / 36, 6 / 36];
const paralysis = (lasting) => ({
  name: "Chill",
  when: "hit",
  save: { ability: "con", tn: 11 },
  results: [{ do: "condition", condition: "paralysed", ...lasting }],
});
const toucher = (trait) => monster({ ...straw, attack: 30, gear: [claws({ damage: "", traits: [trait] })] });

describe("a paralysing foe", () => {
  const PARALYSES = HITS / 2;

  test("costs its victim turns, and kills no one by that alone", async () => {
    const { lengths, wins, anyDeath, falls } = await fight(
      [cleric()],
      [toucher(paralysis({ lasts: "1", unit: "rounds" }))],
    );
    // The paralysis is over by the next round, so it matters only when the foe goes first.
    const ends = (FIRST + TIED) * HITS + FIRST * (1 - PARALYSES) * HITS;
    expectChance(lengths[1], ends);
    expectChance(lengths[2], (1 - ends) * ends);
    expect([wins, anyDeath]).toEqual([FIGHTS, 0]);
    const fallsNow = (FIRST * (1 - HITS) + TIED + FIRST) * PARALYSES;
    const nothing = (2 * FIRST + TIED) * (1 - HITS) * (1 - PARALYSES);
    expectChance(falls[0], fallsNow / (1 - nothing));
  });

  test("wins if the paralysis never ends", async () => {
    const { wins, totalKills } = await fight([cleric()], [toucher(paralysis({}))]);
    // On a tie both strike, and someone who is paralysed as the foe dies has still won.
    const won = (FIRST + TIED) * HITS + FIRST * (1 - PARALYSES) * HITS;
    const overrun = (FIRST + TIED) * (1 - HITS) * PARALYSES + FIRST * PARALYSES;
    const again = (1 - HITS) * (1 - PARALYSES);
    expectChance(wins, won / (1 - again));
    expectChance(totalKills, overrun / (1 - again));
  });
});

describe("a regenerating foe", () => {
  const heals = { name: "Knits", when: "round", unless: ["fire"], results: [{ do: "heal", amount: "1" }] };
  const troll = monster({ defense: 0, hp: 4, maxHp: 4, traits: [heals] });

  /** The chance of dying in each round, to blows of 2. A critical adds a d12. */
  function deaths(regained) {
    const blows = [[1 / 20, 0], [18 / 20, 2], ...Array.from({ length: 12 }, (_, face) => [1 / 240, 3 + face])];
    let alive = [[1, 4]];
    return [1, 2, 3, 4].map(() => {
      const next = alive.flatMap(([p, hp]) => blows.map(([q, dealt]) => [p * q, Math.min(4, hp + regained) - dealt]));
      alive = next.filter(([, hp]) => hp > 0);
      return next.reduce((sum, [p, hp]) => sum + (hp > 0 ? 0 : p), 0);
    });
  }

  test("heals as each round starts", async () => {
    const { lengths } = await fight([cleric({ gear: [claws({ damage: "2" })] })], [troll]);
    deaths(1).forEach((chance, round) => expectChance(lengths[round + 1], chance));
  });

  test("does not heal in the round after it is burnt", async () => {
    const { lengths } = await fight([cleric({ gear: [claws({ damage: "2", damageKinds: ["fire"] })] })], [troll]);
    // A miss lets it heal from the third round on, so the first two are as if it never did.
    deaths(0)
      .slice(0, 2)
      .forEach((chance, round) => expectChance(lengths[round + 1], chance));
  });
});

describe("a breathing foe", () => {
  const breath = {
    name: "Breath",
    when: "used",
    whom: "picked",
    uses: { count: 1, per: "day" },
    save: { ability: "dex", tn: 11, half: true },
    results: [{ do: "damage", amount: "2d6", kind: "fire" }],
  };
  const dragon = monster({ hp: 30, maxHp: 30, defense: 0, traits: [breath] });
  const party = (length) => Array.from({ length }, () => cleric({ hp: 5, gear: [claws({ damage: "5" })] }));
  // 2d6 is 5 or more in 30 of 36 cases, and half of it is in 6.
  const FELLS = (30 / 36 + 6 / 36) / 2;

  test("rolls once for all, and each saves for half", async () => {
    const { falls } = await fight(party(2), [dragon]);
    for (const count of falls) expectChance(count, FELLS);
  });

  test("catches three of four", async () => {
    const { falls } = await fight(party(4), [{ ...dragon, counts: { ...dragon.counts, hp: 70, maxHp: 70 } }]);
    for (const count of falls) expectChance(count, (3 / 4) * FELLS);
  });
});

const slays = (when, more) => ({
  name: "Doom",
  when,
  save: { ability: "wis", tn: 11 },
  results: [{ do: "death" }],
  ...more,
});

test("a trait at death strikes the killer, and no one else", async () => {
  const bystander = monster({ hp: 5 });
  const { deaths } = await fight([bystander, cleric()], [monster({ ...straw, traits: [slays("death")] })]);
  expect(deaths[0]).toBe(0);
  expectChance(deaths[1], 1 / 2);
});

test("a trait for the start of a fight reaches every enemy, unless the fight has begun", async () => {
  const actor = monster({ ...straw, traits: [slays("fightStart", { whom: "enemies" })] });
  expectChance((await fight([cleric(), cleric()], [actor])).anyDeath, 3 / 4);
  expect((await fight([cleric(), cleric()], [{ actor, begun: true }])).anyDeath).toBe(0);
});

test("a poison runs its course after the fight is won", async () => {
  const venom = { name: "", when: "round", results: [{ do: "damage", amount: "3" }] };
  const bitten = cleric({ hp: 8, conditions: [{ id: "venom", key: "", until: 3600, traits: [venom] }] });
  expect((await fight([bitten, cleric()], [monster(straw)])).deaths).toEqual([FIGHTS, 0]);
});

const calls = {
  name: "Call",
  when: "fightStart",
  results: [{ do: "summon", creature: "rat", name: "Rat", amount: "2" }],
};

test("summoned creatures must be beaten too, and those that summon each other come to an end", async () => {
  const caller = monster({ ...straw, traits: [calls] });
  const { lengths } = await fight([cleric()], [caller], { creatures: { rat: { actor: monster(straw) } } });
  expect(lengths[2]).toBe(0);
  expectChance(lengths[3], HITS ** 3);
  const endless = await forecast(
    encounter([cleric()], [caller], { creatures: { rat: { actor: caller } } }),
    "deathbringer",
    50,
  );
  expect([endless.wins, endless.lengths[20]]).toEqual([50, 0]);
});

test("what is not played is named", () => {
  const charm = { name: "Charm", when: "used", results: [{ do: "condition", condition: "charmed" }] };
  const traits = [
    { name: "Flies", when: "always", text: "It flies." },
    charm,
    calls,
    { ...paralysis({}), text: "Not elves." },
    slays("death"),
  ];
  const given = encounter([], [], { tactics: { casting: true } });
  const { whole, inPart } = leftOut({ actor: monster({ traits }) }, given);
  expect([whole.toSorted(), inPart]).toEqual([["Call", "Charm", "Flies"], ["Chill"]]);

  const potion = goods("Potion", { traits: [{ name: "", when: "used", results: [{ do: "heal", amount: "1d6" }] }] });
  const spells = [spell({ name: "Knock" }), spell({ name: "Bolt", effect: "damage" })];
  expect(leftOut({ actor: cleric({ gear: [potion] }), spells }, given).whole).toEqual(["Potion", "Knock"]);
});

test("it finds the fewest foes that bring each chance of a death", async () => {
  const atOnce = async (step) => {
    while (step());
    return true;
  };
  const numbers = (tn) => {
    const foe = {
      actor: monster({ ...straw, traits: [slays("fightStart", { save: { ability: "wis", tn } })] }),
      kind: 0,
    };
    return howMany(encounter([cleric()], [foe], { kinds: [foe] }), 0, "deathbringer", atOnce);
  };
  // Each kills 3 times in 20, so one to five of them kill 15%, 28%, 39%, 48% and 56% of the time.
  expect(await numbers(4)).toEqual([1, 2, 5]);
  const harmless = { actor: monster(straw), kind: 0 };
  const safe = encounter([cleric()], [harmless], { kinds: [harmless] });
  expect(await howMany(safe, 0, "deathbringer", atOnce)).toEqual([null, null, null]);
});

test.each(RULE_SETS.map(({ id }) => id))(
  "under %s, remembering cards changes no figure",
  async (ruleSet) => {
    const bite = claws({ id: "bite", damage: "1d4", traits: [paralysis({ unit: "save" })] });
    const heals = { name: "", when: "round", results: [{ do: "heal", amount: "1d2" }] };
    const ghoul = monster({ hp: 7, maxHp: 7, traits: [heals], gear: [claws({ damage: "1d3", strikes: 2 }), bite] });
    const party = [
      character({
        level: 5,
        luck: 2,
        gear: [weapon(), armor({ slot: "shield", quantity: 2 })],
        conditions: ["stuntWon"],
      }),
      { actor: cleric({ type: "magicUser", level: 3 }), spells: [spell({ effect: "damage" })] },
      cleric({
        gear: [weapon({ range: "missile", reloads: true, ammunition: "bolts" }), goods("bolts", { quantity: 2 })],
      }),
    ];
    const given = encounter(party, [ghoul, ghoul, ghoul], { tactics: { luck: true, casting: true, morale: true } });
    const [roomy, cramped, none] = await Promise.all(
      [undefined, 300, 0].map((room) => startForecast(given, ruleSet, room)),
    );
    for (const { tally, playOne } of [roomy, cramped, none]) while (tally.fights < 500) playOne();
    expect(roomy.tally).toEqual(none.tally);
    expect(cramped.tally).toEqual(none.tally);
  },
  30_000,
);

test("someone whose fumble drops their weapon picks it up again", async () => {
  const proof = { name: "", when: "always", results: [{ do: "immune", to: ["blunt"] }] };
  const dropper = cleric({ gear: [weapon({ damage: "1" })] });
  const { wins } = await fight([dropper], [monster({ defense: 0, hp: 2, maxHp: 2, traits: [proof] })]);
  // Fists do nothing, so only a broken sword loses. Per swing: 1 in 20 ends it at once, and 18 in 20 hit for 1.
  const breaks = (1 / 20) * (1 / 20);
  const goesOn = 19 / 20 + breaks;
  expectChance(wins, (1 / 20 + (18 / 20) * (HITS / goesOn)) / goesOn);
});
