import { describe, expect, test } from "vitest";
import { effectsOn } from "../../../src/rules/ledger/receipts.ts";
import { miscast } from "../../../src/rules/magic/miscast.ts";
import { freeze } from "../../../src/rules/engine/freeze.ts";
import { armor, character, monster, play, RULES, scripted, spell } from "../kit.ts";

const trait = (result, more = {}) => ({ name: "", when: "used", whom: "picked", results: [result], ...more });
const FIRE = trait({ do: "damage", kind: "fire" });
const MEND = trait({ do: "heal" });
const SLEEP = trait(
  { do: "condition", condition: "asleep", lasts: "3", unit: "rounds" },
  { save: { ability: "wis", tn: 15 } },
);
const ally = character({ id: "ally", gear: [armor()] });

describe.each(Object.keys(RULES))("under %s", (ruleSet) => {
  const rules = RULES[ruleSet];

  /** Casts on a natural 1, and plays the card that follows. The spell's dice come to 7. */
  async function goWrong(spellTrait, band, entry, { victims = [], alchemist = false, choices = {}, dice = {} } = {}) {
    const actor = character({ type: "magicUser", level: 2, hp: 20, maxHp: 20, alchemist, gear: [armor()] });
    const item = spell({ traits: [spellTrait] });
    const cast = await play("cast", { actor, item, ruleSet, dice: { test: [1] }, pushPast: true });
    const called = { ...cast.followUps.hero[0].choices, "main:entry": entry, ...choices };
    const { facts } = freeze(miscast, { actor, targets: [monster()], choices: called, rules, now: 0 });
    const targets = victims.map((one) => miscast.target(one, rules));
    const script = scripted({ band: [band], entry: [1], backfire: [3, 4], ...dice });
    const { rows } = miscast.run({ facts, targets, choices: called, rules, dice: script });
    return { rows, on: (id) => effectsOn(id, rows, called) };
  }
  const STRESS = { kind: "count", what: "stress", by: 1 };

  test("a spell on the wrong target asks for a victim, and then harms them", async () => {
    const { rows } = await goWrong(FIRE, 11, "wrongTarget");
    expect(rows[1]).toMatchObject({ verdict: { key: "trait.noVictim" }, offers: [{ kind: "aim", aim: 0 }] });
    const { on } = await goWrong(FIRE, 11, "wrongTarget", { victims: [ally] });
    expect([on("ally"), on("hero")]).toMatchObject([[{ kind: "damage", amount: 7 }], [STRESS]]);
  });

  test("the wrong target has their save, and the GM may rule on the damage", async () => {
    const given = { victims: [ally], dice: { "0:save": [14] } };
    expect((await goWrong(SLEEP, 11, "wrongTarget", given)).on("ally")).toEqual([]);
    const rolled = await goWrong(SLEEP, 11, "wrongTarget", { ...given, choices: { "0:target-roll": true } });
    expect(rolled.on("ally")).toMatchObject([{ condition: { key: "asleep" }, seconds: 18 }]);
    const ruled = await goWrong(FIRE, 11, "wrongTarget", { ...given, choices: { "0:scale": 2 } });
    expect(ruled.on("ally")).toMatchObject([{ amount: 14 }]);
  });

  test("a backfire does its harm to the caster with no save, and never helps them", async () => {
    expect((await goWrong(FIRE, 16, "backfire")).on("hero")).toMatchObject([{ kind: "damage", amount: 7 }, STRESS]);
    expect((await goWrong(SLEEP, 16, "backfire")).on("hero")).toMatchObject([{ condition: { key: "asleep" } }, STRESS]);
    expect((await goWrong(MEND, 16, "backfire")).on("hero")).toEqual([STRESS]);
  });

  test("armor crumbles on the caster and on those nearby", async () => {
    const { on } = await goWrong(FIRE, 16, "armorGone", { victims: [ally] });
    const ruined = { kind: "mark", item: "body", what: "broken", to: 1 };
    expect([on("hero"), on("ally")]).toEqual([[ruined, STRESS], [ruined]]);
  });

  test("an explosion kills the caster and shakes those nearby", async () => {
    const { on } = await goWrong(FIRE, 20, "explodes", { victims: [ally] });
    expect([on("hero")[0], on("ally")]).toEqual([{ kind: "die", from: "DB.table.miscast.name" }, [STRESS]]);
  });

  test("a feeble mixture does half, and a reversed one the opposite", async () => {
    const given = { alchemist: true, victims: [ally] };
    expect((await goWrong(MEND, 11, "weak", given)).on("ally")).toMatchObject([{ kind: "heal", amount: 3 }]);
    expect((await goWrong(MEND, 16, "reversed", given)).on("ally")).toMatchObject([{ kind: "damage", amount: 7 }]);
    expect((await goWrong(FIRE, 16, "reversed", given)).on("ally")).toMatchObject([{ kind: "heal", amount: 7 }]);
  });

  test("a victim who was picked for one result is spared when the GM picks another", async () => {
    expect((await goWrong(FIRE, 11, "drained", { victims: [ally] })).on("ally")).toEqual([]);
  });
});
