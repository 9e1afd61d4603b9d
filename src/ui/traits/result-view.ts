import { t } from "../../foundry/words.ts";
import { offeredConditions, originOf } from "../../models/own-conditions.ts";
import { conditionKeys, ruleOf } from "../../rules/conditions/condition-rules.ts";
import type { NamesConditions } from "../../rules/conditions/own-condition.ts";
import { isCarried, type Holder } from "../../rules/traits/check.ts";
import { BREAKABLES, DAMAGE_KINDS, DRAINS, ENDINGS, MODIFIABLE, SPECIAL_KINDS } from "../../rules/traits/trait.ts";
import type { Lasting, Result, Trait } from "../../rules/traits/trait.ts";
import { formula, line, number, optionsOf, select, selects, tick, type Option, type Piece } from "./controls.ts";
import type { Creature } from "./creatures.ts";
import { conditionName, kindName, STATES } from "./describe.ts";
import { canLast, isResult, isTimed, resultsFor } from "./draft.ts";

/** The system's own notes to itself, which no trait has cause to give or cure. */
// prettier-ignore
const BOOKKEEPING = [
  "affected", "debt", "levelled", "levelledAtEnd", "lit", "parried", "parrying", "pointToSpend", "spent", "stitched",
  "stopped", "waking",
];

const named = (group: string) => (value: string) => t(`traitEditor.${group}.${value}`);
const whatName = (what: string) => t(`sentence.what.${what}`);

export const kindOptions = (): Option[] => optionsOf(DAMAGE_KINDS, kindName);

/** One that a result already names stays on its list, even once it has been deleted. */
function ownOptions({ own }: NamesConditions): Option[] {
  const names = new Map(
    Array.isArray(own) ? own.filter(Boolean).map(({ origin, name }) => [origin, String(name)]) : [],
  );
  for (const item of offeredConditions()) names.set(originOf(item), item.name);
  return [...names].map(([value, label]) => ({ value, label, group: t("traitEditor.ownConditions") }));
}

function conditionOptions(result: NamesConditions): Option[] {
  const others = conditionKeys().filter((key) => !STATES.includes(key) && !BOOKKEEPING.includes(key));
  const ours = Object.entries({ common: STATES, others }).flatMap(([group, keys]) =>
    optionsOf(keys, conditionName)
      .map((option) => ({ ...option, group: t(`traitEditor.${group}`) }))
      .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang)),
  );
  return [...ownOptions(result), ...ours];
}

const kindOf = (at: string, kind: unknown) =>
  select(`${at}.kind`, "kind", kind, [{ value: "", label: t("traitEditor.plain") }, ...kindOptions()]);

const causeOf = (at: string, kind: unknown) =>
  select(`${at}.kind`, "cause", kind, [
    { value: "", label: t("traitEditor.noCause") },
    ...optionsOf(SPECIAL_KINDS, (one) => t("traitEditor.cause", { kind: kindName(one) })),
  ]);

function lastingPieces(at: string, { lasts, unit }: Lasting, { save }: Trait): Piece[] {
  const endings = ENDINGS.filter((ending) => ending !== "save" || unit === "save" || (save && save.ability !== "auto"));
  const options = [{ value: "", label: named("ending")("usual") }, ...optionsOf(endings, named("ending"))];
  const ending = select(`${at}.unit`, "unit", unit, options);
  return isTimed(unit) ? line("timed", { lasts: formula(`${at}.lasts`, "lasts", lasts), ending }) : [ending];
}

function eachRoundPieces(
  at: string,
  { condition = "", harms, heals, kind }: Extract<Result, { do: "condition" }>,
): Piece[] {
  const does = harms !== undefined ? "harms" : heals !== undefined ? "heals" : undefined;
  const options = [
    { value: "", label: named("eachRound")("nothing") },
    ...optionsOf(["harms", "heals"], named("eachRound")),
  ];
  const picker = select(`${at}.eachRound`, "eachRound", does, options);
  // Poisoned and Burning have a kind of their own.
  if (!does) return ruleOf({ key: condition }).kind && !kind ? [picker] : [picker, causeOf(at, kind)];
  return line(does, {
    picker,
    amount: formula(`${at}.${does}`, "roundAmount", harms ?? heals),
    kind: kindOf(at, kind),
  });
}

function slotsOf(at: string, result: Result, holder: Holder, creatures: Creature[]): Record<string, Piece> {
  const amount = (placeholder?: string) =>
    formula(`${at}.amount`, "amount", (result as { amount?: string }).amount, placeholder);
  const dice = holder === "spell" ? t("traitEditor.spellDice") : "";
  switch (result.do) {
    case "damage":
      return { amount: amount(dice), kind: kindOf(at, result.kind) };
    case "heal":
      return { amount: amount(dice) };
    case "condition": {
      const options = [{ value: "", label: t("traitEditor.ownCondition") }, ...conditionOptions(result)];
      return { condition: select(`${at}.condition`, "condition", result.condition, options) };
    }
    case "cure":
    case "proof":
      return {
        conditions: selects(`${at}.conditions`, "condition", result.conditions, conditionOptions(result), "pick"),
      };
    case "stress":
      return { amount: amount() };
    case "drain":
      return {
        amount: amount(),
        what: select(`${at}.what`, "drained", result.what, optionsOf(DRAINS, whatName)),
        kind: causeOf(at, result.kind),
      };
    case "death":
      return { kind: causeOf(at, result.kind) };
    case "break": {
      const things = BREAKABLES.filter((what) => what !== "this" || isCarried(holder) || what === result.what);
      return { what: select(`${at}.what`, "broken", result.what, optionsOf(things, named("breakable"))) };
    }
    case "summon": {
      const options: Option[] = creatures.map(({ uuid, label, group }) => ({ value: uuid, label, group }));
      if (result.creature && !options.some(({ value }) => value === result.creature))
        options.unshift({ value: result.creature, label: String(result.name) });
      return { amount: amount(), creature: select(`${at}.creature`, "creature", result.creature, options) };
    }
    case "light":
      return { radius: number(`${at}.radius`, "radius", result.radius) };
    case "modifier":
      return {
        by: number(`${at}.by`, "by", result.by),
        what: select(`${at}.what`, "modified", result.what, optionsOf(MODIFIABLE, whatName)),
      };
    case "immune":
    case "resist":
    case "weak":
      return {
        to: selects(`${at}.to`, "covered", result.to, kindOptions(), "all"),
        except: selects(`${at}.except`, "excepted", result.except, kindOptions(), "none"),
      };
    default:
      return {};
  }
}

export function resultPieces(draft: Trait, place: number, holder: Holder, creatures: Creature[]): Piece[] {
  const [result, at] = [draft.results![place]!, `results.${place}`];
  const kinds = new Set([...resultsFor(draft, place), ...(isResult(result.do) ? [result.do] : [])]);
  const does = select(`${at}.do`, "result", result.do, optionsOf([...kinds], named("do")));
  if (!isResult(result.do)) return [does];
  const lasts = canLast(result, draft);
  return [
    ...line(result.do, { does, ...slotsOf(at, result, holder, creatures) }),
    ...(lasts ? lastingPieces(at, result as Lasting, draft) : []),
    ...(result.do === "condition" ? eachRoundPieces(at, result) : []),
    ...(lasts && result.do === "modifier"
      ? [tick(`${at}.stacks`, "stacks", result.stacks), causeOf(at, result.kind)]
      : []),
  ];
}
