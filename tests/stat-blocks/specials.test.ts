import { describe, expect, test } from "vitest";
import { actorData } from "../../src/stat-blocks/actor-data.ts";
import { readStatBlocks } from "../../src/stat-blocks/read.ts";
import { say } from "../../tools/cli/import.ts";
import { attacksOf, noticesOf, readOne } from "./brief.ts";

const read = (attacks: string, notes = "") => readOne(`Fen Hag: HD 4; hp 18; AC 14; Atk ${attacks}\n\n${notes}`);
const traits = ({ specials }) => specials.map(({ trait }) => trait);
const everyTrait = (monster) => [...monster.attacks, monster].flatMap(traits);
const fifth = (text: string) => readOne(`Imp\nArmor Class 12\nHit Points 9 (2d8)\nChallenge 1\n\n${text}`);
const BITE = "Bite. Melee Weapon Attack: +3 to hit. Hit: 4 (1d6 + 1) piercing damage";

const CON_10 = { ability: "con", tn: 10 };
const DEATH = { do: "death" };
const condition = (key: string, lasts?: string, unit?: string) => ({ do: "condition", condition: key, lasts, unit });
const ofPoison = (result: object) => ({ ...result, kind: "poison" });

describe("what comes with a hit", () => {
  test.each([
    ["Poison: Save vs. poison or die.", CON_10, [ofPoison(DEATH)]],
    ["Special: lethal poison (+2 save)", { ability: "con", tn: 8 }, [ofPoison(DEATH)]],
    ["Whoever is stung must save versus poison at -4 or die.", { ability: "con", tn: 14 }, [ofPoison(DEATH)]],
    ["Poison: Save or take 2-8 damage.", CON_10, [{ do: "damage", amount: "2d4", kind: "poison" }]],
    [
      "Special: poison (3d6 damage, save for half)",
      { ...CON_10, half: true },
      [{ do: "damage", amount: "3d6", kind: "poison" }],
    ],
    [
      "Poison. DC 12 CON or paralyzed 1d4 rounds.",
      { ability: "con", tn: 12 },
      [ofPoison(condition("paralysed", "1d4", "rounds"))],
    ],
    ["Poison: Save vs. poison or fall asleep for 2 hours.", CON_10, [ofPoison(condition("asleep", "2", "hours"))]],
  ])("a poison is as printed, and is the sting's alone: %s", (notes, save, results) => {
    const monster = read("claw (1d4), sting (1d6 + poison)", notes);
    expect(monster.attacks.map(traits)).toEqual([[], [{ name: "Poison", when: "hit", save, results }]]);
    expect(noticesOf(monster)).toEqual([]);
  });

  test("the prose can name the attack", () => {
    const { attacks } = read("claw (1d4), bite (1d6)", "Those bitten must save vs. poison or die.");
    expect(attacks.map(({ specials }) => specials.length)).toEqual([0, 1]);
  });

  test("turns become tens of minutes, and an exception stays on the trait for the GM", () => {
    const notes = "Paralysis: Lasts 2d4 turns (save vs. paralysis). Elves shrug it off.";
    const monster = read("2 claws (1d3 + paralysis)", notes);
    expect(everyTrait(monster)).toEqual([
      {
        name: "Paralysis",
        when: "hit",
        save: CON_10,
        results: [condition("paralysed", "20d4", "minutes")],
        text: notes,
      },
    ]);
    expect(noticesOf(monster)).toEqual(["turns", "partSpecial"]);
  });

  test("a save or a time that is not printed gets a notice", () => {
    const monster = read("touch (1d4 + paralysis)");
    expect(everyTrait(monster)).toMatchObject([{ save: CON_10 }]);
    expect(noticesOf(monster)).toEqual(["assumedSave", "noDuration"]);
  });

  test.each([
    [
      "touch (1d6 + energy drain)",
      "Energy drain: The victim loses two levels.",
      { do: "drain", what: "level", amount: "2" },
    ],
    ["touch (1d6)", "Special: drains 1 Str with a hit", { do: "drain", what: "str", amount: "1" }],
    ["bite (1d6 + 1d4 fire)", "", { do: "damage", amount: "1d4", kind: "fire" }],
  ])("a drain or further dice have no save: %s", (attacks, notes, result) => {
    const monster = read(attacks, notes);
    expect(everyTrait(monster)).toEqual([{ name: expect.any(String), when: "hit", results: [result] }]);
    expect(noticesOf(monster)).toEqual([]);
  });

  test("a fifth-edition attack keeps its further dice, its DC and its repeated save", () => {
    const monster = fifth(
      `${BITE} plus 7 (2d6) cold damage, and the target must succeed on a DC 13 Constitution saving throw or be paralyzed for 1 minute. It can repeat the saving throw each turn.`,
    );
    expect(traits(monster.attacks[0])).toMatchObject([
      { results: [{ do: "damage", amount: "2d6", kind: "cold" }] },
      { save: { ability: "con", tn: 13 }, results: [{ condition: "paralysed", unit: "save" }] },
    ]);
  });
});

describe("breath and gaze", () => {
  const HALF = { ability: "dex", tn: 15, half: true };
  test.each([
    ["It breathes fire for 3d6 damage (save for half).", HALF, { amount: "3d6", kind: "fire" }, []],
    [
      "Breath: A cone of frost deals 2d8 damage; save vs. breath to avoid.",
      { ability: "dex", tn: 15 },
      { amount: "2d8", kind: "cold" },
      [],
    ],
    ["Breath: Acid, for 1d6 damage per Hit Die. Save for half.", HALF, { amount: "4d6", kind: "acid" }, []],
    ["Breath: Deals damage equal to its hit points (save for half).", HALF, { amount: "18" }, ["damageAsHp"]],
  ])("%s", (notes, save, damage, notices) => {
    const monster = read("bite (1d6) or breath", notes);
    expect(traits(monster)).toEqual([
      { name: "Breath", when: "used", whom: "picked", save, results: [{ do: "damage", ...damage }] },
    ]);
    expect([attacksOf(monster), noticesOf(monster)]).toEqual(["1 Bite 1d6", notices]);
  });

  test("uses in a day are kept", () => {
    const [trait] = traits(read("bite (1d6)", "Breath: Three times a day, 2d6 fire damage, save for half."));
    expect(trait.uses).toEqual({ count: 3, per: "day" });
  });

  test("a gaze is not given to the bite", () => {
    const monster = read("bite (1d6)", "Whoever meets its gaze must save or be turned to stone.");
    expect(everyTrait(monster)).toMatchObject([{ when: "used", save: CON_10, results: [{ condition: "petrified" }] }]);
  });
});

test.each([
  ["Special: regenerates 2 hp/round", "2", undefined],
  ["It regenerates 1d4 hit points each round. It cannot regenerate wounds from fire or acid.", "1d4", ["fire", "acid"]],
])("regeneration: %s", (notes, amount, unless) =>
  expect(traits(read("bite (1d6)", notes))).toEqual([
    { name: "Regeneration", when: "round", results: [{ do: "heal", amount }], unless },
  ]),
);

describe("immunity, resistance and weakness", () => {
  const steel = (...except: string[]) => ({ do: "immune", to: ["weapon"], except });
  test.each([
    ["Special: only hit by magic or silver", [steel("magic", "silver")]],
    ["Special: +1 or better weapon needed to hit", [steel("magic")]],
    ["It cannot be hurt by normal weapons: only silver or magic can harm it.", [steel("magic", "silver")]],
    [
      "Fen hags are immune to fire, cold, and sleep.",
      [
        { do: "immune", to: ["fire", "cold"] },
        { do: "proof", conditions: ["asleep"] },
      ],
    ],
    [
      "Special: immune to poison",
      [
        { do: "immune", to: ["poison"] },
        { do: "proof", conditions: ["poisoned"] },
      ],
    ],
    ["Special: immune to fire, poison bite", [{ do: "immune", to: ["fire"] }]],
    [
      "It takes half damage from blunt weapons and double damage from fire.",
      [
        { do: "resist", to: ["blunt"] },
        { do: "weak", to: ["fire"] },
      ],
    ],
    ["It may only be hit by silver.", [steel("silver")]],
    ["Only harmed by fire.", [{ do: "immune", except: ["fire"] }]],
  ])("%s", (notes, results) =>
    expect(everyTrait(read("bite (1d6)", notes)).flatMap((trait) => trait.results)).toEqual(results),
  );

  test("a fifth-edition line keeps its exceptions", () => {
    const monster = fifth(
      `Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered\n\n${BITE}.`,
    );
    expect(traits(monster).flatMap(({ results }) => results)).toEqual([
      { do: "resist", to: ["cold"] },
      { do: "resist", to: ["weapon"], except: ["magic", "silver"] },
    ]);
  });
});

test.each([
  "It is not immune to fire.",
  "Its bite is not poisonous.",
  "Unlike a troll, it does not regenerate.",
  "It has no breath weapon.",
  "It can hold its breath for an hour.",
])("what it denies gives no trait and no notice: %s", (notes) => {
  const monster = read("bite (1d6)", notes);
  expect([everyTrait(monster), noticesOf(monster)]).toEqual([[], []]);
});

test.each([
  "Special: poison",
  "Special: regenerates",
  "Special: breathes fire",
  "It may be immune to fire.",
  "Special: immune to all weapons +2 or less",
  "Its rider is immune to fire.",
  "Goblins are immune to poison.",
  "Whoever drinks its blood is immune to cold.",
  "In mist form it is immune to all weapons.",
  "It is immune to fire while it sings.",
  "Its bite has a 1-in-6 chance to poison (save or die).",
  "Anyone who eats it must save vs. poison or die.",
  "Cold attacks paralyze it for a round.",
  "Poison: Save or take 1d4 damage per round.",
])("what it is unsure of stays as text, with a notice: %s", (notes) => {
  const monster = read("bite (1d6)", notes);
  expect([everyTrait(monster), noticesOf(monster)]).toEqual([[], ["unreadSpecial"]]);
  expect(monster.notes).toEqual([notes]);
});

test("in a chapter, the next monster's description gives no trait to the one before", () => {
  const text =
    "Newt: HD 1; AC 12; Atk bite (1d4)\n\nAsh drakes nest in kilns. They are immune to fire.\n\nAsh Drake: HD 5; AC 16; Atk bite (1d8)";
  const [newt] = readStatBlocks(text).monsters;
  expect([everyTrait(newt), noticesOf(newt)]).toEqual([[], ["straySpecial"]]);
});

test("the actor has the traits that are ticked, each on its own holder", () => {
  const monster = read("sting (1d6 + poison)", "Special: poison (save or die), immune to fire, regenerates 1 hp/round");
  monster.specials.find(({ trait }) => trait.name === "Immunity").included = false;
  const { system, items } = actorData(monster, say);
  expect([system, items[0].system].map((holder) => holder.traits.map(({ name }) => name))).toEqual([
    ["Regeneration"],
    ["Poison"],
  ]);
});

test("what is said of a greater variety gives the common one no trait", () => {
  const monster = read("bite (1d6)", "Greater fen hags have a venomous bite: save vs. poison or die.");
  expect([everyTrait(monster), noticesOf(monster)]).toEqual([[], ["straySpecial"]]);
});

test("a line of specials is quoted item by item", () => {
  const { specials, notices } = read(
    "bite (1d6)",
    "Special: webs, immune to fire, cold and sleep, immune to most spells",
  );
  expect(specials.map(({ words }) => words)).toEqual(["immune to fire, cold and sleep"]);
  expect(notices.map(({ values }) => values.text)).toEqual(["immune to most spells"]);
});
