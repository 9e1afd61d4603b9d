import { describe, expect, test } from "vitest";
import { loadPacks } from "../../tools/build/pack-documents.ts";
import { character, monster, play, RULES, spell } from "../rules/kit.ts";

const packs = await loadPacks();
const spells = packs.get("magic").filter(({ system }) => system);

const [ROUND, MINUTES_10, HOUR] = [6, 600, 3600];
const hurts = (amount, kind) => ({ hurts: amount, kind });
const gives = (on, key, until) => ({ on, key, until });

/** What each does for a caster of level 2 whose d6s all show 3, by its description. */
const RESULTS = {
  bless: gives("ally", "blessed"),
  "charm-person": gives("foe", "charmed"),
  "cure-light-wounds": { heals: 3 },
  "detect-magic": gives("hero", "", MINUTES_10),
  light: gives("ally", "glowing", HOUR),
  "magic-missile": hurts(6, "magic"),
  "protection-from-evil": gives("ally", "warded"),
  "read-languages": gives("hero", "", MINUTES_10),
  shield: gives("ally", "warded"),
  "shocking-grasp": hurts(6, "lightning"),
  sleep: gives("foe", "asleep", HOUR),
  "spider-climb": gives("hero", "", MINUTES_10),
  "acid-arrow": hurts(6, "acid"),
  "create-fog": gives("hero", "", MINUTES_10),
  "detect-evil": gives("hero", "", MINUTES_10),
  "find-traps": gives("hero", "", MINUTES_10),
  "hold-person": gives("foe", "held", 3 * ROUND),
  levitate: gives("hero", "", MINUTES_10),
  "mirror-image": { ...gives("hero", ""), modifiers: { defense: 4 } },
  "speak-with-animals": gives("hero", "", MINUTES_10),
  web: gives("foe", "held", 3 * ROUND),
  "cure-disease": { leaves: ["poisoned", "cursed"] },
  fear: gives("foe", "frightened"),
  "explosive-runes": hurts(6, "fire"),
  fireball: hurts(6, "fire"),
  "lightning-bolt": hurts(6, "lightning"),
  "remove-curse": { leaves: ["diseased", "poisoned"] },
  "summon-insects": gives("foe", "swarmed", 3 * ROUND),
  "summon-monster": { summons: "Harpy", hitDice: 3 },
  "cure-disease-poison": { leaves: ["cursed"] },
  "cure-serious-wounds": { heals: 6 },
  "protection-from-evil-10-foot-radius": gives("ally", "warded"),
  "summon-big-monster": { summons: "Glutton", hitDice: 8 },
  "plant-growth": gives("foe", "held", 5 * ROUND),
  polymorph: gives("foe", "", HOUR),
  "wall-of-fire": hurts(6, "fire"),
  "wall-of-ice": gives("foe", "held", 3 * ROUND),
};

/** The casting succeeds and every save fails. */
const dice = (name, count, sides) => Array(count).fill(name === "main:test" ? 15 : Math.min(3, sides));

function cast({ name, type, system }, ruleSet, { foe = {}, ally = {} } = {}) {
  const targets = [monster({ hp: 30, ...foe }), character({ id: "ally", hp: 1, ...ally })];
  const aimed = RESULTS[system.slug]?.hurts ? targets.slice(0, 1) : targets;
  const actor = character({ type: "cleric", level: 2, morality: 1 });
  return play("cast", { actor, item: spell({ ...system, name, type }), targets: aimed, ruleSet, dice });
}

describe.each(Object.keys(RULES))("under %s", (ruleSet) => {
  test.each(spells.map((one) => [one.name, one]))("%s does what it says", async (name, entry) => {
    const { hurts, kind, heals, on, key, until, modifiers, leaves, summons, hitDice } =
      RESULTS[entry.system.slug] ?? {};
    const ally = leaves && { conditions: ["diseased", "poisoned", "cursed"] };
    const { rows, after } = await cast(entry, ruleSet, { ally });
    const effects = rows.flatMap((row) => row.effects).filter((one) => !one.cost && one.kind !== "spend");
    expect(rows[0].tone).toBe("good");

    if (hurts) {
      expect(after.foe.counts.hp).toBe(30 - hurts);
      const traits = [{ name: "", when: "always", results: [{ do: "immune", to: [kind] }] }];
      expect((await cast(entry, ruleSet, { foe: { traits } })).after.foe.counts.hp).toBe(30);
    } else if (heals) expect([after.ally.counts.hp, after.foe.counts.hp]).toEqual([1 + heals, 30]);
    else if (leaves) expect(after.ally.conditions.map((one) => one.key)).toEqual(leaves);
    else if (summons) {
      expect(effects).toEqual([{ actor: "hero", kind: "summon", creature: expect.any(String), count: 1 }]);
      const creature = packs.get("bestiary").find(({ _id }) => effects[0].creature.endsWith(_id));
      expect(creature.name).toContain(summons);
      expect(creature.system.hitDice).toBeLessThanOrEqual(hitDice);
    } else if (on) {
      expect(effects.map(({ actor }) => actor)).toEqual([on]);
      const [held] = after[on].conditions;
      expect([held.key, held.name, held.until, held.modifiers]).toEqual([
        key,
        key ? undefined : name,
        until,
        modifiers,
      ]);
    } else expect(effects).toEqual([]);
  });
});
