import { snapshot } from "../models/snapshot.ts";
import { radiusOf, shine, type Lending } from "../rules/items/shine.ts";
import { writes } from "../socket/election.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Token: { deathbringer: { light?: Lending | null } };
  }
}

const queue = new foundry.utils.Semaphore(1);

function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
}

/** Gives the actor's tokens on every scene the light that they carry, or their own back. Twice does no more. */
export async function lightTokens(actor: Actor.Implementation): Promise<void> {
  await queue.add(async () => {
    if (actor.pack || !(await writes(actor))) return;
    for (const token of tokensOf(actor)) {
      // An unlinked token has conditions of its own.
      const radius = token.actor ? radiusOf(snapshot(token.actor).conditions) : 0;
      const change = shine(token._source.light, token.getFlag("deathbringer", "light") ?? null, radius);
      if (change && token.isOwner)
        await token.update({ light: change.light, flags: { deathbringer: { light: change.lending } } });
    }
  });
}
