import type { Card } from "../../models/card.ts";
import { actorAt } from "../../cards/card-status.ts";
import type { Routine } from "../../rules/combat/routine-and-mob.ts";

/** The documents whose descriptions bear on a card. */
function sourcesOf({ action, item: itemUuid, facts }: Card, actor: Actor.Implementation | null) {
  const item = actor?.items.get(itemUuid.split(".").at(-1)!);
  if (action === "cast") return [item];
  if (action === "mobAttack")
    return (facts[0].value as { routines: Routine[] }).routines.map(({ attacks }) => actorAt(attacks[0]!.striker.id));
  return actor?.type === "monster" && (action === "attack" || action === "routine") ? [item, actor] : [];
}

/** What a spell does, and for the GM what is special about a monster. Read from the sheets, so no card stores a secret. */
export async function aboutView(card: Card) {
  const actor = actorAt(card.actor);
  const secret = actor?.type !== "character";
  if (secret && !game.user.isGM) return undefined;
  const texts = sourcesOf(card, actor).map((one) => (one?.system as { description?: string } | undefined)?.description);
  const text = [...new Set(texts)].join("");
  if (!text) return undefined;
  const { TextEditor } = foundry.applications.ux;
  return {
    secret,
    html: await TextEditor.implementation.enrichHTML(text, { secrets: secret, relativeTo: actor ?? undefined }),
    targets: secret && [...new Set(card.rows.flatMap(({ target }) => target?.id ?? []))].join(" "),
  };
}
