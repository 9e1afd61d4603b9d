import { draft, type Action } from "../../engine/action.ts";
import { followUp, type Landing } from "../../ledger/changes.ts";
import { fillsSlot, slotsOf, slotsUsed, takesSlot } from "../../items/slots.ts";
import { who, type Condition, type Who } from "../../engine/snapshot.ts";

/** A condition that finds no slot free asks its bearer what to drop (G7). */
export function findSlot(landing: Landing, condition: Pick<Condition, "key">): void {
  const { actor } = landing;
  if (actor.kind !== "character" || actor.dead || !fillsSlot(condition)) return;
  if (slotsUsed(actor) > slotsOf(actor) && actor.gear.some(takesSlot)) followUp(landing, "makeRoom");
}

/** The item is marked as dropped, never deleted. */
export const makeRoom: Action<{ actor: string; carried: Who[] }> = {
  page: "conditions",
  facts: ({ actor }) => ({ actor: actor.id, carried: actor.gear.filter(takesSlot).map(who) }),
  run(input) {
    const { actor, carried } = input.facts;
    const { row, choices } = draft(input);
    const item = carried.find(({ id }) => id === choices.drop);
    row.offers.push({
      kind: "choice",
      by: "actor",
      choice: "drop",
      options: carried,
      now: item?.id ?? null,
      label: "dropItem",
    });
    row.verdict = item ? { key: "danger.drops", values: { item: item.name } } : { key: "danger.noSlot" };
    if (item) row.effects.push({ actor, kind: "mark", item: item.id, what: "dropped", to: 1, cost: true });
    else row.lines.push({ key: "danger.pickDrop" });
    return { title: { key: "title.makeRoom" }, rows: [row] };
  },
};
