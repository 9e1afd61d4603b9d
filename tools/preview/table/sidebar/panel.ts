import { ApplicationV2 } from "../apps/application.ts";
import type { GivenOptions } from "../apps/options.ts";

export type Parts = Record<string, HTMLElement>;

/** A fixed piece of the interface. As in Foundry, a render replaces its parts and leaves its root alone. */
export class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = { tag: "section", window: { frame: false, positioned: false } };

  get active() {
    return !this.element.hidden;
  }

  /** A panel with no tab of its own is always in view. */
  activate() {
    document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab="${this.id}"]`)?.click();
  }

  /** Takes over the page's element of the same id. */
  override async _renderFrame() {
    return document.getElementById(this.id)!;
  }

  override _insertElement() {}

  override _replaceHTML(parts: unknown, content: HTMLElement) {
    for (const [id, part] of Object.entries(parts as Parts)) {
      part.dataset.applicationPart = id;
      const prior = content.querySelector(`[data-application-part="${id}"]`);
      const top = prior?.scrollTop;
      if (prior) prior.replaceWith(part);
      else content.append(part);
      if (top) part.scrollTop = top;
    }
  }
}
