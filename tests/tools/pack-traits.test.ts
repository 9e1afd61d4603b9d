import { expect, test } from "vitest";
import { loadPacks } from "../../tools/build/pack-documents.ts";
import { sampleProject } from "./sample-project.ts";

const packsWith = (pack, type, trait) => {
  const entries = [{ slug: "caller", name: "Caller", type, system: { traits: [{ name: "Call", ...trait }] } }];
  return loadPacks(sampleProject({ [`packs/${pack}/more.yml`]: JSON.stringify({ entries }) }));
};
const summons = (creature) => ({ when: "used", results: [{ do: "summon", creature, amount: "1" }] });

test.each([
  ["bestiary", "monster"],
  ["magic", "power"],
])("a summons in the %s pack gets its creature's UUID and name", async (pack, type) => {
  const packs = await packsWith(pack, type, summons("bestiary.orc"));
  const named = (from, name) => packs.get(from).find((document) => document.name === name);
  const creature = `Compendium.deathbringer.bestiary.Actor.${named("bestiary", "Orc")._id}`;
  expect(named(pack, "Caller").system.traits[0].results).toEqual([
    { do: "summon", creature, name: "Orc", amount: "1" },
  ]);
});

test.each(["bestiary.elf", "equipment.sword", "orc"])("a summons of %s fails the build", async (creature) => {
  await expect(packsWith("bestiary", "monster", summons(creature))).rejects.toThrow(`Caller summons "${creature}"`);
});

test("a trait that its holder cannot play fails the build", async () => {
  await expect(packsWith("magic", "power", { when: "hit", text: "Ow." })).rejects.toThrow(
    'The trait "Call" of Caller cannot be played: see DB.trait.fault.moment.',
  );
});
