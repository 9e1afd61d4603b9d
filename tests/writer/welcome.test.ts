import { expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

test.each([
  [1, "Gamemaster"],
  [2, "Gamemaster"],
  [1, "Second GM"],
  [2, "Second GM"],
])(
  "two GMs' windows that open a new world together post one welcome (seed %i, %s)",
  async (seed, other) => {
    const table = await openTable({ seed, delay: 100 });
    try {
      const [gm] = await Promise.all([other, "Gamemaster"].map(table.join));
      await table.idle();
      expect(table.takeErrors()).toEqual([]);
      expect(await gm.run(() => game.messages.map(({ system }) => system.action))).toEqual(["welcome"]);
    } finally {
      await table.close();
    }
  },
  30_000,
);
