import { expect, test } from "vitest";
import { migration } from "../../../src/migration/migrate.ts";
import { STEPS } from "../../../src/migration/steps.ts";
import { findAction, loadActions } from "../../../src/rules/engine/find-action.ts";
import { loadRules } from "../../../src/rules/engine/rule-sets.ts";
import { GM_ACTIONS } from "../../../src/rules/gm/actions.ts";
import { groundsOf } from "../../../src/rules/ledger/grounds.ts";
import { play, RULES } from "../kit.ts";

const ACTIONS = await loadActions(RULES.deathbringer);
const thoseThat = (property) =>
  Object.keys(ACTIONS)
    .filter((id) => ACTIONS[id][property])
    .sort();

test("rests and the session's end stop the timer", () => {
  expect(thoseThat("endsTimer")).toEqual(["dailyRest", "endSession", "longRest", "rest", "restParty", "shortRest"]);
});

test("no player starts a card that the system brings up", () => {
  expect(thoseThat("automatic")).toEqual(
    expect.arrayContaining([
      "injury",
      "bleed",
      "death",
      "heartAttack",
      "expire",
      "wake",
      "burnOut",
      "wound",
      "criticalWound",
      "traitSave",
    ]),
  );
});

test.each(Object.entries(GM_ACTIONS))("%s is the GM's alone, and its controls name its own choices", (_, action) => {
  const { gm, choices = [], tool, macros = [] } = action;
  const preset = [...(tool?.buttons ?? []), ...macros].flatMap((one) => Object.keys(one.choices ?? {}));
  const named = [...(tool?.fields ?? []), ...(tool?.each ? [tool.each] : []), ...preset];
  expect(gm).toBe(true);
  expect(named.filter((name) => !choices.some((field) => field.name === name))).toEqual([]);
});

test("an unknown rule set is an error that names it", async () => {
  await expect(loadRules("chess")).rejects.toThrow('There is no rule set called "chess"');
});

test("a property of every object is no action", async () => {
  expect(await findAction("constructor")).toBeUndefined();
});

test("a card with damaged facts does not stop other cards from being applied", () => {
  const card = { actor: "hero", choices: {}, targets: [], facts: [{ value: null }] };
  expect(groundsOf(ACTIONS.bloodLoss, card, "hero")).toBeUndefined();
});

test("the timer keeps its count as data, and an old card gains it from its words", async () => {
  const { rows, timer } = await play("timer", { choices: { passed: 1 }, dice: { timer: [4] } });
  expect(timer).toEqual({ face: 4, left: 3 });
  const old = { action: "timer", rows };
  const { card: migrate } = migration(STEPS, expect.unreachable);
  expect([migrate(old), migrate(old), old.timer]).toEqual([true, false, { face: 4, left: 3 }]);
});
