import { added, usesLeft } from "../characters/abilities.ts";
import {
  chosenFlag,
  chosenNumber,
  draft,
  toggle,
  type Action,
  type Situation,
  type ActionInput,
} from "../engine/action.ts";
import { lacksJournal } from "../characters/features.ts";
import { ruleOf } from "../conditions/condition-rules.ts";
import { chance, TN_STEP } from "../d20/d20.ts";
import { rollTerm } from "../engine/dice.ts";
import { houseNumber } from "../house/numbers.ts";
import type { Choices } from "../ledger/effect.ts";
import { number, pick, tick, type Field } from "../engine/field.ts";
import { knownAmong } from "../items/conceal.ts";
import { defaultsOf } from "../items/field-kinds.ts";
import { SPELL_FIELDS } from "../items/fields.ts";
import { spendLuck, withdrawLuck } from "../d20/luck.ts";
import { castingOf, componentsFor, type Casting } from "./casting.ts";
import { total, type Line, type Row, type Term } from "../engine/outcome.ts";
import { bearerOf, saving, type Saving } from "../d20/save.ts";
import type { Snapshot, Spell } from "../engine/snapshot.ts";
import { livingTargets, targetedFriends } from "../engine/targeting.ts";
import { abilityTerm, takeTest, tester, testFields, testOf, type Tester } from "../d20/tn-test.ts";
import { SECONDS_IN } from "../engine/time.ts";
import { refuseHelpless } from "../combat/attack.ts";
import { departures } from "./departures.ts";
import { takesMoreDamage, targetRows } from "./spell-targets.ts";
import { straySpell } from "./stray-spell.ts";
import { aimedTraits, effectOf, EFFECTS, roomForTargets, sharesDice } from "./working.ts";
import { isBoon } from "../traits/action.ts";
import { traitLines } from "../traits/play.ts";
import type { Result } from "../traits/trait.ts";

interface Target extends Saving {
  spellTn: number | null;
}

interface Facts extends Casting {
  caster: Tester;
  /** The caster as someone whom the spell can befall. */
  bearer: Saving;
  /** The table for a natural 1. */
  miscastTable: string;
  spoiled?: boolean;
  /** False where the GM has pushed past the day's limit. */
  counted: boolean;
  departures?: Line[];
}

/** A Cleric needs no item to ask for a miracle. */
const IMPROVISED: Spell = { ...defaultsOf(SPELL_FIELDS), type: "miracle", id: "", name: "", dice: 1 };

const spellOf = ({ item }: Situation): Spell =>
  item?.type === "power" || item?.type === "miracle" ? item : IMPROVISED;

function facts(situation: Situation): Facts {
  const { actor, choices, now } = situation;
  const spell = spellOf(situation);
  const miracle = spell.type === "miracle";
  const casting = castingOf(actor, spell, choices);
  const terms: Term[] = [
    abilityTerm(actor, miracle ? "wis" : "int"),
    ["bonus", added(actor, "casting")],
    ["component", casting.component?.tn ?? 0],
    // A power that is always a ritual has the hour counted in its TN.
    ["ritual", casting.ritual && !spell.ritual ? TN_STEP : 0],
  ];
  return {
    ...casting,
    // Past a refusal, the caster pays all that they have.
    cost: Math.min(casting.cost, Math.max(0, actor.counts.hp)),
    caster: tester(actor, terms),
    bearer: bearerOf(actor, casting.traits),
    miscastTable: miracle ? "prayerFailure" : actor.alchemist ? "botchedPotion" : "miscast",
    departures: departures(actor, spell, choices),
    counted: miracle && !actor.monster && usesLeft(actor, "miracles", now) > 0,
    ...(situation.hurtThisRound && { spoiled: true }),
  };
}

const isDamage = (result: Result) => result.do === "damage";

/** Healing and boons go to friends. A boon with none targeted is the caster's own. */
function places(situation: Situation): Snapshot[] {
  const { actor, choices } = situation;
  const all = castingOf(actor, spellOf(situation), choices).traits;
  const traits = knownAmong(all);
  const effect = effectOf(traits);
  const boon = effect === "none" && aimedTraits(traits).every((trait) => trait.results?.length && isBoon(trait));
  const heals = effect === "healing" && !aimedTraits(traits).some(({ results = [] }) => results.some(isDamage));
  const found = boon || heals ? targetedFriends(situation) : livingTargets(situation);
  return (boon && !found.length ? [actor] : found).slice(0, roomForTargets(all));
}

/** The hardest target sets the TN (D5). */
const tnFor = (usual: number, targets: ({ spellTn: number | null } | null)[]) =>
  targets.length ? Math.max(...targets.map((target) => target?.spellTn ?? usual)) : usual;

function run(input: ActionInput<Facts, Target>): Row[] {
  const { caster, cost, effect, dice, tn, miscastTable, spoiled, counted, tripled, ritual, component } = input.facts;
  const { traits, bearer } = input.facts;
  const casting = draft(input);
  const { row } = casting;
  // Harm earlier in the round spoils a casting, unless the GM lets it stand (D17).
  if (spoiled && toggle(casting, "gm", "spoiled", true))
    return [{ ...row, verdict: { key: "verdict.spoiled" }, lines: [{ key: "line.spoiled" }] }];

  const usual = tnFor(tn, input.targets);
  const { isCritical: doubled = false, isFumble, passed } = takeTest(casting, caster, usual);
  if (chosenNumber(casting.choices, "tn", usual) !== usual)
    row.lines.push({ key: "departure.tn", values: { usual }, secret: "tn" });
  row.lines.push(...(input.facts.departures ?? []));
  if (cost) {
    row.lines.push({ key: tripled ? "line.costTripled" : "line.cost", values: { cost } });
    row.effects.push({ actor: caster.id, kind: "toll", amount: cost, cost: true });
  }
  if (ritual) row.lines.push({ key: "line.ritual" });
  if (component) {
    row.lines.push({ key: "line.component", values: { item: component.name } });
    row.effects.push({ actor: caster.id, kind: "use", item: component.id, amount: 1, cost: true });
  }
  const miracle = miscastTable === "prayerFailure";
  if (!passed) {
    row.verdict = { key: isFumble ? `table.${miscastTable}.name` : miracle ? "verdict.denied" : "verdict.fizzles" };
    if (isFumble)
      row.effects.push({
        actor: caster.id,
        kind: "followUp",
        action: "miscast",
        choices: { table: miscastTable, spell: straySpell(input.facts) },
        cost: true,
      });
    return [row];
  }

  // Only a miracle that is granted counts against the day's limit (D21).
  if (counted) row.effects.push({ actor: caster.id, kind: "spend", what: "miracles", amount: 1 });
  row.verdict = { key: doubled ? "verdict.doubled" : miracle ? "verdict.granted" : "verdict.cast" };
  row.tone = "good";
  const sum: Term[] = [];
  if (effect !== "none") {
    sum.push(rollTerm(casting.dice, "effect", dice, 6));
    if (doubled) sum.push(["doubled", total(sum)]);
    // Luck would be thrown away on dice that the margin of a save replaces.
    const diceCount = !(input.rules.dealsMargin && traits.find(sharesDice)?.save);
    const luck = effect === "damage" && diceCount ? spendLuck(casting, caster, "luckDamage") : 0;
    if (luck) sum.push(["luck", luck]);
    row.lines.push({ key: `line.${effect}`, sum });
  }
  for (const trait of traits) row.lines.push(...traitLines({ ...trait, source: "", place: 0 }, bearer, false));
  if (input.targets.length < roomForTargets(traits))
    row.offers.push({ kind: "aim", by: "actor", aim: input.targets.length, label: "addTarget" });
  const rows = targetRows(input, { traits, bearer, pool: total(sum), doubled });
  if (!takesMoreDamage(input, rows)) withdrawLuck(row, "luckDamage");
  // A condition's time runs from the card's, which is when the ritual begins.
  for (const given of ritual ? rows.flatMap(({ effects }) => effects) : [])
    if (given.kind === "condition" && given.seconds) given.seconds += SECONDS_IN.hours;
  return [row, ...rows];
}

function powerFields(actor: Snapshot, spell: Spell): Field[] {
  if (spell.type !== "power" || actor.monster) return [];
  const options = ["", ...new Set(componentsFor(actor, spell).map(({ name }) => name))];
  return [
    ...(options.length > 1 ? [{ name: "component", kind: "choice", initial: "", options } as const] : []),
    ...(spell.ritual ? [] : [tick("ritual")]),
  ];
}

const withoutCost = (choices: Choices): Choices => ({ ...choices, cost: null });

export const cast: Action<Facts, Target> = {
  page: "magic",
  describes: "item",
  refuse(situation) {
    const { actor, choices, now } = situation;
    const spell = spellOf(situation);
    const { cost } = castingOf(actor, spell, choices);
    const values = { name: actor.name, item: spell.name, cost, hp: actor.counts.hp };
    const helpless = refuseHelpless(situation);
    if (helpless || actor.monster) return helpless;
    const bar = actor.conditions.find((condition) => ruleOf(condition).bars === spell.type);
    if (bar) return { key: "refuse.barred", values, words: { condition: `condition.${bar.key}.name` } };
    if (spell.type === "power" && lacksJournal(actor)) return { key: "refuse.journal", values };
    if (!spell.approved) return { key: "refuse.unapproved", values };
    if (spell.type === "miracle" && actor.counts.morality < 1) return { key: "refuse.morality", values };
    if (spell.type === "miracle" && !usesLeft(actor, "miracles", now))
      return { key: "house.noMiracles", values: { ...values, count: houseNumber(actor, "miracles") } };
    // A spoiled casting costs nothing, so its cost cannot bar it (D18).
    if (situation.hurtThisRound && chosenFlag(choices, "spoiled", true)) return undefined;
    if (cost > actor.counts.hp) return { key: "refuse.cost", values };
    return cost && cost === actor.counts.hp ? { key: "refuse.lastHp", values, warning: true } : undefined;
  },
  facts,
  target: (target) => ({ ...saving(target), spellTn: target.monster?.spellTn ?? null }),
  places,
  fields(situation) {
    const { actor, choices } = situation;
    const spell = spellOf(situation);
    const { dice, tn } = castingOf(actor, spell, withoutCost(choices));
    return [
      ...testFields(
        facts(situation).caster,
        tnFor(
          tn,
          places(situation).map(({ monster }) => monster),
        ),
        choices,
      ),
      ...(spell === IMPROVISED ? [{ name: "plea", kind: "text", initial: "" } as const, pick("effect", EFFECTS)] : []),
      ...(spell === IMPROVISED || effectOf(spell.traits) !== "none" ? [number("dice", dice, 1, 100)] : []),
      number("cost", spell.cost, 0),
      ...powerFields(actor, spell),
    ];
  },
  odds: ({ facts, targets, choices }) => [chance(testOf(facts.caster, tnFor(facts.tn, targets), choices))],
  run(input) {
    const text = input.facts.name || String(input.choices.plea ?? "");
    const title = text ? { key: "line.text", values: { text } } : { key: "title.miracle" };
    return {
      title,
      rows: run(input),
      ...(input.facts.ritual && !input.facts.spoiled && { seconds: SECONDS_IN.hours }),
    };
  },
};
