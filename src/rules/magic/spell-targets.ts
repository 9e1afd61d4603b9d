import {
  chosenNumber,
  draft,
  draftApart,
  followerId,
  rowChoices,
  type ActionInput,
  type Draft,
} from "../engine/action.ts";
import { typedAmount } from "../combat/damage.ts";
import { after } from "../combat/series.ts";
import { total, type Row, type Term } from "../engine/outcome.ts";
import type { Saving } from "../d20/save.ts";
import { playTrait, rolledOnce, traitLines } from "../traits/play.ts";
import { whomOf, type Trait } from "../traits/trait.ts";
import { aimedTraits, sharesDice } from "./working.ts";

type Turn = ActionInput<unknown, Saving>;

/** A spell that has gone off. */
export interface Unleashed {
  traits: Trait[];
  bearer: Saving;
  /** Its shared damage or healing in all. */
  pool: number;
  doubled?: boolean;
  halved?: boolean;
}

/** What the caster has not shared out by hand is split evenly, the odd points going to the first (D24). */
function shares(pool: number, wanted: (number | null)[]): number[] {
  let left = pool;
  const fixed = wanted.map((share) => {
    if (share === null) return null;
    const given = Math.min(Math.max(0, share), left);
    left -= given;
    return given;
  });
  let open = fixed.filter((share) => share === null).length;
  return fixed.map((share) => {
    if (share !== null) return share;
    const given = Math.ceil(left / open--);
    left -= given;
    return given;
  });
}

/** Plays one of a spell's traits on one row. A trait's own dice are rolled once for all whom it befalls. */
export function playSpell(
  input: Turn,
  own: Draft,
  spell: Unleashed,
  trait: Trait,
  to: Saving,
  share = spell.pool,
): void {
  const { traits, bearer, doubled, halved } = spell;
  const place = traits.indexOf(trait);
  const held = { ...trait, source: "", place };
  const rolled = rolledOnce(draft(input).dice, `amount${place}`);
  const amount = (formula?: string): Term[] => {
    const sum: Term[] = formula ? rolled(formula) : [["", share]];
    if (halved) return [["half", Math.floor(total(sum) / 2)]];
    return formula && doubled ? [...sum, ["doubled", total(sum)]] : sum;
  };
  if (traits.length > 1) own.row.lines.push(...traitLines({ ...held, text: "" }, bearer));
  playTrait(own, { trait: held, bearer, rules: input.rules, amount, magic: true, doubled }, to);
  const named = trait.name && !trait.hidden;
  own.row.verdict ??= named ? { key: "line.text", values: { text: trait.name } } : { key: "verdict.affected" };
}

/** One target's row, and one that follows it for each further trait. */
function rowsFor(input: Turn, spell: Unleashed, place: number, share: number): Row[] {
  const to = input.targets[place] ?? null;
  const id = String(place);
  const lead = draftApart(input, id, to);
  lead.row.offers.push({ kind: "aim", by: "gm", aim: place });
  if (!to) return [lead.row];

  const traits = aimedTraits(spell.traits).filter((trait) => !place || whomOf(trait) !== "target");
  const rows: Row[] = [];
  traits.forEach((trait, index) => {
    const own = index ? draftApart(input, followerId(id, `trait${index}`), to) : lead;
    playSpell(input, own, spell, trait, after(to, rows), share);
    rows.push(own.row);
  });
  if (isShared(spell) && input.targets.length > 1 && lead.row.verdict?.key !== "verdict.immune")
    lead.row.offers.splice(1, 0, { kind: "choice", by: "actor", choice: "share", ask: "number", now: share });
  return rows;
}

/** Dice that are meant for one target are not shared among several. */
const isShared = ({ traits }: Unleashed) =>
  aimedTraits(traits).some((trait) => sharesDice(trait) && whomOf(trait) !== "target");

/** What a spell does to each of its targets, and then to its caster. */
export function targetRows(input: Turn, spell: Unleashed): Row[] {
  const { traits, bearer, pool } = spell;
  const wanted = input.targets.map((to, place) =>
    to ? chosenNumber(rowChoices(input.choices, String(place)), "share", null) : 0,
  );
  const given = isShared(spell) ? shares(pool, wanted) : wanted.map(() => pool);
  const rows = given.flatMap((share, place) => rowsFor(input, spell, place, share));
  traits.forEach((trait, place) => {
    if (whomOf(trait) !== "bearer" || !(trait.save || trait.results?.length)) return;
    const own = draftApart(input, `self${place}`, bearer);
    playSpell(input, own, spell, trait, bearer);
    rows.push(own.row);
  });
  return rows;
}

/** Whether more damage in the pool could reach anyone. With no target yet, one may still be added. */
export function takesMoreDamage({ choices }: Turn, rows: Row[]): boolean {
  const open = ({ id, lines, verdict }: Row) => {
    const own = rowChoices(choices, id);
    const exposed = verdict?.key === "verdict.toRoll" || lines.some(({ key }) => key === "line.damage");
    return exposed && typedAmount(own) === null && chosenNumber(own, "share", null) === null;
  };
  return !rows.length || rows.some(open);
}
