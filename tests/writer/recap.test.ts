import { expect, test } from "vitest";
import { aftermathTable } from "./aftermath-table.ts";

const at = aftermathTable({ generation: 14 });
const rats = { names: ["Rat 1", "Rat 2", "Rat 3", "Lurker"], hidden: ["Lurker"] };
const NO_TIME = "Hardly any time passed.";

/** Each page's lines, as a player reads them. */
const pages = () =>
  at.player.run(() =>
    game.journal.contents
      .filter(({ name, visible }) => visible && name === "Session recaps")
      .flatMap(({ pages }) =>
        pages.map(({ text }) => [...text.content.matchAll(/<li><p>(.*?)<\/p>/g)].map(([, line]) => line)),
      ),
  );
const press = async (name, ...windows) => {
  await Promise.all((windows.length ? windows : [at.gm]).map((window) => at.command(window, name)));
  await at.table.idle();
};
async function strike(name, from, mode) {
  const deal = ([name, from, mode]) =>
    deathbringer.damage("30d2", { targets: [foe(name)], choices: { from }, mode }).then(Boolean);
  await at.does(at.gm, deal, [name, from, mode]);
  await at.undo("damage", "applied");
}

test.each([true, false])("a recap survives a flushed log and deleted foes (with a map: %s)", async (map) => {
  await press("startSession");
  await at.fight([rats], map);
  await at.kill("Rat 1", "Rat 2", "Lurker");
  await at.kill("Rat 3");
  await at.undo();
  await strike("Bram", "[[/r 1d6]] <i>", "public");
  if (map) await at.deleteTokens();
  await at.endFight();
  await at.does(at.secondGm, async () => {
    await Actor.deleteDocuments(game.actors.filter(({ name }) => name !== "Ada").map(({ id }) => id));
    await deathbringer.command("giveTreasure", { choices: { gold: 12 } });
    await deathbringer.act("levelUp", { actor: game.actors.getName("Ada") });
    await game.time.advance(2 * 86_400);
  });
  await at.flush();
  await press("startSession");
  await press("endSession", at.gm, at.gm, at.secondGm);
  const bram = "Bram, killed by: \u2060[\u2060[/r 1d6]] &lt;i&gt;";
  const first = ["Rat × 2", bram, "The party is 12 gp richer.", "Ada rose to level 2.", "2 days passed."];
  expect(await pages()).toEqual([first]);

  await press("startSession");
  await press("endSession");
  expect(await pages()).toEqual([first, [NO_TIME]]);
  const notes = await at.gm.run(() =>
    game.users.contents.flatMap(({ flags }) => Object.values(flags.deathbringer?.fallen ?? {})),
  );
  expect(notes).toEqual([]);
});

test("a blind blow names no killer, even once its card is gone, and a party that is wiped out has its recap", async () => {
  await strike("Ada", "Assassin", "blind");
  await strike("Bram", "Pit", "public");
  await at.flush();
  await press("endSession");
  expect(await pages()).toEqual([["Ada", "Bram, killed by: Pit", NO_TIME]]);
});

test("a corpse that the GM lays out is no slain foe, and one that is hidden after its fight still is", async () => {
  await at.fight([{ names: ["Ogre"] }]);
  await at.does(at.gm, () => foe("Ogre").toggleStatusEffect("dead").then(Boolean));
  await at.endFight();
  await at.does(at.gm, async () => {
    await foe("Ogre").token.update({ hidden: true });
    const king = await Actor.create({ name: "King", type: "monster" });
    await king.update({ "system.hp.value": 0 });
  });
  await press("endSession");
  expect(await pages()).toEqual([["Ogre", NO_TIME]]);
});

test("a level taken from the end's card joins that recap, and an undone level or death leaves it", async () => {
  await at.fight([rats]);
  await at.kill("Rat 1");
  await press("endSession");
  await at.does(at.gm, async () => {
    await deathbringer.act("levelUp", { actor: foe("Ada"), choices: { atLevel: 1 } });
  });
  expect(await pages()).toEqual([["Rat", "Ada rose to level 2.", NO_TIME]]);
  await at.undo("levelUp");
  await at.undo();
  await press("endSession");
  expect(await pages()).toEqual([[NO_TIME]]);
});

test("a session whose end is undone goes on, and a page that the GM has edited is kept", async () => {
  await at.fight([rats]);
  await at.kill("Rat 1");
  await press("endSession");
  await press("undo");
  await at.kill("Rat 2");
  await press("endSession");
  expect(await pages()).toEqual([["Rat × 2", NO_TIME]]);
  await at.does(at.gm, () =>
    game.journal.contents[0].pages.contents[0].update({ "text.content": "<li><p>Mine</p></li>" }).then(Boolean),
  );
  await at.undo();
  expect(await pages()).toEqual([["Mine"]]);
});

test("a kill writes nothing for the recap, and a batch of deleted tokens writes at most twice", async () => {
  await at.fight([rats]);
  await at.gm.run(() => {
    globalThis.notes = 0;
    for (const hook of ["updateUser", "updateSetting"]) Hooks.on(hook, () => void notes++);
  });
  await at.kill("Rat 1", "Rat 2", "Rat 3");
  expect(await at.gm.run(() => notes)).toBe(0);
  await at.deleteTokens();
  expect(await at.gm.run(() => notes)).toBeOneOf([1, 2]);
});

test("coin that is loaded on a mule is still the party's", async () => {
  await at.does(at.gm, () => deathbringer.command("hire", { choices: { follower: "mule" } }).then(Boolean));
  await press("startSession");
  await at.does(at.gm, async () => {
    const [actor, mule] = ["Ada", "Mule"].map((name) => game.actors.getName(name));
    await deathbringer.act("giveCoin", { actor, targets: [mule], choices: { gp: 4 } });
  });
  await press("endSession");
  expect(await pages()).toEqual([[NO_TIME]]);
});
