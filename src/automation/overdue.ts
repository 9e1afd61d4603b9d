import { conditionsOf, receiptsOf } from "../models/snapshot.ts";
import { writerOf } from "../socket/election.ts";
import { inTurn } from "../socket/requests.ts";
import { catchUp } from "./upkeep.ts";

/** One that has had its card is back because that was undone, and stays until the clock next moves. */
const hasHadCard = (actor: Actor.Implementation, condition: string) =>
  receiptsOf(actor).some(({ needs, effects }) => needs?.includes(condition) && !effects.length);

/** A card that is applied late, or an undone cure, may bring a condition whose time has passed. */
export async function endOverdue(actor: Actor.Implementation): Promise<void> {
  if (actor.pack || !writerOf(actor)?.isSelf) return;
  // The job in hand may yet write the condition, or wind the clock back.
  await inTurn(() => {});
  const overdue = conditionsOf(actor).filter(({ until }) => until != null && until <= game.time.worldTime);
  if (overdue.some(({ id }) => !hasHadCard(actor, id))) await catchUp([actor]);
}
