import { describe, expect, test } from "vitest";
import { draft } from "../../../../src/rules/engine/action.ts";
import { recover } from "../../../../src/rules/sets/danger-as-damage/recovery.ts";
import { slotFigures, slotsUsed } from "../../../../src/rules/items/slots.ts";
import { loadEntries, resolveItems } from "../../../../tools/build/pack-sources.ts";
import { armor, character, goods, monster, play, weapon } from "../../kit.ts";
import { act, keysOn, rules } from "./kit.ts";

const sacks = (length) => Array.from({ length }, (_, index) => goods(`sack${index}`));
const endFight = (targets, choices = {}) => act("endCombat", { targets, choices });

describe("G7: slots", () => {
  test("a weapon, armor, stack or affliction takes one of 10 + STR", () => {
    const taking = [weapon(), armor(), goods("torch", { quantity: 6 })];
    const free = [{ small: true }, { dropped: 1 }, { broken: 1 }, { quantity: 0 }].map((mark) => goods("pin", mark));
    const gear = [...taking, ...free, weapon({ unarmed: true })];
    const figures = slotFigures(character({ str: 2, gear, conditions: ["shaken", "raging"] }));
    expect(figures).toEqual([{ key: "slots", value: "4/12", alarm: false }]);
  });

  test("things that pack three to a slot share slots", () => {
    const carrying = (...counts) =>
      slotsUsed(character({ gear: counts.map((quantity) => weapon({ quantity })) }), () => 3);
    expect([carrying(1), carrying(1, 1, 1), carrying(2, 2), carrying(1, 1, 1, 1, 1, 1)]).toEqual([1, 1, 2, 2]);
  });

  test("being over shows a notice, and a way to drop something", () => {
    const laden = character({ str: -1, gear: sacks(10) });
    expect(slotFigures(laden)[0].alarm).toBe(true);
    expect(rules.moves(laden, 0)).toContainEqual({ action: "makeRoom" });
  });

  test("each ready character's kit fits at STR 0", () => {
    const sources = new Map(["equipment", "magic"].map((pack) => [pack, loadEntries(pack)]));
    for (const entry of loadEntries("characters")) {
      const carried = resolveItems(entry, sources).filter(({ type }) => ["weapon", "armor", "gear"].includes(type));
      const used = slotsUsed(
        character({ gear: carried.map(({ type, system }) => ({ type, quantity: 1, ...system })) }),
      );
      expect(used, entry.name).toBeGreaterThan(0);
      expect(used, entry.name).toBeLessThanOrEqual(10);
    }
  });

  test("a condition with no slot free asks what to drop, and the item is only marked", async () => {
    expect((await endFight([character({ gear: sacks(9) })])).followUps.hero).toEqual([]);
    const { followUps, after } = await endFight([character({ gear: sacks(10) })]);
    expect(followUps.hero.map(({ action }) => action)).toEqual(["makeRoom"]);

    expect((await act("makeRoom", { actor: after.hero })).row.effects).toEqual([]);
    const lighter = (await act("makeRoom", { actor: after.hero, choices: { "main:drop": "sack3" } })).after.hero;
    expect(lighter.gear.map(({ dropped }) => dropped)).toEqual([0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    expect(slotFigures(lighter)[0]).toMatchObject({ value: "10/10", alarm: false });
  });
});

describe("G8: shaken", () => {
  test("comes to each surviving character, once", async () => {
    const all = [
      character(),
      character({ id: "b", conditions: ["shaken"] }),
      character({ id: "c", dead: true }),
      monster(),
    ];
    const ended = await endFight(all);
    expect(all.map((one) => keysOn(ended, one))).toEqual([["shaken"], ["shaken"], [], []]);
  });

  test("does not follow a friendly bout, or a fight under Deathbringer", async () => {
    expect((await endFight([character()], { friendly: true })).rows).toEqual([]);
    expect((await play("endCombat", { targets: [character()] })).rows).toEqual([]);
  });

  test("a day's rest clears it and one other condition, but nothing permanent", () => {
    const sleeper = character({ conditions: ["lostEye", "crackedRibs", "shaken", "blurredSight", "leftLegInjury"] });
    const cured = (choices, days) => {
      const rest = draft({ choices, dice: () => [] });
      recover(rest, sleeper, days);
      return rest.row.effects.map(({ id }) => id);
    };
    expect(cured({}, 1)).toEqual(["shaken", "crackedRibs"]);
    expect(cured({ "main:recover1": "leftLegInjury" }, 1)).toEqual(["shaken", "leftLegInjury"]);
    expect(cured({ "main:recover1": "lostEye" }, 7)).toEqual([
      "shaken",
      "crackedRibs",
      "blurredSight",
      "leftLegInjury",
    ]);
  });
});
