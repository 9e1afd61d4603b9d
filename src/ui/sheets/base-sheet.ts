import { isNewerWorld } from "../../foundry/format.ts";
import type { Moves } from "../../rules/engine/typed-count.ts";
import { pinInstead } from "../glossary/explain.ts";
import { redrawn } from "../redraw/redrawn.ts";
import { nameOf, noteTyping, restoreTyping, type Typing } from "../redraw/typing.ts";
import { TRAIT_ACTIONS } from "../traits/actions.ts";
import { SHEET_ACTIONS } from "./buttons.ts";
import { changedField, isNumber, movesIn, saveNumber } from "./form.ts";
import { OPEN_EDITOR, saveOpenEditors } from "./open-editors.ts";

type Sheet = foundry.applications.api.DocumentSheetV2.Any & { isEditable: boolean };

/** The little of Foundry's sheet classes that ours override. The declared generics are too deep to extend through a mixin. */
declare class Base {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  static TABS: object;
  readonly document: Actor.Implementation | Item.Implementation;
  readonly element: HTMLElement;
  switches: Switches;
  readonly tabGroups: Record<string, string>;
  get isEditable(): Sheet["isEditable"];
  render(options?: object): Promise<this>;
  close(): Promise<this>;
  changeTab(tab: string, group: string, options?: object): void;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _prepareContext(options: object): Promise<object>;
  protected _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: Typing): void;
  protected _syncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: Typing): void;
  protected _processFormData(event: Event | null, form: HTMLFormElement, data: object): object;
  protected _onChangeForm(config: object, event: Event): void;
  protected _onFirstRender(context: object, options: object): Promise<void>;
  protected _preClose(options: object): Promise<void>;
  protected _toggleDisabled(disabled: boolean): void;
  protected _canDragDrop(selector: string): boolean;
  protected _onDragStart(event: DragEvent): Promise<void>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

const HARMLESS =
  '[data-action="tab"], [data-action="open"], [data-action="flip"], [data-action="print"], [data-search], [data-command="rules"], [data-command="offerItem"]';

/** What a user can turn on for as long as a sheet is open. */
export type Switches = Partial<Record<"explain" | "ask" | "reorder" | "more", boolean>>;

function flip(this: Base, _event: Event, button: HTMLElement) {
  const name = button.dataset.switch as keyof Switches;
  this.switches[name] = !this.switches[name];
  void this.render();
}

/** Foundry's shortcuts, Escape among them, are off while the keyboard is ours. */
function takeKeyboard(content: HTMLElement, close: () => unknown): void {
  content.tabIndex = -1;
  content.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.target !== content) return;
    event.stopPropagation();
    close();
  });
  if (!content.ownerDocument.querySelector("dialog:modal")) content.focus({ preventScroll: true });
}

/** What actors' and items' sheets share. */
export function deathbringerSheet(FoundrySheet: unknown): typeof Base {
  const Drawn = foundry.applications.api.HandlebarsApplicationMixin(FoundrySheet as never) as unknown as typeof Base;
  return class DeathbringerSheet extends Drawn {
    static override DEFAULT_OPTIONS = {
      classes: ["deathbringer"],
      actions: { ...SHEET_ACTIONS, ...TRAIT_ACTIONS, flip },
      form: { submitOnChange: true },
      window: { resizable: true },
    };

    override get isEditable() {
      return super.isEditable && !isNewerWorld();
    }

    override switches: Switches = {};

    protected override async _prepareContext(options: object) {
      return { ...(await super._prepareContext(options)), switches: this.switches };
    }

    /** The HTML that each part in the page was drawn from. */
    #drawn = new WeakMap<Element, string>();

    /** For each count being typed, what cards had done to it at the first key. */
    #seen = new Map<string | undefined, Moves | undefined>();

    /** A part that would come out the same is left alone, so a change of HP does not lay out the inventory again. */
    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object) {
      const changed = Object.entries(parts).filter(([id, fresh]) => {
        const html = `${this.isEditable} ${fresh.outerHTML}`;
        this.#drawn.set(fresh, html);
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        // Replacing an open text editor would lose what is in it.
        return !prior || (this.#drawn.get(prior) !== html && !prior.querySelector(OPEN_EDITOR));
      });
      super._replaceHTML(Object.fromEntries(changed), content, options);
    }

    protected override async _onFirstRender(context: object, options: object) {
      await super._onFirstRender(context, options);
      this.element.addEventListener("beforeinput", ({ target }) => {
        const input = target as HTMLInputElement;
        if (isNumber(input) && (input.value === input.defaultValue || !this.#seen.has(nameOf(input))))
          this.#seen.set(nameOf(input), movesIn(this.document, input));
      });
      // Foundry needs the portrait to be an image, which no key clicks by itself.
      this.element.addEventListener("keydown", ({ key, target }) => {
        if (["Enter", " "].includes(key) && (target as Element).matches("img")) (target as HTMLElement).click();
      });
      // While Explain is on, a control says what it is in place of acting.
      this.element.addEventListener("click", (event) => this.switches.explain && pinInstead(event), { capture: true });
      takeKeyboard(this.element.querySelector(".window-content")!, () => this.close());
    }

    protected override async _onRender(context: object, options: object) {
      await super._onRender(context, options);
      // These repeat their field's or their first row's explanation, and would double the stops for Tab.
      for (const term of this.element.querySelectorAll<HTMLElement>(":is(label, .hp, li + li) span[data-explain]"))
        term.tabIndex = this.switches.explain ? 0 : -1;
      redrawn(this.element, this.element.id);
    }

    protected override async _preClose(options: object) {
      await saveOpenEditors(this.element, this.document);
      await super._preClose(options);
      this.switches = {};
    }

    /** Only the tab in view is filled. */
    override changeTab(tab: string, group: string, options?: object) {
      super.changeTab(tab, group, options);
      void this.render();
    }

    protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: Typing) {
      super._preSyncPartState(id, fresh, prior, state);
      noteTyping(prior, state);
    }

    protected override _syncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: Typing) {
      super._syncPartState(id, fresh, prior, state);
      restoreTyping(fresh, state);
    }

    protected override _onChangeForm(config: object, event: Event) {
      const input = event.target as HTMLInputElement;
      // A field that has been edited no longer shows what was drawn.
      this.#drawn.delete(input.closest("[data-application-part]")!);
      if (!isNumber(input)) return super._onChangeForm(config, event);
      const seen = this.#seen.get(nameOf(input));
      this.#seen.delete(nameOf(input));
      // An entry that is refused or cut short may change nothing, and so bring no redraw of its own.
      if (this.isEditable) void saveNumber(this.document, input, seen).finally(() => this.render());
    }

    protected override _processFormData(event: Event | null, form: HTMLFormElement, data: object) {
      return changedField(this.document, event, super._processFormData(event, form, data));
    }

    /** Foundry disables every button on a read-only sheet, even those that change nothing. */
    protected override _toggleDisabled(disabled: boolean) {
      super._toggleDisabled(disabled);
      for (const button of this.element.querySelectorAll(HARMLESS)) button.removeAttribute("disabled");
    }
  };
}
