import type { Data } from "../world/protocol.ts";
import type { GivenOptions } from "./apps/options.ts";
import { allowDrop, getDragEventData, h } from "./dom.ts";
import { documentClass, foundry, game, Hooks, watch } from "./host.ts";
import { Panel } from "./sidebar/panel.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** What Foundry makes of a drop that no hook has claimed. */
function macroToOpen({ name, uuid }: Data): Promise<Data> {
  const command = `(await fromUuid("${uuid}")).sheet.render(true);`;
  return documentClass("Macro").create({ name: `Display ${name}`, type: "script", command });
}

/** A slot can hold only one of the world's macros. */
const inWorld = async (macro: Data): Promise<Data> =>
  macro.pack ? documentClass("Macro").create(game.macros.fromCompendium(macro, { clearFolder: true })) : macro;

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "hotbar" };

  constructor() {
    super();
    watch(["User", "Macro"], () => this.render());
  }

  async #drop(event: DragEvent, slot: number) {
    const data = getDragEventData(event);
    if (Hooks.call("hotbarDrop", this, data, slot) === false || !data.uuid) return;
    const dropped = await foundry.utils.fromUuid(data.uuid);
    await game.user.assignHotbarMacro(await (data.type === "Macro" ? inWorld : macroToOpen)(dropped), slot);
  }

  override async _renderHTML() {
    const slots = SLOTS.map((slot) => {
      const macro = game.macros.get(game.user.hotbar[slot]);
      const label = macro?.name ?? `Empty slot ${slot}`;
      const face = macro ? h("img", { src: macro.img, alt: "", draggable: "false" }) : String(slot);
      const run = h(
        "button",
        { type: "button", "aria-label": label, title: label, onclick: () => macro?.execute() },
        face,
      );
      const ondrop = (event: DragEvent) => this.#drop(event, slot);
      return h(
        "li",
        { class: `slot ${macro ? "full" : "open"}`, "data-slot": slot, ondragover: allowDrop, ondrop },
        run,
      );
    });
    return { hotbar: h("menu", { id: "action-bar", class: "plain" }, ...slots) };
  }
}
