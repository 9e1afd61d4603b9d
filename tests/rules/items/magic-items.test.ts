import { describe, expect, test } from "vitest";
import { traitsAt } from "../../../src/rules/traits/held.ts";
import { character, monster, play } from "../kit.ts";
import { owned } from "./shelf.ts";

const bearer = (slug, given = {}) => character({ type: "cleric", gear: [owned(slug)], ...given });
const keys = ({ conditions }) => conditions.map(({ key }) => key);

describe.each([
  ["deathbringer", 20, 1],
  ["killingInTheName", 1, 20],
  ["dangerAsDamage", 20, 1],
])("under %s", (ruleSet, critical, fumble) => {
  /** The attacker's d20 shows this face, and every other die a 2. */
  const swing = (actor, face, level = 1) =>
    play("attack", {
      ruleSet,
      actor,
      item: actor.gear[0],
      targets: [monster({ hp: 90, maxHp: 90, level })],
      dice: (name, count) => Array(count).fill(/:(test|attack)$/.test(name) ? face : 2),
    });

  test("the Eviscerator's critical kills, and a plain blow does not", async () => {
    const dead = async (face) => (await swing(bearer("eviscerator"), face)).after.foe.dead;
    expect([await dead(critical), await dead(9)]).toEqual([true, false]);
  });

  test("the Eviscerator's critical spares a foe of 7 Hit Dice", async () => {
    const dead = async (level) => (await swing(bearer("eviscerator"), critical, level)).after.foe.dead;
    expect([await dead(6), await dead(7)]).toEqual([true, false]);
  });

  test("the Eviscerator's fumble asks for an ally, who dies without a save", async () => {
    const actor = bearer("eviscerator");
    const { choices } = (await swing(actor, fumble)).followUps.hero.find(({ action }) => action === "trait");
    const asked = await play("trait", { ruleSet, actor, choices });
    expect([asked.row.offers, asked.row.effects]).toEqual([[{ kind: "aim", by: "actor", aim: 0 }], []]);
    const { after } = await play("trait", { ruleSet, actor, choices, targets: [character({ id: "ally" })] });
    expect([after.ally.dead, after.hero.dead]).toEqual([true, false]);
  });

  test("a fumble scatters the beads, and bursts the pistol with its wielder's fingers", async () => {
    const beads = (await swing(bearer("prayer-beads-of-saint-infuriosa"), fumble)).after.hero;
    const pistol = (await swing(bearer("arcane-pistol"), fumble)).after.hero;
    expect([beads.gear[0].broken, pistol.gear[0].broken]).toEqual([1, 1]);
    expect(pistol.conditions).toContainEqual(expect.objectContaining({ key: "lostFingers", detail: "count2" }));
  });

  test("the chainsaw takes the target's limb on a critical, and the wielder's on a fumble", async () => {
    const maimed = async (face) =>
      Object.values((await swing(bearer("magic-chainsaw"), face)).after).map((one) => keys(one).includes("lostLimb"));
    expect([await maimed(critical), await maimed(fumble)]).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test("only a Cleric wields the beads", async () => {
    const actor = bearer("prayer-beads-of-saint-infuriosa", { type: "fighter" });
    const strangled = await play("trait", { ruleSet, actor, choices: { source: actor.gear[0].id } });
    for (const { refusal } of [await swing(actor, 9), strangled]) expect(refusal.key).toBe("goods.refuse.wielder");
  });
});

test("the shield screams as a fight begins, unless it is stowed", () => {
  const screams = (equipped) =>
    traitsAt(character({ gear: [owned("shield-of-screaming", { equipped })] }), "fightStart").map(
      ({ source }) => source,
    );
  expect([screams(1), screams(0)]).toEqual([["shield-of-screaming"], []]);
});

test("no one trips in Severine's boots", async () => {
  const actor = monster({
    traits: [{ name: "Sweep", when: "used", whom: "enemies", results: [{ do: "condition", condition: "prone" }] }],
  });
  const swept = async (hero) =>
    keys((await play("trait", { actor, choices: { source: "own" }, targets: [hero] })).after.hero);
  expect([await swept(bearer("severines-boots")), await swept(character())]).toEqual([[], ["prone"]]);
});

test("the Telescope Eye takes the place of a lost one, and is kept", async () => {
  const actor = bearer("telescope-eye", { conditions: ["lostEye"] });
  const { hero } = (await play("use", { actor, item: actor.gear[0] })).after;
  expect([hero.conditions, hero.gear.length]).toEqual([[], 1]);
});

test("a silvered sword does full damage to what resists plain steel", async () => {
  const wolf = monster({ traits: [{ name: "", when: "always", results: [{ do: "resist", except: ["silver"] }] }] });
  const left = async (actor) =>
    (await play("attack", { actor, item: actor.gear[0], targets: [wolf], dice: { test: [15], damage: [6] } })).after.foe
      .counts.hp;
  expect([await left(bearer("silvered-sword")), await left(bearer("sword"))]).toEqual([4, 7]);
});
