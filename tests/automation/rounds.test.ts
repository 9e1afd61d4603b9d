import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openTable } from "../soak/table.ts";

let table, gm, player;

/** Runs this in a window, and waits for all that follows from it. */
async function play(work, argument = undefined, window = gm) {
  const result = await window.run(work, argument);
  await table.idle();
  return result;
}

async function press(...buttons) {
  for (const name of buttons) await play((name) => game.combat[name]().then(() => {}), name);
}

/** Every die that the GM rolls from now on shows its highest face, so that all hold on and the sides tie. */
const rollHigh = () => play(() => void (CONFIG.Dice.randomUniform = () => 0.001));
const flush = () => play(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
const command = (...given) => play((given) => deathbringer.command(...given).then(() => {}), given);
const cards = (action) =>
  gm.run((action) => game.messages.filter(({ system }) => system.action === action).length, action);
const afflict = (name, key) => play(([name, key]) => seat.named(name).toggleStatusEffect(key), [name, key]);
const hit = (name, amount) =>
  play(([name, amount]) => deathbringer.damage(amount, { targets: [seat.named(name)] }).then(() => {}), [name, amount]);
const standing = () => gm.run(() => [game.combat.round, game.combat.combatant.side]);

beforeAll(async () => {
  table = await openTable();
  [gm, player] = await Promise.all(["Gamemaster", "Player 1"].map(table.join));
}, 60_000);
afterAll(() => table?.close());

beforeEach(async () => {
  await rollHigh();
  await play(() => game.settings.set("deathbringer", "timer", "").then(() => seat.setStage()));
});
afterEach(() => expect(table.takeErrors()).toEqual([]));

describe("a round that is played again", () => {
  test("brings no bleeding test for someone who fell in it", async () => {
    await press("nextRound");
    await afflict("Hero 1", "bleedingOut");
    await press("previousRound", "nextRound");
    expect(await cards("bleed")).toBe(0);
    await press("nextRound");
    expect(await cards("bleed")).toBe(1);
  });

  test("does not roll its bleeding test again after the log is cleared", async () => {
    await afflict("Hero 1", "bleedingOut");
    await press("nextRound", "nextRound");
    expect(await cards("bleed")).toBe(2);
    await flush();
    await press("previousRound", "previousRound", "nextRound", "previousRound", "nextRound", "nextRound");
    expect(await cards("bleed")).toBe(0);
  });

  test("brings a test for someone who fell in the round before, once the fight was wound back", async () => {
    await press("nextRound", "previousRound");
    await afflict("Hero 1", "bleedingOut");
    await press("nextRound");
    expect(await cards("bleed")).toBe(1);
  });
});

describe("with tied initiative", () => {
  const attacks = () =>
    play(
      async () => {
        const weapon = seat.named("Hero 1").itemTypes.weapon[0];
        return Boolean(await deathbringer.use(weapon, { targets: [seat.named("Giant")] }));
      },
      undefined,
      player,
    );

  test("a player who ends the party's turn leaves the foes theirs", async () => {
    await play(() => game.combat.nextTurn().then(() => {}), undefined, player);
    expect(await standing()).toEqual([1, "foes"]);
    await play(() => game.combat.nextTurn().then(() => {}), undefined, player);
    expect(await standing()).toEqual([1, "foes"]);
  });

  test("someone who was held already may not attack for being hurt", async () => {
    await afflict("Hero 1", "held");
    await hit("Hero 1", 1);
    expect(await attacks()).toBe(false);
  });

  test("someone who is killed strikes in that round and no later, even if struck again", async () => {
    await hit("Hero 1", 20);
    expect(await attacks()).toBe(true);
    await press("nextRound");
    await hit("Hero 1", 1);
    expect(await attacks()).toBe(false);
  });
});

describe("a timer of 4 rounds", () => {
  const left = () =>
    gm.run(() => game.messages.find(({ system }) => system.action === "timer")?.system.rows[0].verdict.values.left);

  test("runs out on time though the log is cleared, and is not rolled again", async () => {
    await command("timer");
    await press("nextRound");
    await flush();
    await play(() => void (CONFIG.Dice.randomUniform = () => 0.999));
    await press("nextRound");
    expect(await left()).toBe(2);
    await flush();
    await press("nextRound", "nextRound");
    expect(await cards("timeUp")).toBe(1);
  });

  test("loses nothing to rounds that were played before it was rolled", async () => {
    await press("nextRound");
    await command("timer");
    await press("previousRound", "nextRound");
    expect(await left()).toBe(4);
  });

  test.each(["restParty", "endSession"])("is stopped by %s, and runs on if that is undone", async (ending) => {
    await command("timer");
    await command(ending);
    expect([await left(), await cards("timeUp")]).toEqual([0, 0]);
    await command("undo");
    expect(await left()).toBe(4);
  });

  test("is stopped by the session's end after the log was cleared", async () => {
    await command("timer");
    await flush();
    await command("endSession");
    await command("countDown");
    expect(gm.notices.at(-1).message).toBe("No timer is running.");
  });
});

test("an empty encounter counts its rounds one by one", async () => {
  await play(() => game.combat.deleteEmbeddedDocuments("Combatant", [...game.combat.combatants.keys()]).then(() => {}));
  await press("nextRound", "nextTurn");
  expect(await player.run(() => game.combat.round)).toBe(3);
});

test("a side's turn, and so Foundry's marker, goes to one of them who is alive", async () => {
  await hit("Ghoul", 20);
  await press("nextTurn");
  expect(await gm.run(() => game.combat.combatant.name)).toBe("Giant");
  await press("nextTurn");
  expect(await standing()).toEqual([2, "party"]);
});

test("every player on a side hears once that it is their turn", async () => {
  const other = await table.join("Player 2");
  await press("nextTurn");
  for (const window of [player, other])
    await window.run(() => {
      globalThis.heard = [];
      game.combat._playCombatSound = (sound) => heard.push(sound);
    });
  await press("nextTurn");
  expect([await player.run(() => heard), await other.run(() => heard)]).toEqual([["yourTurn"], ["yourTurn"]]);
});

test.each(["combatant", "token"])(
  "the end of a fight tells players nothing of a monster whose %s is hidden",
  async (part) => {
    await afflict("Giant", "frightened");
    await afflict("Ghoul", "frightened");
    await play(async (part) => {
      const combatant = game.combat.combatants.getName("Giant");
      await (part === "token" ? combatant.token : combatant).update({ hidden: true });
      await game.combat.delete();
    }, part);
    const rows = await player.run(() =>
      game.messages
        .filter(({ visible }) => visible)
        .flatMap(({ system }) => system.rows.map(({ target }) => target.name)),
    );
    expect(rows).toEqual(["Ghoul"]);
    expect(await gm.run(() => seat.named("Giant").statuses.has("frightened"))).toBe(false);
  },
);
