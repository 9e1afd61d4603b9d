import { describe, expect, test } from "vitest";
import { readBlow, readTrait, traitLabel } from "../../src/ui/links/read-results.ts";
import { readTest, TypedWords } from "../../src/ui/links/typed-words.ts";
import { speakEnglish } from "./words.ts";

speakEnglish();

function read(text) {
  const words = new TypedWords(text);
  return readTrait(readTest(words), words);
}

const lasting = (condition, lasts, unit) => ({ do: "condition", condition, lasts, unit });
const fire = { do: "damage", amount: "3d6", kind: "fire" };

describe("a save's result", () => {
  test.each([
    "con 10 or paralysed 1d4 rounds",
    "CON DC 10 or Paralyzed for 1d4 rounds.",
    "DC10 Constitution save, or be paralyzed for d4 round",
    "con\u00a010 \u2014 or  paraly\u00adsis (1D4 rds)",
    "con or paralysed 1 d4 rounds",
  ])("reads %j", (text) => {
    expect(read(text)).toMatchObject({
      save: { ability: "con", tn: 10 },
      results: [lasting("paralysed", "1d4", "rounds")],
    });
  });

  test.each([
    "dex 15 or 3d6 fire, half on a save",
    "dex 15 or take 3d6 fire damage (save for half)",
    "dex 15 half 3d6 fire",
    "dex 15 for half of 3d6 flames",
  ])("halves with %j", (text) => {
    expect(read(text)).toMatchObject({ save: { ability: "dex", tn: 15, half: true }, results: [fire] });
  });

  test.each([
    ["die", [{ do: "death" }]],
    ["2d6 \u2212 1", [{ do: "damage", amount: "2d6-1" }]],
    ["poisoned until saved", [{ do: "condition", condition: "poisoned", unit: "save" }]],
    ["blind until the fight ends", [{ do: "condition", condition: "blinded", unit: "fight" }]],
    ["asleep for an hour", [lasting("asleep", "1", "hours")]],
    ["turned to stone", [{ do: "condition", condition: "petrified" }]],
    ["3d6 fire and burning 2 rounds", [fire, lasting("burning", "2", "rounds")]],
    [
      "fall prone, 1 stress",
      [
        { do: "condition", condition: "prone" },
        { do: "stress", amount: "1" },
      ],
    ],
  ])("reads %j", (text, results) => {
    expect(read(`wis 12 magic or ${text}`)).toMatchObject({ save: { tn: 12, magic: true }, results });
  });

  test.each([
    ["or parlysed 1d4 rounds", '"parlysed" is not understood'],
    ["or paralysed 1d4 turns", '"turns" is not understood'],
    ["or paralysed 1-4 rounds", '"1-4" is not understood'],
    ["or 1.5 fire", '"1.5" is not understood'],
    ["or 3d6 psychic", '"psychic" is not understood'],
    ["or paralysed 1d4", 'Say what "1d4" counts'],
    ["or 2d6 fire for 3 rounds", 'Name one before "3 rounds"'],
    ["or asleep until dawn", '"dawn" is not understood'],
    ["or prone, half on a save", "only if the trait deals some"],
    ["or 999d6", '"999d6" is not a number or dice'],
    ["or", "Say what a failure brings"],
  ])("refuses %j", (text, message) => {
    expect(() => read(`con 10 ${text}`)).toThrow(message);
  });

  test.each([
    ["con 10 or paralyzed 1d4 rounds", "save, or paralysed for 1d4 rounds"],
    ["con 10 half 3d6 fire", "save, or 3d6 fire damage (half on a save)"],
    ["con 10 or 2 and poisoned until saved", "save, or 2 damage and poisoned until saved"],
    ["con 10 or death", "save, or die"],
  ])("labels %j", (text, label) => {
    expect(traitLabel("save", read(text))).toBe(label);
  });
});

test("damage has a kind, and a word that is none is named", () => {
  expect(readBlow("2D6 + 1 Fire damage")).toEqual({ formula: "2d6+1", kind: "fire" });
  expect(() => readBlow("2d6 fyre")).toThrow('"fyre" is not a kind of damage');
});
