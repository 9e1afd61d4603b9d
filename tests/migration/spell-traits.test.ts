import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { migration } from "../../src/migration/migrate.ts";
import { STEPS } from "../../src/migration/steps.ts";
import { findAction } from "../../src/rules/engine/find-action.ts";
import { loadPacks } from "../../tools/build/pack-documents.ts";
import { RULES, scripted } from "../rules/kit.ts";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const migrate = migration(STEPS, (error) => expect.unreachable(error));
const old = (slug) => fixture("spells-1").find(({ system }) => system.slug === slug);

function migrated(source) {
  migrate.item(source);
  return source.system;
}

const traitsOf = (system) => migrated({ name: "Hex", type: "power", system }).traits;

describe("a spell of format 1", () => {
  test("that is an unedited copy becomes the compendium's", async () => {
    const now = (await loadPacks()).get("magic");
    for (const copy of fixture("spells-1"))
      expect(migrated(copy), copy.name).toEqual(now.find(({ name }) => name === copy.name).system);
  });

  test.each([
    ["name", (copy) => (copy.name = "Iceball")],
    ["description", (copy) => (copy.system.description = "<p>A ball of ice.</p>")],
    ["save", (copy) => (copy.system.saveTn = 12)],
  ])("gains nothing once its %s has been edited", (_, edit) => {
    const copy = old("fireball");
    edit(copy);
    expect(migrated(copy).traits[0].results).toEqual([{ do: "damage" }]);
  });

  test("keeps its save, its limit, its condition and its time, and none of the old fields", () => {
    const system = {
      effect: "damage",
      save: "con",
      saveTn: 12,
      immuneFrom: 6,
      condition: "held",
      seconds: 120,
      dice: 2,
    };
    const results = [{ do: "damage" }, { do: "condition", condition: "held", lasts: "2", unit: "minutes" }];
    expect(migrated({ name: "Hex", type: "power", system })).toEqual({
      dice: 2,
      traits: [{ name: "Hex", when: "used", whom: "picked", save: { ability: "con", tn: 12 }, immuneFrom: 6, results }],
    });
  });

  test("has no save that format 1 would not have asked for", () => {
    expect(traitsOf({ effect: "healing", save: "wis" })[0].save).toBeUndefined();
    expect(traitsOf({ condition: "held", save: "auto" })[0].save).toBeUndefined();
    expect(traitsOf({ effect: "none", save: "auto", condition: "" })).toBeUndefined();
  });

  test("is migrated once, and an update is left as it is", () => {
    const copy = old("sleep");
    expect([migrate.item(copy), migrate.item(copy)]).toEqual([true, false]);
    expect(migrated({ system: { cost: 2 } })).toEqual({ cost: 2 });
    expect(migrated({ type: "power", system: { cost: 2 } })).toEqual({ cost: 2 });
    expect(migrated({ system: { saveTn: 12 } }).traits).toBeUndefined();
  });
});

describe("format 1's cards", () => {
  const cards = (action) => fixture("world-1").world.ChatMessage.filter(({ system }) => system?.action === action);

  async function rerun({ system: card, rolls }, choices = {}, more = {}) {
    migrate.card(card);
    const kept = rolls.map((roll) => JSON.parse(roll));
    const script = Object.fromEntries(
      kept.map(({ options, terms }) => [options.slot.split(" ")[0], terms[0].results.map(({ result }) => result)]),
    );
    const rules = RULES[card.ruleSet];
    const input = {
      facts: card.facts[0].value,
      targets: card.targets,
      choices: { ...card.choices, ...choices },
      rules,
    };
    return (await findAction(card.action, rules)).run({ ...input, dice: scripted({ ...script, ...more }) }).rows;
  }

  const effectsIn = (rows) => JSON.parse(JSON.stringify(rows.map(({ effects }) => effects)));

  test("of castings come to the same effects on the same dice", async () => {
    expect(cards("cast").length).toBeGreaterThan(2);
    for (const message of cards("cast")) {
      const before = effectsIn(message.system.rows);
      expect(effectsIn(await rerun(message))).toEqual(before);
    }
  });

  test("of castings take Luck, shares and rulings", async () => {
    // Its 1d6 showed 4, for two targets.
    const spark = () => cards("cast").find(({ _id }) => _id === "lceRUuo7xql5Pf9V");
    const dealt = (rows) => rows.slice(1).map(({ effects }) => effects[0].amount);
    expect(dealt(await rerun(spark(), { "0:share": 3, "1:scale": 2 }))).toEqual([3, 2]);
    const lucky = await rerun(spark(), { "main:luckDamage": 1 }, { luckDamage1: [6] });
    expect(dealt(lucky)).toEqual([5, 5]);
  });

  test("of castings still wait for a save, and then give the condition for its time", async () => {
    const web = () => {
      const message = cards("cast").find(({ _id }) => _id === "lceRUuo7xql5Pf9V");
      Object.assign(message.system.facts[0].value, { effect: "none", save: "dex", condition: "held", seconds: 18 });
      return message;
    };
    const saves = { "0:save": [15], "1:save": [14] };
    expect((await rerun(web(), {}, saves))[2].verdict.key).toBe("verdict.toRoll");
    const [, saved, failed] = await rerun(web(), { "1:target-roll": true }, saves);
    expect([saved.effects, failed.effects]).toMatchObject([[], [{ condition: { key: "held" }, seconds: 18 }]]);
  });

  test("of a new power go on matching the power", () => {
    const { name, type, system } = old("mirror-image");
    const { description, ...figures } = system;
    const value = { spell: { name, type, ...figures }, text: description.slice("<p>".length, -"</p>".length) };
    migrate.card({ action: "newPower", facts: [{ value }] });
    const item = migrated(old("mirror-image"));
    expect([value.spell.traits, `<p>${value.text}</p>`]).toEqual([item.traits, item.description]);
  });
});
