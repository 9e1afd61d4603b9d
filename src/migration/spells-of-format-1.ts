import type { DamageKind, Trait } from "../rules/traits/trait.ts";

type Workings = Omit<Trait, "name" | "when">;

const FOR_TEN_MINUTES: Workings = { whom: "bearer", results: [{ do: "condition", lasts: "10", unit: "minutes" }] };

const blast = (kind: DamageKind): Workings => ({
  whom: "picked",
  save: { ability: "auto", tn: 15 },
  results: [{ do: "damage", kind }],
});

/** By slug, the compendium's spells that do more than they did in format 1. `was` is an unedited copy's fingerprint. */
export const NEW_RESULTS: Record<string, { was: string; trait: Workings; description?: string }> = {
  "detect-magic": { was: "9407ee8c608edbdd", trait: FOR_TEN_MINUTES },
  "read-languages": { was: "0fbada95c55cf5dc", trait: FOR_TEN_MINUTES },
  "shocking-grasp": {
    was: "56cd74ceb3fdcc3f",
    trait: { whom: "picked", results: [{ do: "damage", kind: "lightning" }] },
  },
  "spider-climb": { was: "91462a0e41e8476f", trait: FOR_TEN_MINUTES },
  "acid-arrow": { was: "1059fa58e6239ae9", trait: blast("acid") },
  "create-fog": { was: "aa729092d309195e", trait: FOR_TEN_MINUTES },
  "detect-evil": { was: "36d7ab0551e12788", trait: FOR_TEN_MINUTES },
  "find-traps": { was: "c90a8d16215227d1", trait: FOR_TEN_MINUTES },
  levitate: { was: "56669278cc8fecc0", trait: FOR_TEN_MINUTES },
  "mirror-image": {
    was: "5e8ad8d731b8d50c",
    trait: { whom: "bearer", results: [{ do: "modifier", what: "defense", by: 4, unit: "fight" }] },
    description: "Shifting doubles draw the blows that are meant for you, giving +4 DEF until the fight ends.",
  },
  "speak-with-animals": { was: "a449617d8c28e010", trait: FOR_TEN_MINUTES },
  "cure-disease": {
    was: "e7c079f14798147b",
    trait: { whom: "target", results: [{ do: "cure", conditions: ["diseased"] }] },
  },
  "explosive-runes": { was: "bd9508e172ebe423", trait: blast("fire") },
  fireball: { was: "180075a733d066f2", trait: blast("fire") },
  "lightning-bolt": { was: "a97738c68345c204", trait: blast("lightning") },
  "remove-curse": {
    was: "dc45c4f68c505a84",
    trait: { whom: "target", results: [{ do: "cure", conditions: ["cursed"] }] },
  },
  "summon-monster": {
    was: "faee5217d90f5db9",
    trait: {
      whom: "bearer",
      results: [
        {
          do: "summon",
          creature: "Compendium.deathbringer.bestiary.Actor.2629af4f5ef727f2",
          amount: "1",
          name: "Harpy",
        },
      ],
    },
    description: "A harpy, or another creature of up to 3 Hit Dice, claws its way in and serves you for one fight.",
  },
  "cure-disease-poison": {
    was: "3bd1aeac33970805",
    trait: { whom: "target", results: [{ do: "cure", conditions: ["diseased", "poisoned"] }] },
  },
  "summon-big-monster": {
    was: "aee59370e315c758",
    trait: {
      whom: "bearer",
      results: [
        {
          do: "summon",
          creature: "Compendium.deathbringer.bestiary.Actor.f5286d1155817ecd",
          amount: "1",
          name: "Glutton",
        },
      ],
    },
    description: "A glutton, or another horror of up to 8 Hit Dice, serves you for one fight, and resents it.",
  },
  polymorph: {
    was: "3efdc81e6dc2a374",
    trait: {
      whom: "target",
      save: { ability: "wis", tn: 15 },
      results: [{ do: "condition", lasts: "1", unit: "hours" }],
    },
  },
  "wall-of-fire": { was: "81741f8391bd5fea", trait: blast("fire") },
};
