import { cardOf } from "../../models/card.ts";
import { isBuried, snapshot } from "../../models/snapshot.ts";
import { requestEdit } from "../../cards/request-edit.ts";
import { setChoices } from "../../cards/set-choices.ts";
import { activeRuleSet } from "../../foundry/settings.ts";
import { leftOn, timerCard } from "../../automation/timer.ts";
import { refuse, Refused } from "../../foundry/words.ts";
import { chosenNumber } from "../../rules/engine/action.ts";
import type { Choices } from "../../rules/ledger/effect.ts";
import { fieldsUnder, type GmAction } from "../../rules/gm/actions.ts";
import { FIELDS } from "../../rules/gm/fields.ts";
import type { Rules } from "../../rules/engine/rule-set.ts";
import { loadRules } from "../../rules/engine/rule-sets.ts";
import { act, type Act } from "../act.ts";
import type { Command, CommandContext } from "../commands.ts";
import { askChoices } from "./choices.ts";
import { remember, undoLast } from "./last-action.ts";
import { bringFoes } from "./make-foe.ts";
import { mobOf } from "./mob.ts";
import { isAway, party, present, selected } from "./party.ts";

type Order = CommandContext & { choices: Choices; rules: Rules };

const forGm =
  (work: Command): Command =>
  (context) =>
    game.user.isGM ? work(context) : refuse("gmOnly");

const withChoices = (name: keyof typeof FIELDS, work: (order: Order) => Promise<unknown>): Command =>
  forGm(async ({ choices: given = {}, ...context }) => {
    const rules = await loadRules(activeRuleSet().id);
    const fields = fieldsUnder(rules, FIELDS[name]);
    const choices = context.ask && fields.length ? await askChoices(name, fields, given) : given;
    return choices ? work({ ...context, choices, rules }) : undefined;
  });

async function post(name: GmAction, { choices, event }: Order, given: Act) {
  // Shift and the right button would open a second dialog.
  const { altKey, ctrlKey, metaKey } = (event ?? {}) as Partial<MouseEvent>;
  const keys = { altKey, ctrlKey, metaKey } as MouseEvent;
  const message = await act(name, { actor: null, targets: [], choices, event: keys, ...given });
  if (message) remember({ name, undo: () => requestEdit(message, { state: "undone" }) });
  return message;
}

/** `cast` says who it is for. It follows the GM's roll mode unless it names another. */
const card = (name: GmAction, cast: (order: Order) => Act = () => ({})): Command =>
  withChoices(name, (order) => post(name, order, cast(order)));

const named = ({ targets, actor }: Order) => targets ?? (actor ? [actor] : undefined);

// What players must answer, or what changes their sheets, is never rolled in secret.
const OPEN: Act = { mode: "public" };

const forParty = (order: Order): Act => ({ ...OPEN, targets: named(order) ?? present() });

const forSelected = (order: Order): Act => ({
  ...OPEN,
  targets: named(order) ?? (selected("character").length ? selected("character") : present()),
});

/** Anyone here may foot a bill, and so may a stash that the players can open. */
const payers = () =>
  [...present(), ...game.actors.filter(({ type, hasPlayerOwner }) => type === "stash" && hasPlayerOwner)].map((actor) =>
    snapshot(actor),
  );

function forPatient(order: Order): Act {
  const fallen = party().filter((actor) => !isAway(actor) && snapshot(actor).counts.hp <= 0);
  const targets = named(order) ?? (selected("character").length ? selected("character") : fallen);
  const buried = targets.find(isBuried);
  return buried ? refuse("buried", { name: buried.name }) : { ...OPEN, targets, extra: payers() };
}

export const startSession = card("startSession", forParty);
export const endSession = card("endSession", forParty);
export const passTime = card("passTime", () => OPEN);
export const restParty = card("restParty", (order) => ({ ...forParty(order), extra: payers() }));
export const surgery = card("surgery", forPatient);
export const callForTest = card("callForTest", forSelected);
export const giveStress = card("giveStress", forSelected);
export const giveMorality = card("giveMorality", forSelected);
export const giveTreasure = card("giveTreasure", forParty);
export const giveXp = card("giveXp", forParty);
export const reaction = card("reaction");
export const morale = card("morale");
export const pocketMoney = card("pocketMoney", () => ({ targets: present() }));
export const massCombat = card("massCombat", forParty);
export const battleOutcome = card("battleOutcome");
export const mobAttack = card("mobAttack", ({ choices, rules, targets }) => mobOf(choices, rules, targets));
export const makeFoe = withChoices("makeFoe", ({ choices }) => bringFoes(choices));
export const undo = forGm(undoLast);

export const timer = withChoices("timer", async (order) => {
  const { id: fight = null, round = null } = game.combat ?? {};
  const before = game.settings.get("deathbringer", "timer");
  const message = await post("timer", order, { ...OPEN, choices: { ...order.choices, fight, round } });
  if (!message) return undefined;
  await game.settings.set("deathbringer", "timer", message.id!);
  remember({
    name: "timer",
    async undo() {
      await game.settings.set("deathbringer", "timer", before);
      await requestEdit(message, { state: "undone" });
    },
  });
  return message;
});

export const countDown = forGm(async ({ message: given }) => {
  const message = given ?? (await timerCard());
  if (!message || !leftOn(message)) throw new Refused({ key: "screen.refuse.noTimer" });
  const step = (by: number) =>
    setChoices(message, { counted: chosenNumber(cardOf(message)!.choices, "counted", 0) + by });
  await step(1);
  remember({ name: "countDown", undo: () => step(-1) });
  return message;
});
