import { conditionName, lineNaming } from "../conditions/condition-name.ts";
import { ruleOf } from "../conditions/condition-rules.ts";
import { conditionNamed, isProofAgainst } from "../conditions/own-condition.ts";
import type { Draft } from "../engine/action.ts";
import { rollFormula } from "../engine/dice.ts";
import { hasDice, parseFormula, signed } from "../engine/formula.ts";
import { total } from "../engine/outcome.ts";
import type { Saving } from "../d20/save.ts";
import type { Condition } from "../engine/snapshot.ts";
import type { HeldTrait } from "./held.ts";
import { giveFor } from "./lasting.ts";
import type { Lasting, Result, Trait } from "./trait.ts";
import { giveCondition } from "../conditions/give-condition.ts";

/** One trait coming up, with what its card brings to it. */
export interface Playing {
  trait: HeldTrait;
  bearer: Saving;
  /** A spell cast on a natural 20 lasts twice as long (D22). */
  doubled?: boolean;
}

/** The results that have no amount of HP to rule on. */
export type SideEffect = Exclude<Result, { do: "damage" | "heal" }>;

/** The condition that carries a result which lasts. A hidden trait does not lend it its name. */
function conditionFor(result: SideEffect & Lasting, { name, hidden }: Trait): Omit<Condition, "id"> {
  const plain = name && !hidden ? { key: "", name } : { key: "affected" };
  if (result.do === "light") return { key: "lit", light: result.radius };
  if (result.do === "modifier") return { ...plain, modifiers: { [result.what]: result.by } };
  if (result.do !== "condition") {
    const { lasts: _lasts, unit: _unit, ...standing } = result;
    return {
      ...plain,
      traits: [{ name: plain.name ?? "", when: "always", results: [standing], ...(hidden && { hidden }) }],
    };
  }
  const { condition: key, harms, kind, heals } = result;
  const given: Omit<Condition, "id"> = key ? conditionNamed(result, key) : plain;
  if (!harms && !heals) return given;
  const round: Result = harms ? { do: "damage", amount: harms, ...(kind && { kind }) } : { do: "heal", amount: heals };
  return { ...given, traits: [...(given.traits ?? []), { name: "", when: "round", results: [round] }] };
}

/** Adds one result to the row of whoever it befalls. `place` tells its dice from those of the trait's other results. */
export function befall(draft: Draft, playing: Playing, result: SideEffect, place: number, to: Saving): void {
  const { row, dice } = draft;
  const { trait, bearer, doubled } = playing;
  const actor = to.id;
  const name = `result${place}`;
  const rolled = (key: string, amount: string, words?: Record<string, string>, values?: Record<string, string>) => {
    const formula = parseFormula(amount)!;
    const sum = rollFormula(dice, name, formula);
    const count = Math.max(1, total(sum));
    row.lines.push({ key, values: { ...values, count }, words, sum: hasDice(formula) ? sum : undefined });
    return count;
  };

  switch (result.do) {
    case "cure":
      for (const key of result.conditions) {
        row.lines.push(lineNaming("trait.cures", conditionNamed(result, key)));
        row.effects.push({ actor, kind: "cure", key });
      }
      return;
    case "stress":
      if (!to.lucky) return;
      return void row.effects.push({ actor, kind: "count", what: "stress", by: rolled("trait.stress", result.amount) });
    case "drain": {
      const { what } = result;
      if (what === "luck" && !to.lucky) return;
      const by = -rolled("trait.drains", result.amount, { what: `trait.what.${what}` });
      if (what === "luck") return void row.effects.push({ actor, kind: "count", what, by });
      const condition = { key: "withered", modifiers: { [what]: by } };
      return void row.effects.push(giveCondition(actor, condition, { stacks: true }));
    }
    case "death":
      row.verdict = { key: "trait.slain" };
      return void row.effects.push({ actor, kind: "die", from: (!trait.hidden && trait.name) || bearer.name });
    case "break": {
      const [owner, item] = result.what === "this" ? [bearer.id, trait.source] : [actor, to.breakables?.[result.what]];
      row.lines.push({ key: `trait.${item ? "breaks" : "nothingBreaks"}.${result.what}` });
      if (item) row.effects.push({ actor: owner, kind: "mark", item, what: "broken", to: 1 });
      return;
    }
    case "summon": {
      const count = rolled("trait.summons", result.amount, undefined, { creature: result.name });
      // What a hidden monster summons comes hidden too.
      if (bearer.unseen) row.lines.at(-1)!.secret = "gm";
      return void row.effects.push({ actor: bearer.id, kind: "summon", creature: result.creature, count });
    }
    default: {
      const condition = conditionFor(result, trait);
      if (isProofAgainst(to.proof, condition)) return void row.lines.push(lineNaming("trait.proof", condition));
      if (result.do === "condition") row.verdict ??= conditionName(condition);
      if (result.do === "modifier" && !trait.hidden)
        row.lines.push({
          key: "trait.modifies",
          values: { by: signed(result.by) },
          words: { what: `trait.what.${result.what}` },
        });
      const { howMany } = ruleOf(condition);
      if (howMany) {
        const sum = rollFormula(dice, `${name}Many`, parseFormula(howMany)!);
        condition.detail = `count${total(sum)}`;
        row.lines.push({ key: "goods.line.howMany", sum });
      }
      const stacks =
        Boolean(howMany) || result.do === "light" || (result.do === "modifier" && result.stacks) || undefined;
      giveFor(draft, { to: actor, condition, lasting: result, name, save: trait.save, doubled, stacks });
    }
  }
}
