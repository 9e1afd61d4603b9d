import { describe, expect, test } from "vitest";
import { usualAttack, usualSave } from "../../src/rules/combat/monster.ts";
import { loadPacks } from "../../tools/build/pack-documents.ts";
import { armor, character, goods, monster, play, RULES, weapon } from "../rules/kit.ts";

const FOES = (await loadPacks()).get("bestiary").filter(({ type }) => type === "monster");
const RULE_SETS = Object.keys(RULES);

const GEAR = {
  weapon: (given) => weapon({ edged: false, ...given }),
  armor,
  gear: (given) => goods(given.slug, given),
};

/** A built monster as the rules see it. */
function foe(slug, given = {}) {
  const { name, system, items } = FOES.find(({ system }) => system.slug === slug);
  const { hitDice: level, hp, defense, traits } = system;
  const gear = items
    .filter(({ type }) => type in GEAR)
    .map(({ name, type, system }) =>
      GEAR[type]({ ...system, name, id: system.slug, equipped: Number(system.equipped ?? true) }),
    );
  const bonuses = { attack: usualAttack(level), save: usualSave(level) };
  return monster({ name, level, hp: hp.max, maxHp: hp.max, defense, ...bonuses, traits, gear, ...given });
}

/** Its own traits and those of its attacks, each with where it is held. */
const traitsOf = ({ system, items }) =>
  [{ system: { ...system, slug: "own" } }, ...items.filter(({ type }) => type === "weapon")].flatMap(({ system }) =>
    (system.traits ?? []).map((trait, place) => ({ trait, source: system.slug, place })),
  );

const EVERY_TRAIT = FOES.flatMap((one) => traitsOf(one).map((held) => ({ slug: one.system.slug, ...held })));

test("every monster has a trait, and no description holds a save or damage to play by hand", () => {
  expect(FOES.filter((one) => !traitsOf(one).length).map(({ name }) => name)).toEqual([]);
  const byHand = ({ system }) => ["[[/save", "[[/test", "[[/damage"].some((link) => system.description.includes(link));
  expect(FOES.filter(byHand).map(({ name }) => name)).toEqual([]);
});

test("at least 100 monsters have a result for every trait, and 80 leave nothing at all for the GM to read", () => {
  const count = (holds) => FOES.filter((one) => traitsOf(one).every(({ trait }) => holds(trait))).length;
  expect(count(({ results }) => results)).toBeGreaterThanOrEqual(100);
  expect(count(({ results, text }) => results && !text)).toBeGreaterThanOrEqual(80);
});

describe.each(RULE_SETS)("under %s", (ruleSet) => {
  const hero = character({ hp: 20, maxHp: 20, gear: [weapon(), armor(), armor({ slot: "shield" })] });

  test("each trait that has a moment makes a card, and its results befall whoever fails the save", async () => {
    const low = (_, count, sides) => Array(count).fill(Math.min(2, sides));
    for (const { slug, trait, source, place } of EVERY_TRAIT.filter(({ trait }) => trait.when !== "always")) {
      const choices = { moment: trait.when, source, place, "main:target-roll": true };
      // A save bonus would lift a 2 past the easiest saves.
      const actor = foe(slug, { hp: 1, save: 0 });
      const { rows } = await play("trait", { actor, targets: [hero], choices, dice: low, ruleSet });
      const done = trait.results ? rows[0].effects.filter(({ condition }) => !condition?.useOf) : rows[0].lines;
      expect(done, `${slug}: ${trait.name}`).not.toEqual([]);
    }
  });

  test("each attack plays, on low, middling and high dice, and so does a blow against its owner", async () => {
    let rolls = 0;
    for (const { system } of FOES) {
      const one = foe(system.slug);
      const attacks = one.gear.filter(({ type }) => type === "weapon").map((item) => [one, item, hero]);
      for (const [actor, item, target] of [...attacks, [hero, hero.gear[0], one]])
        for (const share of [0.01, 0.7, 1]) {
          // Tied rolls may be made again, so the guard never rolls what the attacker does.
          const face = (name, sides) => Math.ceil(sides * (name.includes("guard") ? 0.4 : share));
          const dice = (name, count, sides) => {
            if (++rolls > 1e5) throw new Error(`${system.slug} rolls ${name} without end`);
            return Array(count).fill(face(name, sides));
          };
          const { rows } = await play("attack", { actor, item, targets: [target], dice, ruleSet });
          expect(rows?.[0].verdict, `${system.slug}: ${item.name}`).toBeDefined();
        }
    }
  });

  test("the armor that a monster carries is already counted in its DEF", () => {
    const knight = foe("robber-knight");
    const stripped = { ...knight, gear: knight.gear.filter(({ type }) => type !== "armor") };
    expect(stripped.gear.length).toBeLessThan(knight.gear.length);
    expect(RULES[ruleSet].defender(knight)).toEqual(RULES[ruleSet].defender(stripped));
  });
});

/** The monster after a hit for 7 from a sword of these kinds. */
async function cut(target, ...damageKinds) {
  const item = weapon({ damageKinds });
  const dice = { test: [18], damage: [7] };
  return (await play("attack", { actor: character({ gear: [item] }), item, targets: [target], dice })).after.foe;
}

test("the Ghoul's bite paralyses for the rolled rounds on a CON save of 9, and not on 10", async () => {
  const actor = foe("ghoul");
  const item = actor.gear.find(({ slug }) => slug === "bite");
  const bite = async (save) => {
    const dice = { test: [15], damage: [2], save: [save], result0: [3] };
    const targets = [character({ con: 1 })];
    return (await play("attack", { actor, item, targets, choices: { "0/a0:target-roll": true }, dice })).after.hero;
  };
  expect((await bite(8)).conditions).toMatchObject([{ key: "paralysed", until: 18 }]);
  expect((await bite(9)).conditions).toEqual([]);
});

test("of 7 damage, the Werewolf takes 3 from plain steel and all from silver", async () => {
  expect((await cut(foe("werewolf"))).counts.hp).toBe(19);
  expect((await cut(foe("werewolf"), "silver")).counts.hp).toBe(15);
});

test.each([
  ["cold", 23],
  ["fire", 20],
  ["acid", 20],
])("a round after 7 %s damage, the Bridge Troll has %i of its 27 HP", async (kind, hp) => {
  const actor = await cut(foe("bridge-troll"), kind);
  expect((await play("trait", { actor, choices: { moment: "round", source: "own" } })).after.foe.counts.hp).toBe(hp);
});

test("the Old Dragon's breath is one card: 13 to whoever fails the DEX save, and 6 to whoever passes", async () => {
  const targets = ["slow", "quick"].map((id, dex) => character({ id, dex, hp: 20, maxHp: 20 }));
  const choices = { source: "own", "main:target-roll": true, "main-1:target-roll": true };
  const dice = { amount: [1, 2, 4, 6], save: [14] };
  const { after } = await play("trait", { actor: foe("old-dragon"), targets, choices, dice });
  expect([after.slow.counts.hp, after.quick.counts.hp]).toEqual([7, 14]);
});

test.each([
  ["giant-centipede", "Racing venom"],
  ["moor-adder", "Slow venom"],
  ["cannibal-innkeeper", "House ale"],
  ["homunculus", "Drowsy spittle"],
  ["imp", "Itch"],
])("the %s's %s does nothing to whoever is immune to poison", async (slug, name) => {
  const { trait } = EVERY_TRAIT.find((held) => held.slug === slug && held.trait.name === name);
  const traits = [{ name: "", when: "always", results: [{ do: "immune", to: ["poison"] }] }];
  const { row } = await play("trait", {
    actor: monster({ traits: [{ ...trait, when: "used" }] }),
    choices: { source: "own" },
    targets: [character({ traits })],
  });
  expect([row.verdict.key, row.effects]).toEqual(["verdict.immune", []]);
});
