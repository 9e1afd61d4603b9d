import { has } from "../../characters/abilities.ts";
import { refuseHelpless } from "../../combat/attack.ts";
import { bearerOf, saveOf, saving, type Saving } from "../../d20/save.ts";
import { draft, propose, toggle, type Action, type Situation } from "../../engine/action.ts";
import type { Line, Row } from "../../engine/outcome.ts";
import type { Goods } from "../../engine/snapshot.ts";
import { targetedFriends } from "../../engine/targeting.ts";
import { placesFor, traitRows, type TraitFacts } from "../../traits/action.ts";
import { isReady, traitsAt, type HeldTrait } from "../../traits/held.ts";
import { whomOf } from "../../traits/trait.ts";
import { chargesFor } from "../charges.ts";
import { concealing, knownAmong } from "../conceal.ts";
import { addictionRow, drugIn, misuse, withoutDrug } from "./drugs.ts";
import { fuelFor, lacksFuel } from "./fuel.ts";
import { usable } from "../gear.ts";

interface Facts extends TraitFacts {
  magicUser: boolean;
  addictive?: boolean;
  /** The id of the item that is used up. */
  spent?: string;
}

const goodsOf = ({ item }: Situation) => item as Goods;

/** What players know of comes first, and so has the card's main row. */
function usedTraits({ actor, item }: Situation): HeldTrait[] {
  const all = traitsAt(actor, "used").filter(({ source }) => source === item!.id);
  return all.toSorted((one, other) => Number(one.hidden ?? 0) - Number(other.hidden ?? 0));
}

function places(situation: Situation) {
  const aimed = usedTraits(situation).filter((trait) => whomOf(trait) !== "bearer");
  if (!aimed.length || !goodsOf(situation).taken) return placesFor(knownAmong(aimed), situation);
  return [targetedFriends(situation)[0] ?? situation.actor];
}

/** A lamp uses up its oil. Anything else uses up itself, unless it is reusable or its uses are counted. */
function spentBy(situation: Situation): string | undefined {
  const goods = goodsOf(situation);
  if (goods.fuel) return fuelFor(situation.actor, goods)?.id;
  return goods.reusable || knownAmong(usedTraits(situation)).some(({ uses }) => uses) ? undefined : goods.id;
}

function plainVerdict({ effects }: Row, { spent, traits }: Facts): Line {
  const radius = effects.map((effect) => effect.kind === "condition" && effect.condition.light).find(Boolean);
  if (radius) return { key: "goods.verdict.lit", values: { radius } };
  return { key: spent && !traits[0]!.results?.length ? "goods.verdict.consumed" : "goods.verdict.works" };
}

/** What a drug or a potion's condition does, which its name alone does not say. */
const conditionTexts = ({ effects }: Row): Line[] =>
  effects.flatMap((effect) => {
    const key = effect.kind === "condition" && !effect.cost && effect.condition.key;
    return key && key !== "affected" && key !== "lit" ? { key: `condition.${key}.text` } : [];
  });

const isOnlyNote = ({ verdict, effects, offers }: Row) => !verdict && !effects.length && !offers.length;

/** A drawback that is only text would leave players an empty row to wonder at. */
function withNotesFolded([main, ...others]: Row[]): Row[] {
  main!.lines.push(...others.filter(isOnlyNote).flatMap(({ lines }) => lines));
  return [main!, ...others.filter((row) => !isOnlyNote(row))];
}

/** Plays all of an item's "used" traits on one card. */
export const use: Action<Facts, Saving> = {
  refuse(situation) {
    const { actor, item } = situation;
    const traits = item?.type === "gear" ? knownAmong(usedTraits(situation)) : [];
    if (item?.type !== "gear" || !traits.length) return { key: "goods.refuse.noUse", final: true };
    const values = { name: actor.name, item: item.name };
    if (!usable(item)) return { key: "goods.refuse.noneLeft", values, final: item.quantity < 1 };
    if (traits.reduce((sum, trait) => sum + chargesFor(trait), 0) > item.charges)
      return { key: "goods.refuse.noCharges", values, final: true };
    if (!traits.every(isReady)) return { key: "trait.refuse.spent", values };
    return lacksFuel(actor, item) ? { key: "goods.refuse.noFuel", values } : refuseHelpless(situation);
  },
  facts(situation) {
    const { actor } = situation;
    const { name, addictive } = goodsOf(situation);
    const all = usedTraits(situation);
    const played = all.filter((trait) => isReady(trait) || knownAmong(all).includes(trait));
    return {
      bearer: bearerOf(actor, played),
      traits: played.map((trait) => ({ ...trait, name: trait.name || name })),
      title: { key: "line.text", values: { text: name } },
      item: name,
      magicUser: has(actor, "drugs"),
      spent: spentBy(situation),
      addictive,
    };
  },
  target: (target) => saving(target),
  places,
  run(input) {
    const { facts, targets } = input;
    const { bearer, traits, title, magicUser, spent, addictive } = facts;
    // The main row's choices and dice, which are needed before the row itself is made.
    const dose = draft(input);
    const drug = addictive && !magicUser ? drugIn(traits[0]!) : undefined;
    const misused = drug && !toggle(dose, "gm", "drugWorks");
    const played = misused ? traits.with(0, withoutDrug(traits[0]!)) : traits;
    const rows = withNotesFolded(traitRows({ ...input, facts: { ...facts, traits: played } }));
    const [main] = rows as [Row];
    main.offers.push(...dose.row.offers);
    dose.row = main;

    if (misused) concealing(main, traits[0]!.hidden, () => misuse(dose, bearer.id, drug));
    if (spent) main.effects.unshift({ actor: bearer.id, kind: "lose", item: spent, amount: 1, cost: true });
    main.lines.push(...conditionTexts(main));
    main.verdict ??= plainVerdict(main, facts);

    const [taker = bearer] = targets;
    if (addictive && taker && propose(dose, "addiction")) rows.push(addictionRow(input, saveOf(taker, "wis")));
    return { title, rows };
  },
};
