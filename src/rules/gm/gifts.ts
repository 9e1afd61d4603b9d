import { chosenOption, draft, type Action } from "../engine/action.ts";
import { reputeOf } from "../characters/story.ts";
import { rollTerm } from "../engine/dice.ts";
import type { Effect } from "../ledger/effect.ts";
import { signed } from "../engine/formula.ts";
import { COINS, fewestCoins, GOLD, SILVER, type Purse } from "../items/purse.ts";
import { ABILITIES, who, type Who } from "../engine/snapshot.ts";
import { judge, takeTest } from "../d20/tn-test.ts";
import { answer, asked } from "./calls.ts";
import { CLASSES } from "./fields.ts";
import { partyAction } from "./party-action.ts";

const NOTHING = { key: "screen.refuse.nothing", final: true };

const earning = (actor: string, purse: Partial<Purse>): Effect[] =>
  COINS.flatMap((what) => (purse[what] ? [{ actor, kind: "count" as const, what, by: purse[what] }] : []));

export const giveStress = partyAction({
  member: (target, { choices }) => asked(target, chosenOption(choices, "save", ABILITIES, "wis" as const)),
  title: ({ choices: { mourning } }) =>
    mourning ? { key: "graveyard.mourning", values: { name: String(mourning) } } : { key: "sheet.stress" },
  row(strain, member, { choices }) {
    const { row } = strain;
    const points = Number(choices.points);
    if (choices.save !== "none") {
      const tn = Number(choices.saveTn);
      row.lines.push({ key: "title.save", words: { ability: `ability.${choices.save}.name` } });
      const from = answer(strain, member, tn);
      if (!from) return;
      const result = takeTest(strain, from, tn);
      if (result.passed) return judge(strain, result);
    }
    row.verdict = { key: "screen.stressed", values: { points } };
    row.effects.push({ actor: member.id, kind: "count", what: "stress", by: points });
  },
});

export const giveMorality = partyAction({
  refuse: ({ choices }) => (choices.shift === 0 ? NOTHING : undefined),
  member: (target) => ({ ...who(target), morality: target.counts.morality }),
  title: ({ choices }) => ({ key: Number(choices.shift) > 0 ? "screen.goodDeed" : "screen.evilDeed" }),
  row({ row }, { id, name, morality }, { choices }) {
    const by = Number(choices.shift);
    const repute = reputeOf(morality + by);
    row.lines.push({ key: "screen.morality", values: { by: signed(by), now: signed(morality + by) } });
    if (repute)
      row.lines.push({ key: `screen.is.${repute}`, values: { name }, secret: repute === "corrupt" ? "gm" : undefined });
    row.effects.push({ actor: id, kind: "count", what: "morality", by });
  },
});

/** Shared equally. Odd coppers go to the first in line, so that none is lost. */
export const giveTreasure = partyAction({
  refuse: ({ choices }) => (choices.gold || choices.silver ? undefined : NOTHING),
  member: who,
  title: () => ({ key: "screen.treasure" }),
  row({ row }, member, { choices, facts: party }) {
    const hoard = Number(choices.gold) * GOLD + Number(choices.silver) * SILVER;
    const share = fewestCoins(Math.floor(hoard / party.length) + Number(party.indexOf(member) < hoard % party.length));
    for (const coin of COINS)
      if (share[coin]) row.lines.push({ key: `screen.coins.${coin}`, values: { count: share[coin] } });
    row.effects.push(...earning(member.id, share));
    if (!choices.xpForGold || !share.gp) return;
    row.lines.push({ key: "screen.xp", values: { count: share.gp } });
    row.effects.push({ actor: member.id, kind: "count", what: "xp", by: share.gp });
  },
});

export const giveXp = partyAction({
  refuse: ({ choices }) => (choices.xpEach ? undefined : NOTHING),
  member: who,
  title: () => ({ key: "screen.experience" }),
  row({ row }, { id }, { choices }) {
    const count = Number(choices.xpEach);
    row.lines.push({ key: "screen.xp", values: { count } });
    row.effects.push({ actor: id, kind: "count", what: "xp", by: count });
  },
});

const POCKETS = { poor: [1, 4, "sp"], middle: [1, 6, "gp"], wealthy: [2, 6, "gp"] } as const;

/** What a stranger carries. The GM may then say which of the targets takes it. */
export const pocketMoney: Action<Who[], never, null> = {
  facts: ({ targets }) => targets.map(who),
  run(input) {
    const wealth = chosenOption(input.choices, "wealth", CLASSES, "poor" as const);
    const [count, sides, coin] = POCKETS[wealth];
    const { row, dice, choices } = draft(input);
    const found = rollTerm(dice, "coins", count, sides);
    const finder = input.facts.find(({ id }) => id === choices.finder);
    row.verdict = { key: `screen.coins.${coin}`, values: { count: found[1] } };
    row.lines.push({ key: "line.roll", sum: [found] });
    if (wealth === "wealthy") row.lines.push({ key: "screen.jewelry" });
    if (input.facts.length)
      row.offers.push({
        kind: "choice",
        by: "gm",
        choice: "finder",
        options: input.facts,
        now: finder?.id ?? null,
        urgent: true,
      });
    if (finder) {
      row.lines.push({ key: "screen.takenBy", values: { name: finder.name } });
      row.effects.push(...earning(finder.id, { [coin]: found[1] }));
    }
    return { title: { key: `screen.pockets.${wealth}` }, rows: [row] };
  },
};
