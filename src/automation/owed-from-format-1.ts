import type { CharacterModel } from "../models/actors.ts";
import { cardOf } from "../models/card.ts";
import { isBuried, receiptsOf } from "../models/snapshot.ts";
import { OPEN_CHOICES, raise } from "../rules/characters/owed.ts";
import { ruleOf } from "../rules/conditions/condition-rules.ts";
import type { Consequence, Receipt } from "../rules/ledger/effect.ts";
import type { Row } from "../rules/engine/outcome.ts";
import { stateOf } from "../rules/ledger/receipts.ts";
import { ABILITIES } from "../rules/engine/snapshot.ts";
import { applyCard } from "../cards/apply-card.ts";
import { graveOf, heirOf } from "../writer/burial.ts";
import { hasLapsed, statusOn } from "../cards/card-status.ts";
import { setChoices } from "../cards/set-choices.ts";
import { t } from "../foundry/words.ts";

const keeps = (effect: Consequence, key: string) => effect.kind === "condition" && effect.condition.key === key;

/** A level with neither its ability point nor the condition that keeps it. */
function lacksPoint({ effects }: Receipt): boolean {
  const counts = effects.flatMap((effect) => (effect.kind === "count" ? effect.what : []));
  const kept = effects.some((effect) => keeps(effect, raise.condition));
  return counts.includes("level") && !kept && !ABILITIES.some((which) => counts.includes(which));
}

/** The id is the card's, so that doing this twice makes one. */
async function owe(actor: Actor.Implementation, _id: string, key: string): Promise<void> {
  const item = { _id, name: t(`condition.${key}.name`), type: "condition" as const, img: ruleOf({ key }).icon };
  if (!actor.items.has(_id))
    await actor.createEmbeddedDocuments("Item", [{ ...item, system: { key } }], { keepId: true });
}

async function keepOpenChoices(actor: Actor.Implementation): Promise<void> {
  for (const message of game.messages.contents) {
    const card = cardOf(message);
    if (card?.actor !== actor.uuid) continue;
    const [row] = card.rows;
    const offer = row?.offers.find((one) => one.kind === "choice" && one.choice in OPEN_CHOICES && !one.now);
    if (!offer || offer.kind !== "choice" || hasLapsed({ message, card }) || stateOf(card.choices, row!) === "undone")
      continue;
    const { condition } = OPEN_CHOICES[offer.choice as keyof typeof OPEN_CHOICES];
    if (statusOn(actor.uuid, { message, card }) !== "closed") {
      // Run again, the card itself gives the condition.
      await setChoices(message, {});
      await applyCard(message, true);
    } else if (!row!.effects.some((effect) => keeps(effect, condition))) await owe(actor, message.id!, condition);
  }
  for (const receipt of receiptsOf(actor).filter(lacksPoint))
    if (!game.messages.has(receipt.card)) await owe(actor, receipt.card, raise.condition);
}

/** These offers name no level, so they would be good in every later session. The sheet has the same button. */
async function withdrawLevels(actor: Actor.Implementation): Promise<void> {
  const isOpenEnded = ({ target, offers }: Row) =>
    target?.id === actor.uuid && offers.some((offer) => offer.kind === "start" && !offer.choices);
  for (const message of game.messages.contents) {
    const card = cardOf(message);
    if (card?.action !== "endSession" || !card.rows.some(isOpenEnded)) continue;
    const rows = card.rows.map((row) => (isOpenEnded(row) ? { ...row, offers: [] } : row));
    await message.update({ system: { rows } } as never);
  }
}

/** Format 1 kept open choices, and what had been done about a death, on cards alone. */
export async function keepWhatIsOwed(actor: Actor.Implementation): Promise<void> {
  if (actor.type !== "character") return;
  await withdrawLevels(actor);
  if (!isBuried(actor)) return keepOpenChoices(actor);
  if ((actor.system as CharacterModel).grave) return;
  const grave = graveOf(actor);
  const mourned = Boolean(cardOf(game.messages.get(grave))?.choices.mourned);
  await actor.update({ system: { grave, mourned, replaced: game.actors.has(heirOf(grave)) } });
}
