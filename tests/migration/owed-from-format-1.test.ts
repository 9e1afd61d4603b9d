import { afterEach, expect, test } from "vitest";
import fixture from "../fixtures/world-1.json" with { type: "json" };
import { openTable } from "../soak/table.ts";

let table;
afterEach(() => table?.close());

const unpicked = fixture.world.ChatMessage.find(({ system }) => system?.action === "levelUp").system.actor;

test.each([
  ["kept", fixture.world.ChatMessage],
  ["flushed", []],
])(
  "a point left unpicked in format 1 can be spent once, with the log %s",
  async (_, ChatMessage) => {
    table = await openTable({ world: { ...fixture.world, ChatMessage } });
    const gm = await table.join("Gamemaster");
    await table.idle();
    const [before, after] = await gm.run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      const score = () => actor.toObject().system.abilities.dex.value;
      const before = score();
      for (const raise of ["dex", "dex"]) await deathbringer.command("raise", { actor, choices: { raise } });
      return [before, score()];
    }, unpicked);
    expect([after - before, table.takeErrors()]).toEqual([1, []]);
  },
  30_000,
);

test("the card that ended a session in format 1 offers no more levels", async () => {
  const starts = (rows) => rows.flatMap(({ offers }) => offers.map(({ start }) => start));
  const { _id, system } = fixture.world.ChatMessage.find(({ system }) => system?.action === "endSession");
  expect(starts(system.rows)).toContain("levelUp");
  table = await openTable({ world: fixture.world });
  const gm = await table.join("Gamemaster");
  await table.idle();
  expect(starts(await gm.run((id) => game.messages.get(id).toObject().system.rows, _id))).toEqual([]);
}, 30_000);
