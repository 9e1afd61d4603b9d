import { setTimeout as sleep } from "node:timers/promises";
import { USERS } from "../../tools/preview/world/protocol.ts";
import { seeded } from "../../tools/preview/world/seeded.ts";
import { checkBooks, checkTruths, checkUndo } from "./checks.ts";
import { weighted } from "./random.ts";
import { openTable } from "./table.ts";
import { BY_HAND, GM_ONLY, PLAY, RULE_SETS, UPSETS } from "./weights.ts";

const PHASE_ACTIONS = 50;

const CARD_MOVES = weighted({ ...PLAY, passKeepsake: 1 });
/** No books can be kept of these, so they come in a session's last stretch. */
const ALL_MOVES = weighted({ ...PLAY, ...BY_HAND, ...UPSETS, passKeepsake: 6 });

/** What a move may meet when someone else has just deleted or made what it was about. */
const GONE = /does not exist|already exists/;

/** What the slower of two windows meets when both take an offer that may be taken once. */
const POSTED = /already exists within the ChatMessage/;

const isGm = ({ user }) => !user.startsWith("Player");

/** Two GMs and five players, the first of each in two windows, act at random. Gives what was done and any faults. */
export async function soak({
  seed = 1,
  actions = 10_000,
  generation = 13,
  phases = 3,
  dist = undefined,
  log = (_) => {},
}) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const table = await openTable({ dist, seed, generation, delay: 3, answers: true });
  const report = { actions: 0, faults: [], tally: {} };
  const count = (what, by = 1) => (report.tally[what] = (report.tally[what] ?? 0) + by);

  /** Starts one action, now and then twice over: a double click, or the same click in the user's other window. */
  function act(phase) {
    const window = pick([...table.online(), ...table.online().filter(isGm)]);
    const kind = pick(
      (phase.careless ? ALL_MOVES : CARD_MOVES).filter((kind) => !GM_ONLY.includes(kind) || isGm(window)),
    );
    const [dice, twin] = [
      Math.floor(random() * 2 ** 31),
      pick(table.online().filter(({ user }) => user === window.user)),
    ];
    return Promise.all(
      (random() < 0.1 ? [window, twin] : [window]).map(async (one) => {
        const { first, undoable, burst } = phase;
        const seen = one.notices.length;
        const done = await one.call("move", kind, dice, { first, undoable }).catch((error) => {
          const isOvertaken = (kind in BY_HAND || kind in UPSETS) && GONE.test(error.message);
          if (!isOvertaken && !/disconnected|not connected/.test(error.message))
            report.faults.push(`${kind}: ${error.message}`);
          if (kind === "bar") phase.lostEdits++;
        });
        if (done?.edit) phase.edits.push({ ...done.edit, burst, warned: one.notices.length > seen });
        if (done?.marked) phase.marked.add(done.marked.join(" "));
        if (!done) return void count("moves refused, cut off or with nothing to do");
        report.actions++;
        count(`${kind}${done.note && done.note !== kind ? `: ${done.note}` : ""}`);
      }),
    );
  }

  /** Someone drops out, usually between two writes, or comes back. */
  async function upheave(phase) {
    const away = table.windows.filter(({ connected }) => !connected);
    const back = away.length > 3 || (away.length && random() < 0.35);
    const online = table.online();
    const writers = online.filter(({ user }) => user === online.filter(isGm)[0]?.user);
    const leaving = back ? [] : random() < 0.6 && writers.length ? writers : [pick(online)];
    const crash = Promise.race(
      leaving.map((one) => one.call("crashAfter", 1 + Math.floor(random() * 3)).catch(() => {})),
    );
    const burst = [act(phase), act(phase), act(phase)];
    if (back) {
      // The others play on while it connects, which is when a new writer cuts in.
      let joined = false;
      const joining = table.rejoin(pick(away)).then(() => (joined = true));
      for (let more = 8; more && !joined; more--, await sleep(40)) burst.push(act(phase));
      await joining;
    } else {
      await crash;
      await Promise.all(leaving.map((one) => one.disconnect()));
    }
    count(back ? "windows rejoining" : "windows dropping out", leaving.length || 1);
    await Promise.all(burst);
  }

  async function trespass() {
    const player = pick(table.online().filter((one) => !isGm(one)));
    if (!player) return;
    await table.idle();
    const from = table.server.writes.length;
    const forged = await player.call("trespass");
    await table.idle();
    const writes = table.server.writes.slice(from);
    // Any request wakes a window whose twin has dropped out, and that window then finishes the twin's work.
    const isTakeOver = writes.some(({ type }) => type === "User");
    for (const { type, action, entries } of isTakeOver ? [] : writes)
      if (!(action === "create" && entries[0]._id === forged))
        report.faults.push(
          `${player.user} got a ${type} written without the right: ${JSON.stringify(entries).slice(0, 300)}`,
        );
    await player.run(
      (id) =>
        game.messages
          .get(id)
          .delete()
          .then(() => {}),
      forged,
    );
    await table.idle();
    count("rounds of forbidden requests");
    if (isTakeOver) await trespass();
  }

  async function playPhase(gm, { undoable, careless }) {
    await gm.call("patchUp");
    await table.idle();
    const before = await gm.run(() => ({
      sheets: seat.sheets(),
      held: seat.holdings(),
      kinds: seat.kinds(),
      first: 1 + Math.max(0, ...game.messages.map(({ _stats }) => _stats.createdTime)),
      standing: seat.standing(0),
    }));
    const phase = { ...before, undoable, careless, burst: 0, edits: [], lostEdits: 0, marked: new Set() };
    if (careless) phase.first = 0;
    const end = Math.min(actions, report.actions + PHASE_ACTIONS);
    const stormy = random() < 0.5;
    while (report.actions < end && !report.faults.length) {
      phase.burst++;
      if (stormy && random() < 0.25) await upheave(phase);
      else await Promise.all(Array.from({ length: pick([1, 3, 5, 8]) }, () => act(phase)));
      if (!table.online().some(isGm)) count("bursts with no GM");
    }
    await trespass();
    await Promise.all(table.windows.filter(({ connected }) => !connected).map(table.rejoin));
    await table.idle();

    const faults = await checkTruths(table, phase, count);
    if (!careless) faults.push(...(await checkBooks(table, phase, count)));
    if (undoable && !faults.length) faults.push(...(await checkUndo(table, phase, random, count)));
    // Foundry itself shows a notice for a write that another has overtaken. What the system logs has a stack.
    const isExcused = (error) => (careless ? GONE : POSTED).test(error) && !error.includes("\n");
    report.faults.push(...faults, ...table.takeErrors().filter((error) => !isExcused(error)));
    table.server.writes.length = 0;
  }

  try {
    const [gm] = await Promise.all([USERS[0], ...USERS, USERS[2]].map(({ name }) => table.join(name)));
    for (let session = seed; report.actions < actions && !report.faults.length; session++) {
      const ruleSet = RULE_SETS[session % 3];
      await table.idle();
      await gm.call("setStage", {
        ruleSet,
        openRolls: random() < 0.5,
        askBeforeHarm: random() < 0.2,
        lurker: true,
        traits: true,
        houseTables: random() < 0.5,
        keepsakes: true,
      });
      count(`sessions of ${ruleSet}`);
      for (let phase = 0; phase <= phases && report.actions < actions && !report.faults.length; phase++)
        await playPhase(gm, phase === phases ? { careless: true } : { undoable: (session + phase) % 2 === 1 });
      log(`${report.actions} actions, ${ruleSet}`);
    }
    return { ...report, world: table.server.dump() };
  } finally {
    await table.close();
  }
}
