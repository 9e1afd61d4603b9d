import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, gm;

/** Runs this in the GM's window, and waits for all that follows from it. */
async function play(work, argument = undefined) {
  await gm.run(work, argument);
  await table.idle();
}

const wind = (seconds) => play((seconds) => game.time.advance(seconds).then(() => {}), seconds);
const nextRound = () => play(() => game.combat.nextRound().then(() => {}));
const hero = () =>
  gm.run(() => {
    const { system, itemTypes } = seat.named("Hero 1");
    return [system.hp.value, itemTypes.condition.map(({ name }) => name)];
  });
const expiries = () => gm.run(() => game.messages.filter(({ system }) => system.action === "expire").length);

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster");
}, 60_000);
afterAll(() => table?.close());

// Hero 1 has 8 HP, and for an hour Rot takes 1 of them each round.
beforeEach(async () => {
  await play(async () => {
    await seat.setStage({ heroes: 2 });
    const traits = [{ name: "", when: "round", results: [{ do: "damage", amount: "1" }] }];
    const system = { until: game.time.worldTime + 3600, traits };
    await seat.named("Hero 1").createEmbeddedDocuments("Item", [{ name: "Rot", type: "condition", system }]);
  });
  await wind(3600);
  await wind(-3600);
});
afterEach(() => expect(table.takeErrors()).toEqual([]));

test("a condition that the clock has brought back ends again on the same card, if nothing has happened since", async () => {
  expect(await hero()).toEqual([8, ["Rot"]]);
  await wind(3600);
  expect([await hero(), await expiries()]).toEqual([[8, []], 1]);
});

test("harm done by a condition that the clock has brought back stands when it ends again", async () => {
  await nextRound();
  expect(await hero()).toEqual([7, ["Rot"]]);
  await wind(3600);
  expect(await hero()).toEqual([7, []]);
  await wind(-3600);
  expect(await hero()).toEqual([7, ["Rot"]]);
  await wind(3600);
  expect([await hero(), await expiries()]).toEqual([[7, []], 2]);
});

test("a condition that the clock has brought back still ends once its first card is too old to change", async () => {
  await play(async () => {
    for (let card = 0; card < 51; card++) await deathbringer.heal(1, { targets: [seat.named("Hero 1")] });
  });
  await wind(3600);
  expect(await hero()).toEqual([8, []]);
}, 30_000);
