import { expect, test } from "vitest";
import { describeTrait } from "../../src/ui/traits/describe.ts";
import { speakEnglish } from "./words.ts";

speakEnglish();

const con = { ability: "con", tn: 10 };

test.each([
  [
    "On a hit, the target makes a CON save at TN 10 or is Paralysed for 1d4 rounds.",
    { when: "hit", save: con, results: [{ do: "condition", condition: "paralysed", lasts: "1d4", unit: "rounds" }] },
  ],
  [
    "Each round, this creature regains 3 HP. Taking fire or acid damage stops this for a round.",
    { when: "round", unless: ["fire", "acid"], results: [{ do: "heal", amount: "3" }] },
  ],
  [
    "This creature halves weapon damage (but not magic or silver damage).",
    { when: "always", results: [{ do: "resist", to: ["weapon"], except: ["magic", "silver"] }] },
  ],
  [
    "When used, each target makes a DEX save at TN 15 or takes 3d6 fire damage. A save halves the damage. It works once a fight.",
    {
      when: "used",
      whom: "picked",
      save: { ability: "dex", tn: 15, half: true },
      uses: { count: 1, per: "fight" },
      results: [{ do: "damage", amount: "3d6", kind: "fire" }],
    },
  ],
  [
    "When struck for 5 damage or more, the attacker has -1 to DEF for 1 round and this item breaks.",
    {
      when: "struck",
      atLeast: 5,
      results: [
        { do: "break", what: "this" },
        { do: "modifier", what: "defense", by: -1, lasts: "1", unit: "rounds" },
      ],
    },
    "armor",
  ],
  [
    "At death, 1d4 × Rat join the fight. They pour from its ribs.",
    {
      when: "death",
      text: "They pour from its ribs.",
      results: [{ do: "summon", creature: "x", name: "Rat", amount: "1d4" }],
    },
  ],
  ["Each round, the bearer makes a CON save at TN 10 to end it.", { when: "round", save: con }, "condition"],
  ["When cast, the target takes the spell's dice in damage.", { when: "used", results: [{ do: "damage" }] }, "spell"],
  ["On a fumble: It howls.", { when: "fumble", text: "It howls." }],
  ["It sees in the dark.", { when: "always", text: "It sees in the dark." }],
])("a trait reads: %s", (sentence, trait, holder) => {
  expect(describeTrait({ name: "", ...trait }, holder)).toBe(sentence);
});
