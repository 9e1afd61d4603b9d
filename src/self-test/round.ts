import { cardOf } from "../models/card.ts";
import { storedHp } from "../documents/actor.ts";
import { requestEdit } from "../cards/request-edit.ts";
import type { Outcome } from "../rules/engine/outcome.ts";
import type { Bench } from "./bench.ts";
import { expectSoon } from "./expect.ts";

const STURDY = { hp: { value: 50, max: 50 } };
const CLUB = { type: "weapon", system: { damage: "1d4" } };

/** The harm of a plain hit, or else 0. Anything more would bring up further cards, which might ask for dice. */
function plainHit({ rows }: Outcome, { uuid }: Actor.Implementation): number {
  const [effect, other] = rows.flatMap(({ effects }) => effects);
  return !other && effect?.kind === "damage" && effect.actor === uuid ? effect.amount : 0;
}

/** Each side lands a blow, and then both are undone. The cards name their rule set, so the world's is not touched. */
export async function playRound(bench: Bench, ruleSet: string): Promise<void> {
  const hero = await bench.actor("character", STURDY, [CLUB]);
  const [token] = await bench.tokens(await bench.actor("monster", { ...STURDY, rollsHp: false }, [CLUB]));
  const monster = token!.actor!;
  const cards = [];
  for (const [actor, target] of [
    [hero, monster],
    [monster, hero],
  ] as const) {
    const cast = { actor, item: actor.items.contents[0], targets: [target] };
    const card = await bench.card("attack", cast, ruleSet, (outcome) => plainHit(outcome, target) > 0);
    await requestEdit(card, { state: "applied" });
    const left = STURDY.hp.value - plainHit(cardOf(card)!, target);
    await expectSoon(() => ({ [`${target.type} hp`]: [storedHp(target), left] }));
    cards.push(card);
  }
  for (const card of cards) await requestEdit(card, { state: "undone" });
  await expectSoon(() => ({ "hp after undo": [[hero, monster].map(storedHp), [STURDY.hp.value, STURDY.hp.value]] }));
}
