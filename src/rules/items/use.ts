import { draft, propose, toggle, type Action, type Draft, type Situation, type ActionInput } from "../engine/action.ts";
import { refuseHelpless } from "../combat/attack.ts";
import { conditionKeys } from "../conditions/condition-rules.ts";
import { rollFormula } from "../engine/dice.ts";
import { isBlank, parseFormula, type Formula } from "../engine/formula.ts";
import { usable } from "./gear.ts";
import { dealDamage, dealHealing, judgeDamage, type Blow } from "../combat/damage.ts";
import { getsThrough, saveOf, saving, type Saving } from "../d20/save.ts";
import type { Goods } from "../engine/snapshot.ts";
import { livingTargets, targetedFriends } from "../engine/targeting.ts";
import { saver, type Tester } from "../d20/tn-test.ts";
import { addictionRow, isForMagicUsers, misuse } from "./drugs.ts";
import { fuelFor } from "./fuel.ts";
import { giveCondition } from "../conditions/give-condition.ts";

interface Facts extends Omit<Goods["use"], "amount" | "fuel"> {
  name: string;
  /** With their WIS, for the addiction test. */
  user: Tester;
  magicUser: boolean;
  amount: Formula;
  /** The id of the item that is used up. */
  spent?: string;
}

const goodsOf = ({ item }: Situation) => item as Goods;

/** Harm needs a target. A remedy goes to a targeted friend, or else to its user. */
function places(situation: Situation) {
  const { effect, save, addictive } = goodsOf(situation).use;
  if (effect === "consume" || effect === "light" || (effect === "condition" && addictive)) return [];
  if (effect === "damage" || (effect === "condition" && save !== "none")) return [livingTargets(situation)[0] ?? null];
  return [targetedFriends(situation)[0] ?? situation.actor];
}

function bestow({ row }: Draft, { condition, seconds }: Facts, actor: string): void {
  row.verdict = { key: "goods.verdict.works" };
  row.lines.push({ key: `condition.${condition}.text` });
  row.effects.push(giveCondition(actor, condition, { seconds }));
}

function onTarget(dose: Draft, { facts, rules }: ActionInput<Facts, Saving>, to: Saving | null): void {
  const { effect, amount, save, saveTn, user, name } = facts;
  const sum = () => rollFormula(dose.dice, "amount", amount);
  const blow = (): Blow => ({ sum: sum(), to, by: user, from: name });
  dose.row.offers.push({ kind: "aim", by: to ? "gm" : "actor", aim: 0 });
  if (effect === "healing") dealHealing(dose, sum(), to);
  else if (effect === "damage" && save === "none") judgeDamage(dose, dealDamage(dose, blow()));
  else if (!to) dose.row.verdict = { key: "goods.verdict.noVictim" };
  else if (save === "none") bestow(dose, facts, to.id);
  else if (effect === "damage") getsThrough(dose, rules, saveOf(to, save), saveTn, blow);
  else if (getsThrough(dose, rules, saveOf(to, save), saveTn)) bestow(dose, facts, to.id);
}

function onUser(dose: Draft, facts: Facts): void {
  const { effect, condition, seconds, radius, user, magicUser } = facts;
  const { row } = dose;
  if (effect === "consume") row.verdict = { key: "goods.verdict.consumed" };
  else if (effect === "light") {
    row.verdict = { key: "goods.verdict.lit", values: { radius } };
    // Each light burns for its own time, beside any other.
    row.effects.push(giveCondition(user.id, { key: "lit", light: radius }, { seconds, stacks: true }));
  } else if (!magicUser && isForMagicUsers(condition) && !toggle(dose, "gm", "drugWorks"))
    misuse(dose, user.id, condition);
  else bestow(dose, facts, user.id);
}

/** Uses up one of an item: a drug, a potion, poison, food, a torch or a lamp's oil. */
export const use: Action<Facts, Saving> = {
  refuse(situation) {
    const { actor, item } = situation;
    if (item?.type !== "gear" || item.use.effect === "none") return { key: "goods.refuse.noUse", final: true };
    const { effect, amount, condition } = item.use;
    const values = { name: actor.name, item: item.name, formula: amount, condition };
    const formula = parseFormula(amount);
    if ((effect === "damage" || effect === "healing") && (!formula || isBlank(formula)))
      return { key: "goods.refuse.amount", values, final: true };
    if (effect === "condition" && !conditionKeys().includes(condition))
      return { key: "goods.refuse.condition", values, final: true };
    if (!usable(item)) return { key: "goods.refuse.noneLeft", values, final: item.quantity < 1 };
    return fuelFor(actor, item) ? refuseHelpless(situation) : { key: "goods.refuse.noFuel", values };
  },
  facts(situation) {
    const { actor } = situation;
    const goods = goodsOf(situation);
    const { amount, fuel: _, ...rest } = goods.use;
    const taker = { user: saver(actor, "wis"), magicUser: actor.type === "magicUser" };
    const formula = parseFormula(amount) ?? { dice: [], flat: 0 };
    return { ...rest, ...taker, name: goods.name, amount: formula, spent: fuelFor(actor, goods)?.id };
  },
  target: (target) => saving(target),
  places,
  run(input) {
    const { name, user, spent, addictive } = input.facts;
    const [to] = input.targets;
    const dose = draft(input, "main", to);
    if (spent) dose.row.effects.push({ actor: user.id, kind: "lose", item: spent, amount: 1, cost: true });
    if (to === undefined) onUser(dose, input.facts);
    else onTarget(dose, input, to);

    const rows = [dose.row];
    const taker = to === undefined ? user : to && saveOf(to, "wis");
    if (addictive && taker && propose(dose, "addiction")) rows.push(addictionRow(input, taker));
    return { title: { key: "line.text", values: { text: name } }, rows };
  },
};
