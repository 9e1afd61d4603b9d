import { choiceOf } from "../rules/engine/action.ts";
import type { Choices } from "../rules/ledger/effect.ts";
import type { Amendment, Row } from "../rules/engine/outcome.ts";
import { ROLL_THE_SAVE } from "../rules/d20/save.ts";
import type { Snapshot } from "../rules/engine/snapshot.ts";
import type { Arena } from "./arena.ts";

const pressed = (row: Row, { choice, to }: Amendment): Choices => ({ [`${row.id}:${choice}`]: to });

/** Where a card would leave someone. */
function after({ id, counts }: Snapshot, rows: Row[]) {
  let { hp, luck } = counts;
  const broken: string[] = [];
  for (const { effects } of rows)
    for (const effect of effects) {
      if (effect.actor !== id) continue;
      if (effect.kind === "damage") hp -= effect.amount;
      else if (effect.kind === "spend" && effect.what === "luck") luck -= effect.amount;
      else if (effect.kind === "mark" && effect.what === "broken") broken.push(effect.item);
    }
  return { hp, luck, hasSacrificed: broken.length > 0 };
}

/** Against a blow that would fell them, or a roll that would kill them: Luck first, and then one object. */
function lastDitch(actor: Snapshot, row: Row, rows: Row[], dying: boolean): Amendment | undefined {
  const { hp, luck, hasSacrificed } = after(actor, rows);
  if (hp > 0 && !dying) return undefined;
  const side = row.target?.id === actor.id ? "target" : "actor";
  const offers = row.offers.filter((offer): offer is Amendment => offer.by === side && offer.kind === "choice");
  const use = choiceOf(side, dying ? "luck" : "absorb");
  const spend = luck > 0 ? offers.find(({ choice }) => choice === use) : undefined;
  return spend ?? (hasSacrificed ? undefined : offers.find(({ sacrifice }) => sacrifice));
}

/** The next button that a player presses on a card, if any. */
export function answerTo({ byId, encounter }: Arena, rows: Row[]): Choices | undefined {
  for (const row of rows) {
    for (const offer of row.offers)
      if (offer.kind === "choice" && offer.choice === ROLL_THE_SAVE) return pressed(row, offer);
    if (!encounter.tactics.luck) continue;
    for (const { kind, actor: id } of row.effects) {
      if (kind !== "damage" && kind !== "die") continue;
      const { actor } = byId.get(id)!;
      const offer = actor.kind === "character" && lastDitch(actor, row, rows, kind === "die");
      if (offer) return pressed(row, offer);
    }
  }
  return undefined;
}
