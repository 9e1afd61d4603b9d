import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { lastingFor } from "../../src/migration/lasting.ts";
import { migration } from "../../src/migration/migrate.ts";
import { STEPS } from "../../src/migration/steps.ts";
import { findAction } from "../../src/rules/engine/find-action.ts";
import { loadEntries } from "../../tools/build/pack-sources.ts";
import { RULES, scripted } from "../rules/kit.ts";
import { openTable } from "../soak/table.ts";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const migrate = migration(STEPS, (error) => expect.fail(error));

const NO_USE = {
  effect: "none",
  amount: "",
  condition: "",
  seconds: null,
  save: "none",
  saveTn: 10,
  addictive: false,
  fuel: "",
  radius: 30,
};

/** One of format 1's compendium entries, with the fields that Foundry filled in. */
function oldEntry(slug, id = slug.replaceAll("-", "").padEnd(16, "0").slice(0, 16)) {
  const item = fixture("equipment-1").find(({ system }) => system.slug === slug);
  if (item.type === "gear") item.system.use = { ...NO_USE, ...item.system.use };
  return { ...item, _id: id, effects: [] };
}

const migrated = (item) => (migrate.item(item), item.system);

test("a copy of one of our items gains all that its entry has now, and a second run changes nothing", () => {
  const rules = ({ traits, damageKinds, onlyFor, potion, taken, reusable, fuel, addictive }) => ({
    traits,
    damageKinds,
    onlyFor,
    potion,
    taken,
    reusable,
    fuel,
    addictive,
  });
  const entries = loadEntries("equipment");
  for (const { system } of fixture("equipment-1")) {
    const item = oldEntry(system.slug);
    expect(rules(migrated(item)), item.name).toEqual(rules(entries.find(({ slug }) => slug === system.slug).system));
    expect(migrate.item(item), item.name).toBe(false);
  }
});

test("a copy that the GM has changed or renamed does just what it did", () => {
  const strong = oldEntry("troll-blood");
  strong.system.use.amount = "3d6";
  expect(migrated(strong).traits).toEqual([{ name: "", when: "used", results: [{ do: "damage", amount: "3d6" }] }]);
  expect(migrated({ ...oldEntry("eviscerator"), name: "Tickler" }).traits).toEqual([
    { name: "", when: "critical", text: "A foe of ordinary size is gutted and dies on the spot." },
    { name: "", when: "fumble", text: "It guts an ally within arm's reach instead, with no save." },
  ]);
});

test.each([{ system: { quantity: 2 } }, { type: "weapon", system: { onFumble: "Oops" } }, { name: "Pike" }])(
  "the update %j passes through as it is",
  (update) => {
    const sent = structuredClone(update);
    expect([migrate.item(sent), sent]).toEqual([false, update]);
  },
);

test.each([
  [null, {}],
  [7200, { lasts: "2", unit: "hours" }],
  [90, { lasts: "15", unit: "rounds" }],
  [7, { lasts: "2", unit: "rounds" }],
])("%j seconds become %j", (seconds, lasting) => expect(lastingFor(seconds)).toEqual(lasting));

describe("a card of format 1", () => {
  const oldCard = (action) =>
    fixture("world-1").world.ChatMessage.find(({ system }) => system.action === action).system;
  const foe = { id: "foe", name: "Foe", saves: [0, 0, 0, 0, 0, 0] };

  async function rerun(card, dice, choices = {}) {
    migrate.card(card);
    const rules = RULES.deathbringer;
    const input = { facts: card.facts[0].value, targets: card.targets, choices, rules, dice: scripted(dice) };
    return (await findAction(card.action, rules)).run(input).rows;
  }

  function useCard(use, targets) {
    const card = { ...oldCard("use"), targets };
    Object.assign(card.facts[0].value, use);
    return card;
  }

  test("for a potion gives the effects that it stored", async () => {
    const card = oldCard("use");
    expect((await rerun(card, { "main:amount": [1] }))[0].effects).toEqual(card.rows[0].effects);
  });

  test("for a poison keeps its save and its dice, and takes Luck", async () => {
    const dice = {
      "main:save": [9],
      "main:amount": [4],
      "main:luckDamage1": [2],
    };
    const [row] = await rerun(useCard({ effect: "damage", save: "con" }, [foe]), dice, { "main:luckDamage": 1 });
    expect(row.effects).toContainEqual({ actor: "foe", kind: "damage", amount: 6, from: "Ground Unicorn Horn" });
  });

  test("for a drug keeps its stupor and its test of WIS", async () => {
    const user = { id: "hero", name: "Hero", lucky: true, terms: [["wis", 2]] };
    const drug = { effect: "condition", condition: "weirdweed", addictive: true, magicUser: false, user };
    const choices = { "main:addiction": true, "addiction:target-roll": true };
    const [dose, craving] = await rerun(useCard(drug, []), { "main:hours": [3], "addiction:save": [8] }, choices);
    expect([dose.effects.at(-1), craving.effects]).toMatchObject([
      { condition: { key: "stupor" }, seconds: 10800 },
      [],
    ]);
  });

  test("for an attack still tells of its weapon's critical", async () => {
    const card = { ...oldCard("attack"), targets: [null] };
    card.facts[0].value.attacker.weapon.onCritical = "It sings.";
    const [row] = await rerun(card, { test: [20], damage: [3], critical: [4] });
    expect(row.lines).toContainEqual({ key: "line.text", values: { text: "It sings." } });
  });
});

test.each([13, 14])(
  "in v%i, old items anywhere in a world, or imported later, play their traits",
  async (generation) => {
    const { world } = fixture("world-1");
    world.Item.push(oldEntry("eviscerator"));
    world.Actor.find(({ name }) => name === "Fighter").items.push(oldEntry("torch"));
    const token = world.Scene[0].tokens.find(({ actorLink }) => !actorLink);
    token.delta = { ...token.delta, items: [...(token.delta?.items ?? []), oldEntry("troll-blood")] };
    const table = await openTable({ generation, world });
    onTestFinished(() => table.close());
    const gm = await table.join("Gamemaster");
    await table.idle();

    const { Actor, Item, Scene } = table.server.dump();
    expect(JSON.stringify([Actor, Item, Scene])).not.toMatch(/"use":|onCritical|onFumble/);
    const seen = await gm.run(
      async ([tokenId, imported]) => {
        const ogre = game.scenes.contents[0].tokens.get(tokenId).actor;
        const firstResult = (item) => item.system.traits[0].results[0];
        const late = await Actor.create({
          name: "Late",
          type: "character",
          items: [imported],
          system: { hp: { value: 1 } },
        });
        const card = await deathbringer.use(late.items.contents[0], { targets: [] });
        const found = [
          game.items.getName("Eviscerator"),
          game.actors.getName("Fighter").items.getName("Torch"),
          ogre.items.getName("Troll Blood"),
        ];
        return [...found.map(firstResult), card.system.rows[0].effects.map(({ kind }) => kind)];
      },
      [token._id, oldEntry("ground-unicorn-horn")],
    );
    expect(seen).toEqual([
      { do: "death" },
      { do: "light", radius: 30, lasts: "1", unit: "hours" },
      { do: "damage", amount: "1d6", kind: "acid" },
      ["lose", "heal"],
    ]);
    expect(table.takeErrors()).toEqual([]);
  },
  30_000,
);
