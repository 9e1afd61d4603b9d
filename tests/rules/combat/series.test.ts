import { describe, expect, test } from "vitest";
import { armor, character, monster, play, weapon } from "../kit.ts";

const claws = (strikes = 3) => weapon({ id: "claw", name: "Claw", damage: "1d4", strikes });
const ghoul = (given = {}) => monster({ defense: 10, hp: 5, gear: [claws()], ...given });
const hero = (given = {}) => character({ gear: [weapon()], ...given });
const hp = ({ after }, id) => after[id].counts.hp;

const WAYS = {
  "a weapon of three strikes": (actor, given) => play("attack", { actor, item: actor.gear[0], ...given }),
  "a routine": (actor, given) => play("routine", { actor, ...given }),
  "a mob": (actor, given) => play("mobAttack", { extra: [{ actor, stillActs: given.stillActs }], ...given }),
};

describe.each(Object.entries(WAYS))("under Danger as Damage, with %s", (_, strike) => {
  const fight = (actor, target, dice, given = {}) =>
    strike(actor, { ruleSet: "dangerAsDamage", targets: [target], dice, ...given });
  // 2 + 1 loses to 7 + 1 by 5. Then 10 + 1 beats 2 + 1 by 8, twice.
  const countered = { "0:attack": [2], "0:guard": [7], attack: [10], guard: [2], attackDie: [1], guardDie: [1] };

  test("a ghoul killed by the counter to its first strike makes no other", async () => {
    const card = await fight(ghoul(), hero(), countered);
    expect([card.after.foe.dead, hp(card, "hero")]).toEqual([true, 10]);
    expect(card.rows.slice(1).map(({ verdict, effects }) => [verdict.key, effects])).toEqual([
      ["strikes.none", []],
      ["strikes.none", []],
    ]);
  });

  test("one that lives through the counter strikes on", async () => {
    expect(hp(await fight(ghoul({ hp: 6 }), hero(), countered), "hero")).toBe(-6);
  });

  test("with tied initiative it strikes on though it is killed", async () => {
    expect(hp(await fight(ghoul(), hero(), countered, { stillActs: true }), "hero")).toBe(-6);
  });

  test("a defender felled by the first strike counters no other", async () => {
    // 12 + 1 beats 2 + 1 by 10, which is all of his HP. Then 2 + 1 loses to a bare 15.
    const dice = { "0:attack": [12], "0:guard": [2], attack: [2], guard: [15], attackDie: [1], guardDie: [1] };
    const card = await fight(ghoul(), hero(), dice);
    expect([hp(card, "hero"), hp(card, "foe")]).toEqual([0, 5]);
  });

  test("no row shows the HP that stop it", async () => {
    const { rows } = await fight(ghoul({ hp: 777 }), hero(), countered);
    expect(JSON.stringify(rows)).not.toContain("777");
  });

  const hits = { attack: [5], guard: [2], attackDie: [1], guardDie: [1] };
  const offered = ({ offers }) => offers.filter(({ sacrifice }) => sacrifice).map(({ to }) => to);
  const sacrificing = (quantity) =>
    fight(ghoul(), hero({ gear: [weapon(), armor({ slot: "shield", quantity })] }), hits, {
      choices: { "1:target-sacrifice": "shield" },
    });

  test("a shield given up against one strike is offered against no other", async () => {
    expect((await sacrificing(1)).rows.map(offered)).toEqual([["sword"], [], ["sword"]]);
  });

  test("the second of two shields is still offered", async () => {
    expect(offered((await sacrificing(2)).rows[2])).toEqual(["shield", "sword"]);
  });
});

test("a character downed by the first of two foes does not go on to strike the second", async () => {
  const dice = { "0:attack": [2], "0:guard": [13], attack: [19], guard: [1], attackDie: [1] };
  const [actor, targets] = [hero(), [monster({ defense: 10 }), monster({ id: "other" })]];
  const card = await play("attack", { ruleSet: "dangerAsDamage", actor, item: actor.gear[0], targets, dice });
  expect([hp(card, "hero"), hp(card, "other")]).toEqual([0, 10]);
});

// A 19 hits under the usual rules, and a 2 under Killing in the Name.
test.each([
  ["deathbringer", 19],
  ["killingInTheName", 2],
])("under %s, one of a mob who is cut down by another makes no strike", async (ruleSet, face) => {
  const [one, other] = ["one", "other"].map((id) => ghoul({ id, hp: 3, gear: [claws(1)] }));
  const dice = (_, count, sides) => Array(count).fill(sides === 20 ? face : 4);
  const extra = [{ actor: one }, { actor: other }];
  const card = await play("mobAttack", { ruleSet, extra, targets: [other, hero()], dice });
  expect([card.after.other.dead, hp(card, "hero")]).toEqual([true, 10]);
});

test.each(["attack", "routine"])("a monster that is still targeted does not %s itself", async (action) => {
  const actor = ghoul();
  const { rows } = await play(action, {
    actor,
    item: actor.gear[0],
    targets: [actor],
    dice: { test: [19], damage: [4] },
  });
  expect(rows.flatMap(({ effects }) => effects)).toEqual([]);
});

describe("a won stunt counts once", () => {
  const stunt = ["stuntWon"];
  /** How many d20s each roll of the card took. */
  async function d20s(action, given) {
    const counts = [];
    const dice = (name, count, sides) => {
      if (sides === 20) counts.push(count);
      return Array(count).fill(name.startsWith("load") ? 19 : 2);
    };
    await play(action, { targets: [hero()], dice, ...given });
    return counts;
  }

  test.each(["routine", "mobAttack"])("on the loading test of a %s, and not on the shot", async (action) => {
    const sets = { killingInTheName: { traits: ["loading"] } };
    const actor = ghoul({ conditions: stunt, gear: [weapon({ range: "missile", reloads: true, unloaded: 1, sets })] });
    const given = action === "routine" ? { actor } : { extra: [{ actor }] };
    expect(await d20s(action, { ruleSet: "killingInTheName", ...given })).toEqual([2, 1]);
  });

  test("for each of a mob who has one", async () => {
    const extra = ["one", "other"].map((id) => ({ actor: ghoul({ id, conditions: stunt, gear: [claws(2)] }) }));
    expect(await d20s("mobAttack", { extra })).toEqual([2, 1, 2, 1]);
  });
});
