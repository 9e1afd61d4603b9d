import { perform, type Performance } from "../cards/perform.ts";
import { attempt } from "../foundry/words.ts";
import type { ActionId } from "../rules/engine/action-id.ts";

export interface Act extends Omit<Performance, "dialog"> {
  /** The click, whose modifier keys count: Shift or right-click for the dialog, Alt and Ctrl for the dice. */
  event?: Event;
  /** Opens the dialog in any case. */
  ask?: boolean;
}

/** Takes an action for the user, and tells them if it is refused. Sheets, cards, drops and macros all come here. */
export function act(id: string, { event, ask, ...given }: Act = {}): Promise<ChatMessage.Implementation | undefined> {
  const { shiftKey, altKey, ctrlKey, metaKey, button, detail } = (event ?? {}) as Partial<MouseEvent>;
  return attempt(async () => {
    // The second half of a double click is not a second roll.
    if (detail && detail > 1) return undefined;
    const choices = {
      ...given.choices,
      ...(altKey && { advantage: true }),
      ...((ctrlKey || metaKey) && { disadvantage: true }),
    };
    const dialog =
      ask || shiftKey || button === 2 ? (await import("./dialogs/roll-dialog.ts")).rollDialog(id, given) : undefined;
    return perform(id, { ...given, choices, dialog });
  });
}

const ITEM_ACTIONS: Record<string, ActionId> = { weapon: "attack", power: "cast", miracle: "cast", gear: "use" };

export const actionOf = (item: Item.Implementation): string | undefined => ITEM_ACTIONS[item.type];

export async function use(item: Item.Implementation, given: Act = {}): Promise<ChatMessage.Implementation | undefined> {
  const action = actionOf(item);
  if (action) return act(action, { ...given, actor: item.actor, item });
  await item.sheet?.render(true);
  return undefined;
}

export function give(item: Item.Implementation, to: Actor.Implementation, { shiftKey }: { shiftKey?: boolean } = {}) {
  const { _id, _stats, sort: _sort, ownership: _ownership, folder: _folder, ...extra } = item.toObject();
  return act("give", {
    actor: item.actor,
    item,
    targets: [to],
    extra,
    ask: shiftKey,
  });
}
