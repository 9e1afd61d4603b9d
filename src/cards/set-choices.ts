import type { Choices } from "../rules/ledger/effect.ts";
import { askWriter } from "../socket/requests.ts";

/** Notes what a GM's command has done on the card that offered it. It is only for cards with no effects to settle. */
export const setChoices = (message: ChatMessage.Implementation, choices: Choices): Promise<void> =>
  askWriter(message, { job: "note", card: message.id!, choices });
