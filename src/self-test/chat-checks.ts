import { cardOf } from "../models/card.ts";
import { TestRoll } from "../dice/test-roll.ts";
import { t } from "../foundry/words.ts";
import type { Bench } from "./bench.ts";
import { expect, expectSoon, pause } from "./expect.ts";

const LAYOUT_MS = 300;

async function attackCard(bench: Bench): Promise<ChatMessage.Implementation> {
  const actor = await bench.actor("character", {}, [{ type: "weapon" }]);
  return bench.card("attack", { actor, item: actor.items.contents[0] });
}

/** The log, and a new card at its end. */
async function cardInLog(bench: Bench) {
  const log = () => ui.chat.element.querySelector<HTMLElement>(".chat-scroll")!;
  await bench.showTab(ui.chat, log);
  const { id } = await attackCard(bench);
  const card = () => log().querySelector<HTMLElement>(`[data-message-id="${id}"] .card`)!;
  await pause(LAYOUT_MS);
  await expectSoon(() => ({ ".card": [Boolean(card()), true] }));
  return { log: log(), card: card() };
}

export async function storedCard(bench: Bench): Promise<void> {
  const message = await attackCard(bench);
  const { length } = message.rolls;
  const added = await new Roll("1d6").evaluate({ allowInteractive: false });
  await message.update({ rolls: [...message.rolls, added].map((roll) => JSON.stringify(roll)) } as never);
  const html = await message.renderHTML();
  expect({
    targets: [cardOf(message)?.targets, [null]],
    "rolls[0] is a TestRoll": [message.rolls[0] instanceof TestRoll, true],
    "rolls.length": [message.rolls.length, length + 1],
    whisper: [message.whisper, [game.user.id]],
    ".card": [html.querySelectorAll(".message-content .deathbringer.card").length, 1],
    ".dice-roll": [html.querySelectorAll(".dice-roll").length, 0],
  });
}

export async function cardAsText(bench: Bench): Promise<void> {
  const message = await attackCard(bench);
  const added = document.createElement("aside");
  const hook = Hooks.on("renderChatMessageHTML", (drawn, html) => {
    if (drawn === message) html.querySelector(".message-content")!.append(added.cloneNode());
  });
  bench.afterwards(() => Hooks.off("renderChatMessageHTML", hook));
  const html = await message.renderHTML();
  expect({
    "content names the weapon": [message.content.includes(t("selfTest.title")), true],
    "[module's addition, card]": [["aside", ".card"].map((one) => html.querySelectorAll(one).length), [1, 1]],
  });
}

export async function logEnd(bench: Bench): Promise<void> {
  const { log, card } = await cardInLog(bench);
  log.scrollTop = log.scrollHeight;
  card.style.minHeight = `${2 * log.clientHeight}px`;
  await expectSoon(() => ({ "at the end": [log.scrollHeight - log.scrollTop - log.clientHeight < 2, true] }));
}

export async function cardKeys(bench: Bench): Promise<void> {
  const { card } = await cardInLog(bench);
  const control = card.querySelector<HTMLElement>("button:enabled")!;
  control.focus({ preventScroll: true });
  expect({ "keyboard.hasFocus": [game.keyboard.hasFocus, true] });
}
