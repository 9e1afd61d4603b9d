import type { Data } from "../../world/protocol.ts";
import { h, iconButton, parseHTML } from "../dom.ts";
import { game, Hooks } from "../host.ts";
import { textEditor } from "../text/text-editor.ts";

function drawRoll(roll: Data, isPrivate: boolean): HTMLElement {
  const faces = (roll.dice as Data[]).flatMap((die) =>
    (die.results as Data[]).map(({ result, active }) =>
      h("li", { class: `roll die d${die.faces}${active ? "" : " discarded"}` }, String(result)),
    ),
  );
  const result = h(
    "div",
    { class: "dice-result" },
    h("div", { class: "dice-formula" }, isPrivate ? "???" : roll.formula),
    !isPrivate && h("div", { class: "dice-tooltip" }, h("ol", { class: "dice-rolls" }, ...faces)),
    h("h4", { class: "dice-total", "aria-level": 3 }, isPrivate ? "?" : String(roll.total)),
  );
  return h("div", { class: "dice-roll" }, result);
}

export async function renderRoll(this: Data, { isPrivate = false } = {}): Promise<string> {
  return drawRoll(this, isPrivate).outerHTML;
}

/** A message's rolls draw themselves when its content has no markup of its own, and always when they are private. */
async function contentOf(message: Data): Promise<Node[]> {
  const isPrivate = !message.isContentVisible;
  const content = parseHTML(await textEditor.enrichHTML(message.content));
  const showRolls = message.rolls.length && (isPrivate || !content.childElementCount);
  if (!showRolls) return [content];
  return Promise.all(message.rolls.map(async (roll: Data) => parseHTML(await roll.render({ isPrivate }))));
}

/** `ChatMessage#renderHTML`, with the class names that systems rely on. */
export async function renderMessage(this: Data, { canDelete = game.user.isGM } = {}): Promise<HTMLElement> {
  const hidden = !this.isContentVisible;
  const author = this.author?.name ?? "";
  const whisperTo = this.whisper.map((id: string) => game.users.get(id)?.name).join(", ");
  const time = new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const flavor = hidden ? `${author} privately rolled some dice` : this.flavor && parseHTML(this.flavor);
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender", "aria-level": 2 }, hidden ? author : this.alias),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      canDelete && iconButton("Delete Message", "trash", { class: "message-delete", onclick: () => this.delete() }),
    ),
    whisperTo && h("span", { class: "whisper-to" }, `To: ${whisperTo}`),
    flavor && h("span", { class: "flavor-text" }, flavor),
  );
  const content = h("div", { class: "message-content" }, ...(await contentOf(this)));
  const element = h("li", { class: "chat-message message flexcol", "data-message-id": this.id }, header, content);
  element.classList.toggle("whisper", Boolean(whisperTo));
  element.classList.toggle("blind", this.blind);
  Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject(), user: game.user, canDelete });
  return element;
}
