import type { Browser, Page } from "@playwright/test";
import type { WorldDump } from "../preview/world/protocol.ts";
import type { Section } from "./report.ts";
import { atTable, faceOff } from "./table.ts";

const attack = (page: Page) =>
  page.evaluate(async () => {
    bench.loadDice(bench.HITS.deathbringer!);
    await bench.useOn(bench.named("Hero"), "Sword", [bench.named("Foe")]);
  });

const afterOneAttack = (browser: Browser) =>
  atTable(browser, async ({ join, server }) => {
    const gm = await join();
    await gm.evaluate(() => bench.stageDuel());
    await attack(gm);
    return server.dump();
  });

function withCards(world: WorldDump, count: number): WorldDump {
  const [card] = world.ChatMessage;
  const copies = Array.from({ length: count - 1 }, (_, index) => ({ ...card, _id: String(index).padStart(16, "a") }));
  return { ...world, ChatMessage: [...copies, card!] };
}

/** Counts each walk over the messages, and each change to a card that was already in the log. */
const WATCH_THE_LOG = `{
  const counts = (globalThis.logCounts = { walks: 0, redraws: 0 });
  for (const walk of ["values", "keys", "entries", "forEach"])
    game.messages[walk] = (...given) => (counts.walks++, Map.prototype[walk].apply(game.messages, given));
  const watcher = new MutationObserver((changes) => (counts.redraws += changes.length));
  for (const card of document.querySelectorAll(".chat-message")) watcher.observe(card, { subtree: true, childList: true });
}`;

const CHECK_WAIT = 2000;

/** Cards check their buttons 100 ms after the last change. With a longer wait they do so once, however slow the machine. */
const CHECK_BUTTONS_ONCE = `{
  const set = setTimeout;
  globalThis.setTimeout = (run, wait, ...given) => set(run, wait === 100 ? ${CHECK_WAIT} : wait, ...given);
}`;

/** What the system does for an attack, its damage and a change of HP by hand, with the sheet open. */
const workOn = (browser: Browser, world: WorldDump) =>
  atTable(
    browser,
    async ({ join, server, quiet }) => {
      const gm = await join();
      const profiler = await gm.context().newCDPSession(gm);
      await profiler.send("Profiler.enable");
      await profiler.send("Profiler.startPreciseCoverage", { callCount: true });
      await faceOff(gm, "Hero", "Foe");
      await gm.evaluate(CHECK_BUTTONS_ONCE);
      const play = async () => {
        await attack(gm);
        await gm.evaluate(() => bench.named("Hero").modifyTokenAttribute("hp", -1, true, true).then(Boolean));
        await quiet();
        await gm.evaluate((wait) => new Promise((resume) => setTimeout(resume, wait)), CHECK_WAIT + 500);
        await quiet();
        return (await profiler.send("Profiler.takePreciseCoverage")).result;
      };
      // The first time also loads the rules.
      await play();
      await gm.evaluate(WATCH_THE_LOG);
      const written = server.writes.length;
      const calls = (await play())
        .filter(({ url }) => url.includes("/systems/deathbringer/"))
        .flatMap(({ functions }) => functions)
        .reduce((sum, { ranges }) => sum + ranges[0]!.count, 0);
      const { walks, redraws } = await gm.evaluate<{ walks: number; redraws: number }>("logCounts");
      return { calls, walks, redraws, writes: server.writes.length - written };
    },
    { world },
  );

export async function workByLogLength(browser: Browser) {
  const world = await afterOneAttack(browser);
  return { short: await workOn(browser, withCards(world, 10)), long: await workOn(browser, withCards(world, 2000)) };
}

export async function longLog(browser: Browser): Promise<Section> {
  const { short, long } = await workByLogLength(browser);
  const names = {
    calls: "Calls to the system's functions",
    walks: "Walks over the log",
    redraws: "Old cards redrawn",
    writes: "Writes",
  };
  const keys = Object.keys(names) as (keyof typeof names)[];
  return {
    title: "Work on an attack and a change of HP",
    rows: keys.map((key) => ({ Count: names[key], "10 cards": short[key], "2,000 cards": long[key] })),
    goals: [
      {
        goal: "The work on a roll does not grow with the log",
        found: `${long.calls - short.calls} more calls, ${long.walks} walks`,
        met: !long.walks && keys.every((key) => long[key] <= short[key]),
      },
    ],
  };
}
