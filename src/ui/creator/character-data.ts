import { plainText } from "../../foundry/plain-text.ts";
import { refuse, say, t } from "../../foundry/words.ts";
import { typeIn } from "../../models/character-type.ts";
import { isGear } from "../../models/snapshot.ts";
import { birthplaceLine, questionLine } from "../../rules/characters/creation/cards.ts";
import type { Calling } from "../../rules/characters/creation/kits.ts";
import type { Newborn } from "../../rules/characters/creation/newborn.ts";
import { entryLine, listed, traitsOfPast } from "../../rules/characters/creation/past.ts";
import { eachAbility } from "../../rules/characters/creation/scores.ts";
import { everHas, hasMagic } from "../../rules/characters/character-type.ts";
import { bookTypeOf, typeCopy } from "../character-types/held.ts";
import type { Shelves } from "./stock.ts";

/** What a player wrote in their own words. */
export interface Story {
  skills: string[];
  circumstance: string;
  patron: string;
  order: string;
  superior: string;
  /** Powers of their own devising. */
  powers: { name: string; text: string }[];
  /** By question. */
  answers: Record<string, string>;
}

export const callingStory = (calling: Calling) => ({
  skills: listed(t(`calling.${calling}.skills`)),
  circumstance: t(`calling.${calling}.circumstance`),
});

function typeStory({ design }: Newborn, story: Partial<Story>, item: Item.Implementation) {
  const {
    patron = "",
    order = "",
    superior = "",
    skills,
    circumstance,
  } = { ...callingStory(design.calling), ...story };
  const type = typeIn(item);
  return {
    ...(hasMagic(type, "powers") && { alchemist: design.alchemist }),
    ...(everHas(type, "patron") && { patron }),
    ...(everHas(type, "order") && { order, superior }),
    ...(everHas(type, "extraDamage") && { circumstance }),
    ...(design.type.skills && { skills }),
    ...(design.type.skills && design.calling === "physician" && { physician: true }),
  };
}

function description({ past }: Newborn, answers: Story["answers"] = {}): string {
  return past.questions
    .map(
      (question) =>
        `<p><strong>${plainText(say(questionLine(question)))}</strong> ${plainText(answers[question.key] ?? "")}</p>`,
    )
    .join("");
}

export function itemCopy(entry: Item.Implementation, system: object = {}): Item.CreateData {
  const { _id, folder: _folder, ownership: _ownership, ...data } = entry.toObject();
  return {
    ...data,
    system: { ...data.system, ...system },
    _stats: { compendiumSource: entry.uuid },
  } as Item.CreateData;
}

/** A slug marks it as no player's own, so it needs no approval. One from the kit is on top of those for the level. */
const readySpell = (entry: Item.Implementation, copied = false) =>
  itemCopy(entry, { slug: (entry.system as { slug: string }).slug || entry.id, copied });

export const ownPower = (name: string, text: string, cost: number | null = 1): Item.CreateData => ({
  name,
  type: "power",
  system: { cost, description: `<p>${plainText(text)}</p>`, approved: game.user.isGM },
});

export function characterData(born: Newborn, story: Partial<Story>, shelves: Shelves) {
  const { design, scores, hp, gold, luck, morality, past, kit } = born;
  const { base, lastOfKind } = design;
  const type = shelves.types.find(({ uuid }) => uuid === design.type.id)!;
  const gear = kit.map(({ item, quantity, chosen }) => {
    const entry = shelves.goods.get(item) ?? refuse("noEntry", { entry: item });
    return isGear(entry)
      ? itemCopy(entry, { quantity, ...(chosen && entry.type !== "armor" && { chosen }) })
      : readySpell(entry, true);
  });
  const powers = [
    ...shelves.powers.filter(({ uuid }) => design.powers.includes(uuid)).map((power) => readySpell(power)),
    ...(story.powers ?? []).map(({ name, text }) => ownPower(name, text)),
  ];
  const trade = say(entryLine("trade", past.trade));
  return {
    name: past.name,
    type: "character" as const,
    img: type.img!,
    system: {
      type: bookTypeOf(type) ?? "none",
      luck: { value: luck },
      morality,
      hp: { value: hp, max: hp },
      purse: { gp: gold },
      lastOfKind: Boolean(lastOfKind),
      abilities: eachAbility((which, index) => ({
        value: scores[which],
        rolled: Array.isArray(base) ? base[index] : null,
      })),
      standing: say(entryLine("standing", past.standing)),
      trade,
      // A GM's own list of trades may have it too.
      physician: trade === t("trade.physician"),
      traits: traitsOfPast(past, shelves.tables),
      birthplace: say(birthplaceLine(past)),
      description: description(born, story.answers),
      ...typeStory(born, story, type),
    },
    items: [...gear, ...powers, typeCopy(type) as Item.CreateData].map((item, index) => ({
      ...item,
      sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
    })),
  };
}

export type CharacterData = ReturnType<typeof characterData>;
