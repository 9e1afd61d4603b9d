import { perform, type Performance } from "../cards/perform.ts";
import { freeze } from "../rules/engine/freeze.ts";
import { currentTargets } from "../cards/targets.ts";
import { runOn } from "../dice/dice-loop.ts";
import { TestRoll, type CardPoster, type MessageOptions } from "../dice/test-roll.ts";
import { activeRuleSet } from "../foundry/settings.ts";
import { currentMode, MODES, type Mode } from "../foundry/versions.ts";
import { attempt, refuse, Refused } from "../foundry/words.ts";
import type { AnyAction, Situation } from "../rules/engine/action.ts";
import type { Snapshot } from "../rules/engine/snapshot.ts";
import type { Act } from "./act.ts";

type ActionName = Parameters<typeof perform>[0];

/** The mode in Foundry's own words, such as "gmroll" or "gm". A mistyped one must not make a secret roll public. */
function modeIn({ messageMode, rollMode }: MessageOptions): Mode | undefined {
  const named = messageMode ?? rollMode;
  if (!named || named === "roll") return undefined;
  if (named === "ic") return "public";
  return MODES.find((mode) => [mode, `${mode}roll`].includes(named)) ?? refuse("testRoll.mode", { value: named });
}

/** Takes the action on a roll's dice. One roll makes one card, though a refused one may be tried again. */
function cardPoster(id: ActionName, given: Performance): CardPoster {
  const ruleSet = activeRuleSet().id;
  let posted = false;
  return (roll, options) =>
    attempt(async () => {
      if (options.create === false) refuse("testRoll.create");
      if (posted) refuse("testRoll.posted");
      if (activeRuleSet().id !== ruleSet) refuse("testRoll.ruleSet");
      const mode = modeIn(options) ?? given.mode ?? currentMode();
      let message;
      posted = true;
      try {
        if (!roll.faces.length) await roll.evaluate({ allowInteractive: mode !== "blind" });
        message = await perform(id, { ...given, mode, rolls: [roll] });
        return message;
      } finally {
        posted = Boolean(message);
      }
    });
}

function firstRoll(action: AnyAction, situation: Situation<Snapshot | null>): TestRoll {
  const refusal = action.refuse?.(situation);
  // What this user may push past is put to them when the roll is posted.
  if (refusal && (refusal.final || !(refusal.warning || game.user.isGM))) throw new Refused(refusal);
  const { facts, targets } = freeze(action, situation);
  const { choices, rules } = situation;
  const { needed } = runOn((dice) => action.run({ facts, targets, choices, rules, dice }), []);
  return needed instanceof TestRoll ? needed : refuse("testRoll.none");
}

/** The d20 test that an action would begin with, not yet evaluated. Nothing is spent until it is posted. */
export async function prepareRoll(id: ActionName, { ask, ...given }: Act): Promise<TestRoll | undefined> {
  const aimed = { ...given, targets: given.targets ?? currentTargets() };
  let roll: TestRoll | undefined;
  // The action is checked as any other is, and called off where its dialog would be.
  const dialog: Performance["dialog"] = async (action, situation) => {
    const asking = ask && (await import("./dialogs/roll-dialog.ts")).rollDialog(id, aimed);
    const answer = asking ? await asking(action, situation) : { choices: {}, mode: aimed.mode };
    if (!answer) return null;
    const choices = { ...situation.choices, ...answer.choices };
    roll = firstRoll(action, { ...situation, choices });
    roll.postCard = cardPoster(id, { ...aimed, choices, mode: answer.mode });
    return null;
  };
  await perform(id, { ...aimed, dialog });
  return roll;
}
