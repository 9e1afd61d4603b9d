import { afterEach, beforeEach, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, writing, other, secondGm;
beforeEach(async () => {
  table = await openTable();
  writing = await table.join("Gamemaster");
  await writing.call("setStage", { heroes: 1 });
  await table.idle();
  [other, secondGm] = await Promise.all(["Gamemaster", "Second GM"].map(table.join));
  await table.idle();
}, 60_000);
afterEach(() => table.close());

const hit = (window, name) =>
  window.run(async (name) => (await deathbringer.damage(2, { targets: [seat.named(name)] })).id, name);
const writingWindow = () => secondGm.run(() => game.users.activeGM.getFlag("deathbringer", "window"));

test("an undo is seen through though its window is overtaken just after storing the card", async () => {
  const card = await hit(secondGm, "Hero 1");
  await table.idle();
  const first = await writingWindow();
  await writing.call("stall", "ChatMessage");
  await secondGm.call("setState", [card], "undone");
  await expect.poll(() => writing.call("isStalled"), { timeout: 10_000 }).toBe(true);
  await hit(other, "Ghoul");
  await expect.poll(writingWindow, { timeout: 10_000 }).not.toBe(first);
  await writing.call("unstall");
  await table.idle();
  expect([await secondGm.run(() => seat.named("Hero 1").system.hp.value), table.takeErrors()]).toEqual([8, []]);
}, 30_000);

test("a window that has stood still does not take the writing from one that has answered", async () => {
  const first = await writingWindow();
  await other.run(async () => {
    const hurt = seat.named("Hero 1").changeHp(-1);
    // Long enough to ask the other window, and too short for its answer to be read.
    for (let turn = 0; turn < 100; turn++) await null;
    for (const end = Date.now() + 1200; Date.now() < end;);
    await hurt;
  });
  await table.idle();
  expect(await writingWindow()).toBe(first);
}, 30_000);

test("a window that takes over from a slow one lets it finish the write that it has in hand", async () => {
  await writing.run(() => {
    seat.stall("Actor");
    Hooks.once("updateUser", () => setTimeout(seat.unstall, 100));
    void deathbringer.damage(3, { targets: [seat.named("Hero 1")] });
  });
  await expect.poll(() => writing.call("isStalled"), { timeout: 10_000 }).toBe(true);
  await hit(other, "Hero 1");
  await table.idle();
  expect([await secondGm.run(() => seat.named("Hero 1").system.hp.value), table.takeErrors()]).toEqual([8 - 3 - 2, []]);
}, 30_000);

test("a token's write is finished though a condition that it ends is lifted by hand meanwhile", async () => {
  await secondGm.run(() => seat.named("Ghoul").toggleStatusEffect("asleep", { quietly: true }));
  await table.idle();
  await writing.call("stall", "Item");
  const blow = writing.run(() => deathbringer.damage(9, { targets: [seat.named("Ghoul")] }).then(() => {}));
  await expect.poll(() => writing.call("isStalled"), { timeout: 10_000 }).toBe(true);
  await secondGm.run(() => seat.named("Ghoul").toggleStatusEffect("asleep", { active: false }));
  await writing.call("unstall");
  await blow;
  await table.idle();
  expect(await secondGm.run(() => [...seat.named("Ghoul").statuses])).toEqual(["dead"]);
  // Foundry shows its own notice of the deletion that came too late.
  expect(table.takeErrors()).toEqual([expect.stringContaining("does not exist")]);
}, 30_000);

test("a killing blow lands though the death is marked by hand at that very moment", async () => {
  await writing.call("stall", "ActiveEffect");
  const blow = writing.run(() => deathbringer.damage(9, { targets: [seat.named("Hero 1")] }).then(() => {}));
  await expect.poll(() => writing.call("isStalled"), { timeout: 10_000 }).toBe(true);
  await secondGm.run(() => seat.named("Hero 1").toggleStatusEffect("dead").then(Boolean));
  await writing.call("unstall");
  await blow;
  await table.idle();
  const hero = await secondGm.run(() => [seat.named("Hero 1").system.hp.value, [...seat.named("Hero 1").statuses]]);
  expect(hero).toEqual([8 - 9, ["dead"]]);
  // Foundry shows its own notice of the marker that came too late.
  expect(table.takeErrors()).toEqual([expect.stringMatching(/^[^\n]*already exists[^\n]*$/)]);
}, 30_000);
