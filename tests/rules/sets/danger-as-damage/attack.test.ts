import { describe, expect, test } from "vitest";
import { armor, character, monster, weapon } from "../../kit.ts";
import { act, attack, keysOn, lost, offered, rules } from "./kit.ts";

const hero = (given = {}) => character({ type: "cleric", hp: 20, maxHp: 20, gear: [weapon()], ...given });
const foe = (given = {}) =>
  monster({ defense: 10, hp: 40, maxHp: 40, gear: [weapon({ id: "claw", damage: "1d6" })], ...given });
const bow = weapon({ id: "bow", damage: "1d6", range: "missile" });
const shield = armor({ slot: "shield", name: "Shield" });
/** Each side's d20, with 1 on both weapon dice. */
const faces = (mine, theirs, more = {}) => ({
  attack: [mine],
  attackDie: [1],
  guard: [theirs],
  guardDie: [1],
  ...more,
});

describe("who is hurt", () => {
  test("in melee, whoever loses", async () => {
    const [won, beaten] = [await attack(hero(), foe(), faces(15, 10)), await attack(hero(), foe(), faces(7, 10))];
    expect([lost(won, hero()), lost(won, foe())]).toEqual([0, 5]);
    expect([lost(beaten, hero()), lost(beaten, foe())]).toEqual([3, 0]);
  });

  test("a shot or a throw that loses hurts no one", async () => {
    expect((await attack(hero({ gear: [bow] }), foe(), faces(2, 18))).row.effects).toEqual([]);
    const thrower = hero({ gear: [weapon({ range: "thrown" })] });
    expect((await attack(thrower, foe(), faces(2, 18), { thrown: true })).row.effects).toEqual([]);
    expect(lost(await attack(thrower, foe(), faces(2, 18)), thrower)).toBe(16);
  });

  test("the helpless roll a bare d20 and never strike back", async () => {
    const sleeper = foe({ save: 3, conditions: ["asleep"] });
    expect(lost(await attack(hero(), sleeper, { attack: [10], attackDie: [1], guard: [6] }), sleeper)).toBe(5);
    const missed = await attack(hero(), sleeper, { attack: [2], attackDie: [1], guard: [20] });
    expect(missed.row.effects).toEqual([]);
    expect(offered(missed, "target-forced")).toEqual([]);
  });

  test("an attack with no damage wins without wounding", async () => {
    const toucher = foe({ gear: [weapon({ damage: "" })] });
    const touch = await attack(toucher, hero(), { attack: [15], guard: [3], guardDie: [1] });
    expect([touch.row.verdict.key, touch.row.effects]).toEqual(["verdict.hit", []]);
  });

  test("with no target the attack is rolled, and waits for one", async () => {
    const { row } = await attack(hero({ str: 2 }), null, { attack: [11], attackDie: [4] });
    expect(row.verdict.values.total).toBe(17);
    expect(row.offers).toContainEqual({ kind: "aim", by: "actor", aim: 0 });
  });

  test("a counter-blow to exactly 0 HP is a critical injury, as in Deathbringer", async () => {
    const { followUps } = await attack(hero({ hp: 3 }), foe(), faces(7, 10));
    expect(followUps.hero.map(({ action }) => action)).toEqual(["injury"]);
  });
});

describe("G1: ties", () => {
  test("each side adds a d4 until it breaks, and those dice count", async () => {
    const ties = { tie1: [2], tieAgainst1: [2], tie2: [1], tieAgainst2: [4] };
    expect(lost(await attack(hero(), foe(), faces(10, 10, ties)), hero())).toBe(3);
  });

  test("Luck adds to the result as it was seen, and a tie that it makes is broken too", async () => {
    const ties = { tie1: [1], tieAgainst1: [4], luck1: [3], luckyTie1: [4], luckyTieAgainst1: [2] };
    const lucky = await attack(hero(), foe(), faces(10, 10, ties), { "0:luck": 1 });
    expect([lost(lucky, foe()), lucky.after.hero.counts.luck]).toEqual([2, 0]);
  });
});

describe("G2: abilities and monsters", () => {
  const gifted = (gear) => hero({ str: 1, dex: 2, wis: 3, cha: -1, gear });

  test("melee uses the higher of STR and DEX, shooting WIS, or any that is chosen", async () => {
    expect(lost(await attack(gifted([weapon()]), foe(), faces(10, 5)), foe())).toBe(7);
    expect(lost(await attack(gifted([bow]), foe(), faces(10, 5)), foe())).toBe(8);
    expect(lost(await attack(gifted([bow]), foe(), faces(10, 5), { ability: "cha" }), foe())).toBe(4);
  });

  test("a guard uses the higher of STR and DEX, a dodge DEX, or the ones saved", async () => {
    const strong = hero({ str: 3, dex: 1, con: 2 });
    const saved = { ...strong, sets: { dangerAsDamage: { guardAbility: "con", dodgeAbility: "int" } } };
    const hurt = async (by, to) => lost(await attack(by, to, faces(15, 5)), to);
    const archer = foe({ gear: [bow] });
    expect([await hurt(foe(), strong), await hurt(archer, strong)]).toEqual([7, 9]);
    expect([await hurt(foe(), saved), await hurt(archer, saved)]).toEqual([8, 10]);
  });

  test("a monster adds its save bonus and one die, and nothing else", async () => {
    const giant = foe({ attack: 9, save: 4, gear: [weapon({ damage: "3d6+2", toHit: 2 })] });
    expect(lost(await attack(giant, hero(), faces(10, 10, { attackDie: [6] })), hero())).toBe(9);
  });

  test.each([
    [8, 0],
    [10, 0],
    [13, 3],
    [14, 4],
    [19, 4],
  ])("DEF %i is armor %i", (defense, value) => {
    expect(rules.protection(foe({ defense })).value).toBe(value);
  });
});

describe("G3: the guard", () => {
  const gear = [
    weapon({ id: "knife", damage: "1d3" }),
    shield,
    weapon(),
    weapon({ id: "axe", damage: "1d10", equipped: 0 }),
  ];
  const die = (guard, carried = gear) =>
    rules.defender(hero({ gear: carried, sets: { dangerAsDamage: { guard } } })).die;

  test("is the largest die in hand unless another is saved", () => {
    expect([undefined, "largest", "weapon", "shield", "nothing"].map((guard) => die(guard))).toEqual([8, 8, 8, 4, 0]);
  });

  test("falls back on what is left when the saved one is broken", () => {
    expect(die("shield", [{ ...shield, broken: 1 }, gear[0]])).toBe(3);
    expect(die("largest", [])).toBe(0);
  });

  test("D4: a defender's stunt helps against the first strike only", async () => {
    const clawed = foe({ gear: [weapon({ damage: "1d6", strikes: 2 })] });
    const dice = faces(10, 0, { "0:guard": [2, 9], "1:guard": [6] });
    expect(lost(await attack(clawed, hero({ conditions: ["stuntWon"] }), dice), hero())).toBe(1 + 4);
  });
});

describe("G4: sacrifices", () => {
  const fist = weapon({ id: "fist", unarmed: true });
  const laden = (given = {}) =>
    hero({ gear: [weapon(), shield, fist, weapon({ id: "spare", equipped: 0 })], ...given });

  test("a defender who is hit is offered what is in hand", async () => {
    const offers = offered(await attack(foe(), laden(), faces(15, 5)), "target-sacrifice");
    expect(offers.map(({ by, to }) => [by, to])).toEqual([
      ["target", "shield"],
      ["target", "sword"],
    ]);
  });

  test("what is not in hand stops nothing", async () => {
    expect(lost(await attack(foe(), laden(), faces(15, 5), { "0:target-sacrifice": "spare" }), laden())).toBe(10);
  });

  test("an attacker who loses is offered nothing, except a Fighter's shield", async () => {
    const sacrifices = ({ row }) => row.offers.filter(({ sacrifice }) => sacrifice).map(({ choice }) => choice);
    expect(sacrifices(await attack(laden(), foe(), faces(5, 15)))).toEqual([]);
    const fighter = laden({ type: "fighter" });
    expect(sacrifices(await attack(fighter, foe(), faces(5, 15)))).toEqual(["shield"]);
    const saved = await attack(fighter, foe(), faces(5, 15), { "0:shield": true });
    expect([lost(saved, fighter), saved.after.hero.gear[1].broken]).toEqual([0, 1]);
  });

  test("the GM may deflect a blow with something that is not on the sheet", async () => {
    expect((await attack(hero(), foe(), faces(15, 5), { "0:deflect": true })).row.effects).toEqual([]);
  });
});

describe("G5: armor", () => {
  const mailed = hero({ gear: [weapon(), armor({ defense: 3 }), armor({ slot: "helm" }), shield] });

  test("body armor and helm come off the damage on either side, down to 1", async () => {
    expect(lost(await attack(foe(), mailed, faces(15, 5)), mailed)).toBe(6);
    expect(lost(await attack(mailed, foe(), faces(5, 15)), mailed)).toBe(6);
    const graze = await attack(foe(), mailed, faces(7, 5));
    expect([lost(graze, mailed), graze.row.lines.at(-1).key]).toEqual([1, "danger.least"]);
  });

  test("X2: a magic DEF bonus counts as armor, even on a shield", () => {
    expect(rules.protection(hero({ gear: [{ ...shield, magic: 2 }], bonus: { defense: 1 } })).value).toBe(3);
  });
});

describe("G6: natural rolls and skill", () => {
  test("a 20 adds no d12, and waits for its condition to be named", async () => {
    const critical = await attack(hero(), foe(), faces(20, 10));
    expect([lost(critical, foe()), keysOn(critical, foe())]).toEqual([10, []]);
    expect(offered(critical, "forced")[0].by).toBe("actor");
  });

  test("a defender's 20 forces a condition on the attacker, and a typed one wins over a picked one", async () => {
    const choices = { "0:target-forced": "crackedRibs", "0:target-forcedName": "  Split lip " };
    const { after } = await attack(foe(), hero(), faces(10, 20), choices);
    expect(after.foe.conditions).toMatchObject([{ key: "", name: "Split lip", modifiers: { tests: -1 } }]);
  });

  test("no condition is forced without a 20, whatever is asked", async () => {
    expect(keysOn(await attack(hero(), foe(), faces(19, 10), { "0:forced": "crackedRibs" }), foe())).toEqual([]);
  });

  test("a 1 is only a low roll, and can win", async () => {
    expect(lost(await attack(hero({ str: 3 }), foe(), faces(1, 2)), foe())).toBe(2);
  });

  test("skill is +5 and is off even for a Fighter, and cover is +5 to the guard", async () => {
    const dealt = async (choices) => lost(await attack(hero({ type: "fighter" }), foe(), faces(12, 5), choices), foe());
    expect([await dealt({}), await dealt({ skilled: true }), await dealt({ cover: true })]).toEqual([7, 12, 2]);
  });

  test("X2: a magic weapon's text follows its natural roll, won or lost", async () => {
    const wielder = hero({
      gear: [
        weapon({
          traits: [
            { name: "", when: "critical", text: "Guts" },
            { name: "", when: "fumble", text: "Oops" },
          ],
        }),
      ],
    });
    const texts = ({ row }) => row.lines.flatMap(({ values }) => values?.text ?? []);
    expect(texts(await attack(wielder, foe({ save: 5 }), faces(20, 19)))).toEqual(["Guts"]);
    expect(texts(await attack(wielder, foe(), faces(1, 9)))).toEqual(["Oops"]);
  });
});

test("G7: a condition's −1 counts on either side, unless it is unticked", async () => {
  const shaken = hero({ conditions: ["shaken", "crackedRibs"] });
  expect(lost(await attack(shaken, foe(), faces(15, 5)), foe())).toBe(8);
  expect(lost(await attack(shaken, foe(), faces(15, 5), { penalty: false }), foe())).toBe(10);
  expect(lost(await attack(foe(), shaken, faces(15, 5)), shaken)).toBe(12);
  expect(lost(await attack(foe(), shaken, faces(15, 5), { "0:target-penalty": false }), shaken)).toBe(10);
});

describe("G10: the types' features", () => {
  test("rage is +2 attacking and −2 defending", async () => {
    const raging = hero({ type: "fighter", conditions: ["raging"] });
    expect(lost(await attack(raging, foe(), faces(10, 5)), foe())).toBe(7);
    expect(lost(await attack(foe(), raging, faces(10, 5)), raging)).toBe(7);
  });

  test("a Specialist's dice and Luck on damage are added after a win, on either side", async () => {
    const duelist = hero({ type: "specialist", level: 5 });
    const more = { expert: [3, 4], luckDamage1: [5], "target-luckDamage1": [6] };
    const choices = { expert: true, "0:luckDamage": 1, "0:target-expert": true, "0:target-luckDamage": 1 };
    expect(lost(await attack(duelist, foe(), faces(10, 8, more), choices), foe())).toBe(2 + 7 + 5);
    expect(lost(await attack(foe(), duelist, faces(8, 10, more), choices), foe())).toBe(2 + 7 + 6);
    const beaten = await attack(duelist, foe(), faces(8, 10), choices);
    expect([lost(beaten, duelist), beaten.after.hero.counts.luck]).toEqual([2, 1]);
  });

  test("a kill made while defending grants no extra attack", async () => {
    const kill = await attack(foe({ hp: 1 }), hero({ type: "fighter" }), faces(5, 15));
    expect(kill.after.foe.dead).toBe(true);
    expect(kill.row.offers.filter((offer) => offer.kind === "start")).toEqual([]);
  });
});

test("X1: someone alive under 0 HP counts as down, and a switch kills no one", async () => {
  const wounded = hero({ hp: -3 });
  expect(rules.isDown(wounded)).toBe(true);
  expect((await act("endCombat", { targets: [wounded] })).after.hero.dead).toBe(false);
});
