import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, gm;

/** Runs this in the GM's window, and waits for all that follows from it. */
async function play(work, argument = undefined) {
  const result = await gm.run(work, argument);
  await table.idle();
  return result;
}

const nextRound = () => play(() => game.combat.nextRound().then(() => {}));
const rage = () => play(() => deathbringer.act("rage", { actor: seat.named("Hero 1") }).then(() => {}));
const conditions = (name) => gm.run((name) => seat.named(name).itemTypes.condition.map(({ name }) => name), name);
const giveTrait = (name, trait) =>
  play(async ([name, trait]) => void (await seat.named(name).update({ system: { traits: [trait] } })), [name, trait]);

/** Presses one of the last such card's buttons, and gives the reason if it is disabled. */
const press = (action, selector) =>
  play(
    async ([action, selector]) => {
      const message = game.messages.contents.findLast(({ system }) => system.action === action);
      const button = (await message.renderHTML()).querySelector(selector);
      if (button.disabled) return button.closest("[data-tooltip]").dataset.tooltip;
      button.click();
    },
    [action, selector],
  );

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster");
}, 60_000);
afterAll(() => table?.close());

beforeEach(() => play(() => seat.setStage({ heroes: 2 })));
afterEach(() => expect(table.takeErrors()).toEqual([]));

describe("with the last fight left open", () => {
  const beginAnother = () =>
    play(async () => {
      const { id } = game.combat;
      await game.combat.update({ active: false });
      await seat.startFight();
      return id;
    });

  test("a wound from it spoils no casting in the next", async () => {
    await play(() => deathbringer.damage(1, { targets: [seat.named("Hero 2")] }).then(() => {}));
    await beginAnother();
    const verdict = await play(async () => {
      const [power] = seat.named("Hero 2").itemTypes.power;
      return (await deathbringer.use(power, { targets: [seat.named("Giant")] })).system.rows[0].verdict.key;
    });
    expect(verdict).not.toBe("verdict.spoiled");
  });

  test("deleting it ends nothing of the next", async () => {
    const old = await beginAnother();
    await rage();
    await play(async (id) => void (await game.combats.get(id).delete()), old);
    expect(await conditions("Hero 1")).toEqual(["Raging"]);
  });

  test("the next one still ends", async () => {
    await beginAnother();
    await rage();
    await play(async () => void (await game.combats.find(({ active }) => active).delete()));
    expect(await conditions("Hero 1")).toEqual([]);
  });
});

test("a fight also ends for someone who was taken off the tracker", async () => {
  await rage();
  await play(async () => void (await game.combat.combatants.getName("Hero 1").delete()));
  await play(async () => void (await game.combat.delete()));
  expect(await conditions("Hero 1")).toEqual([]);
});

describe("a condition whose time has passed", () => {
  const stun = { do: "condition", condition: "dazed", lasts: "1", unit: "rounds" };
  const daze = async (mode) => {
    await giveTrait("Giant", { name: "Roar", when: "used", results: [{ ...stun, lasts: "1d1" }] });
    await play(async (mode) => {
      const given = { actor: seat.named("Giant"), targets: [seat.named("Hero 1")], mode };
      await deathbringer.act("trait", { ...given, choices: { source: "own", place: 0 } });
    }, mode);
  };

  test("ends as soon as its card is applied", async () => {
    await daze("gm");
    await nextRound();
    await press("trait", '[data-do="applied"]');
    expect([await gm.run(() => game.messages.contents.at(-1).system.action), await conditions("Hero 1")]).toEqual([
      "expire",
      [],
    ]);
  });

  test("stays for now if the GM undoes its end", async () => {
    await daze("public");
    await nextRound();
    await press("expire", '[data-do="undone"]');
    expect(await conditions("Hero 1")).toEqual(["Dazed"]);
  });
});

test("a sleeper picks no victim for their gaze", async () => {
  await giveTrait("Ghoul", { name: "Gaze", when: "round", whom: "target", results: [{ do: "death" }] });
  await play(() =>
    seat
      .named("Ghoul")
      .toggleStatusEffect("asleep")
      .then(() => {}),
  );
  await nextRound();
  expect(await press("trait", '[data-do="offer"]')).toBe("Ghoul cannot act: Asleep.");
});

test("under Danger as Damage, someone outside the fight whom one of its cards reached is not shaken", async () => {
  await play(() => game.settings.set("deathbringer", "ruleSet", "dangerAsDamage").then(() => {}));
  await play(async () => void (await game.combat.combatants.getName("Hero 2").delete()));
  await play(() => deathbringer.damage(1, { targets: ["Hero 1", "Hero 2"].map(seat.named) }).then(() => {}));
  await play(async () => void (await game.combat.delete()));
  expect([await conditions("Hero 1"), await conditions("Hero 2")]).toEqual([["Shaken"], []]);
});
