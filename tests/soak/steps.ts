import { seeded } from "../../tools/preview/world/seeded.ts";
import { describe, differences } from "./differences.ts";
import { badPress } from "./pressing.ts";
import { weighted } from "./random.ts";
import { isSpoiler } from "./spoilers.ts";
import { openTable } from "./table.ts";
import { aboveMaximum, blowsOfTheDead, lostEdits, wronglyDead } from "./truths.ts";
import { byTheClock, strayChanges } from "./undoing.ts";
import { BY_HAND, GM_ONLY, PLAY, RULE_SETS, UPSETS } from "./weights.ts";

const SESSION_STEPS = 100;
const KINDS = weighted({ ...PLAY, ...BY_HAND, ...UPSETS, offer: 16, undo: 8, toggleXp: 8, newFight: 1 });
const ROUND_CARDS = ["bleed", "bloodLoss"];

/** What a rewind has changed, less what the clock accounts for. */
function apartFromTheClock(before, { sheets, now }, cards) {
  // An expiry that is undone takes back all that it did, such as the stress of being left in the dark.
  const didMore = ({ choices, rows }) =>
    choices.due > now && rows.some(({ effects }) => effects.some(({ kind }) => kind !== "cure"));
  const spared = cards.filter(didMore).map(({ actor }) => actor);
  const changes = differences(before, sheets).filter(({ path }) => !spared.includes(path[0]));
  const timed = byTheClock(changes, now);
  const isTheirStatus = ({ path: [uuid, field] }) => field === "statuses" && timed.some(({ path }) => path[0] === uuid);
  return changes.filter((change) => !timed.includes(change) && !isTheirStatus(change));
}

/** Each check gives its faults as a kind and a detail. `step` is what one move did, and `past` what came before it. */
const CHECKS = {
  "hand edits"({ kind, expect, pressed, was, is, before }, { cards }) {
    if (pressed?.what === "undone" || (pressed && kind === "toggleXp"))
      return strayChanges(before, Object.values(cards), was, is);
    if (!expect) return [];
    const [uuid, path, value] = expect;
    const held = path.split(".").reduce((at, key) => at[key], is.sheets[uuid]);
    return held === value ? [] : [[`typed ${path} is not kept`, `${value} became ${held}`]];
  },
  buttons: (step, { cards }) => (step.pressed ? badPress(step, step.before, cards[step.pressed.card]) : []),
  truths: ({ was, is, kind, posted, involved, spoilers }, { marked, relicIds }) => [
    ...(wronglyDead(was, marked).length ? [] : wronglyDead(is, marked)),
    ...aboveMaximum(was, is),
    ...posted.flatMap((card) => blowsOfTheDead(was, card)),
    ...(kind === "editItem" ? [] : lostEdits(was, is, involved, relicIds)),
    ...spoilers.map((text) => [`a player reads a secret: ${text.split(" ").slice(0, 4).join(" ")}`, text]),
  ],
  upsets({ kind, was, is, posted, involved }, { played }) {
    if (["flush", "deleteCard", "rewind"].includes(kind))
      return (kind === "rewind" ? apartFromTheClock(was.sheets, is, involved) : differences(was.sheets, is.sheets)).map(
        (change) => [`${kind} changes a sheet`, describe(change)],
      );
    const isRepeat = ({ action, item }) =>
      ROUND_CARDS.includes(action) && played.has(`${is.fight.id} ${is.fight.round} ${item.split(".").at(-1)}`);
    const again = is.fight.round !== was.fight.round && posted.find(isRepeat);
    return again ? [["a round happens twice", `${again.action} in round ${is.fight.round}`]] : [];
  },
};

function remember(past, { was: { fight, sheets }, is }) {
  // A round has been played with whatever conditions were held as it ended.
  if (is.fight.round !== fight.round)
    for (const { items } of Object.values(sheets))
      for (const id in items) past.played.add(`${fight.id} ${fight.round} ${id}`);
  for (const [name, { ids }] of Object.entries(is.relics))
    for (const id of ids) (past.relicIds[name] ??= new Set()).add(id);
}

/**
 * A GM and two players take one step at a time, and every check follows each. Nothing races, so a session's number
 * fixes its choices and dice, though not the ids of its documents: `session` gives the first.
 */
export async function playInSteps({ session = 1, steps, generation = 13, dist = undefined, log = (_) => {} }) {
  const table = await openTable({ dist, generation, answers: true });
  const report = { steps: 0, faults: [], tally: {} };
  const windows = [];

  async function takeStep(window, kind, seed, was, past) {
    const [gm, ...players] = windows;
    const failures = [];
    const done = await window
      .call("move", kind, seed, { first: 0, once: true })
      .catch((error) => void failures.push(error.message));
    await table.idle();
    const writes = table.server.writes.splice(0);
    const ids = [
      ...new Set(writes.flatMap(({ type, entries }) => (type === "ChatMessage" ? entries.map(({ _id }) => _id) : []))),
    ];
    const [[is, written], dialogs, ...spoilers] = await Promise.all([
      gm.run((ids) => [seat.observe(), seat.cardsById(ids)], ids),
      done?.pressed && window.call("dialogsOpened"),
      ...players.map(({ call }) => (ids.length ? call("spoilersIn", ids) : [])),
    ]);
    for (const { notices } of players)
      spoilers.push(
        notices
          .map(({ message }) => message)
          .filter(isSpoiler)
          .map((text) => `a notice shows it: ${text}`),
      );
    const warnings = window.notices.filter(({ type }) => type === "warn").map(({ message }) => message);
    const posted = Object.values(written).filter(({ id }) => !past.cards[id]);
    const before = past.cards[done?.pressed?.card];
    const involved = [...Object.values(written), ...(before ? [{ ...before, isAmended: true }] : [])];
    Object.assign(past.cards, written);
    if (done?.marked) past.marked.add(done.marked.join(" "));
    const errors = [...failures, ...table.takeErrors()];
    return {
      ...done,
      isDone: Boolean(done),
      kind,
      was,
      is,
      before,
      posted,
      involved,
      dialogs,
      warnings,
      errors,
      writes: writes.length,
      spoilers: spoilers.flat(),
    };
  }

  async function playSession(number) {
    const random = seeded(number);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const [gm] = windows;
    const ruleSet = RULE_SETS[number % 3];
    await Promise.all(windows.map(({ call }, index) => call("seedDice", number * 10 + index)));
    await gm.call("setStage", {
      ruleSet,
      openRolls: random() < 0.5,
      askBeforeHarm: random() < 0.2,
      lurker: true,
      traits: true,
      houseTables: random() < 0.5,
      heroes: 2 + (number % 2) * 2,
    });
    await table.idle();
    table.server.writes.length = 0;
    const past = { cards: {}, marked: new Set(), played: new Set(), relicIds: {} };
    let world = await gm.call("observe");
    const story = [];

    while (story.length < SESSION_STEPS && report.steps < steps) {
      const kind = story.length % 25 === 24 ? "patchUp" : story.length ? pick(KINDS) : "toggleXp";
      const window = GM_ONLY.includes(kind) ? gm : pick([gm, ...windows]);
      const step = await takeStep(window, kind, Math.floor(random() * 2 ** 31), world, past);
      world = step.is;
      if (!step.isDone && !step.errors.length && !step.writes) continue;

      const people = { ...step.was.people, ...world.people };
      const name = ({ path: [uuid, ...rest], ...change }) => ({ ...change, path: [people[uuid].name, ...rest] });
      const told = [
        `${story.length + 1}. ${window.user}: ${[kind, step.note, step.detail].filter(Boolean).join(" ")}`,
        ...step.posted.map(({ id, action, actor }) => `posts ${action} ${id} for ${world.people[actor]?.name}`),
        ...differences(step.was.sheets, world.sheets).map(name).map(describe),
      ];
      story.push(told.join("\n     "));
      report.steps++;
      for (const what of new Set(
        [kind, step.pressed && `presses by ${window === gm ? "the GM" : "a player"} under ${ruleSet}`].filter(Boolean),
      ))
        report.tally[what] = (report.tally[what] ?? 0) + 1;
      const found = Object.entries(CHECKS).flatMap(([check, run]) =>
        run(step, past)
          .slice(0, 1)
          .map((fault) => [check, ...fault]),
      );
      found.push(...step.errors.map((error) => ["errors", error.split("\n")[0], error]));
      remember(past, step);
      for (const [check, what, detail] of found)
        report.faults.push({ check, what, detail, session: number, ruleSet, story: [...story] });
    }
    log(`${report.steps} steps, ${ruleSet}`);
  }

  try {
    windows.push(...(await Promise.all(["Gamemaster", "Player 1", "Player 2"].map((user) => table.join(user)))));
    while (report.steps < steps) await playSession(session++);
    return report;
  } finally {
    await table.close();
  }
}
