import type { Data } from "../../world/protocol.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { GivenOptions } from "../apps/options.ts";
import { h, iconButton } from "../dom.ts";
import { game, Hooks } from "../host.ts";
import { drawChatInput, processMessage } from "./chat-input.ts";
import { Panel } from "./panel.ts";

const BATCH_SIZE = 100;

const copiesOf = (id: string) => [...document.querySelectorAll(`.chat-log > [data-message-id="${id}"]`)];

const toEnd = (scroller: Element) => void (scroller.scrollTop = scroller.scrollHeight);

async function drawLog(): Promise<HTMLElement> {
  const log = h("ol", { class: "chat-log plain themed theme-light" });
  for (const message of game.messages.contents.slice(-BATCH_SIZE)) {
    if (message.visible) log.append(await message.renderHTML());
  }
  const scroller = h("div", { class: "chat-scroll", tabindex: 0 }, log);
  // A log opens at its end, once it has a size.
  const opening = new ResizeObserver(() => {
    if (!scroller.clientHeight) return;
    toEnd(scroller);
    opening.disconnect();
  });
  opening.observe(scroller);
  return scroller;
}

class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "chat-popout",
    classes: ["sidebar-popout"],
    window: { title: "Chat" },
    position: { width: 300, height: 600 },
  };

  override _renderHTML() {
    return drawLog();
  }

  override _replaceHTML(log: unknown, content: HTMLElement) {
    content.replaceChildren(log as HTMLElement);
  }
}

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "chat" };
  readonly processMessage = processMessage;
  #popout = new ChatPopout();
  #drawn: Promise<unknown> = Promise.resolve();

  constructor() {
    super();
    Hooks.on("createChatMessage", (message: Data) => void this.postOne(message));
    Hooks.on("updateChatMessage", (message: Data) => void this.updateMessage(message));
    Hooks.on(
      "deleteChatMessage",
      ({ id }: Data) => void this.#inOrder(() => copiesOf(id).forEach((copy) => copy.remove())),
    );
  }

  override async _renderHTML() {
    const popOut = iconButton("Pop Out Chat", "up-right-from-square", { onclick: () => this.renderPopout() });
    return { log: await drawLog(), input: drawChatInput(popOut) };
  }

  renderPopout() {
    return this.#popout.render({ force: true });
  }

  /** Drawing is asynchronous, so without turns an older copy could land on a newer one. */
  #inOrder(job: () => unknown) {
    this.#drawn = this.#drawn.then(job).catch(reportError);
    return this.#drawn;
  }

  postOne(message: Data) {
    return this.#inOrder(async () => {
      if (!message.visible || copiesOf(message.id).length) return;
      for (const log of document.querySelectorAll(".chat-log")) log.append(await message.renderHTML());
      this.scrollBottom();
    });
  }

  /** Redraws every copy. A visible message that is not in the log is added to it, as in Foundry. */
  async updateMessage(message: Data) {
    await this.#inOrder(async () => {
      for (const copy of copiesOf(message.id))
        copy.replaceWith(...(message.visible ? [await message.renderHTML()] : []));
    });
    if (game.messages.has(message.id)) await this.postOne(message);
  }

  /** As in Foundry, nothing keeps the log there when a message grows. */
  scrollBottom() {
    for (const scroller of document.querySelectorAll(".chat-scroll")) toEnd(scroller);
  }
}
