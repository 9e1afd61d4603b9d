import { redrawn } from "./redraw/redrawn.ts";
import { noteTyping, restoreTyping, type Typing } from "./redraw/typing.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Syncing = [string, HTMLElement, HTMLElement, foundry.applications.api.HandlebarsApplicationMixin.PartState];

export const template = (name: string): string => `systems/deathbringer/templates/${name}.hbs`;

export const render = (name: string, context: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(template(name), context as Record<string, unknown>);

/** The base of every window that is not a document's sheet. */
export class DeathbringerWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: object = { classes: ["deathbringer"], window: { resizable: true } };

  /** The parts to draw when a redraw of the open window names none. The rest keep what has been typed in them. */
  protected readonly liveParts?: string[];

  protected override _configureRenderOptions(options: { parts?: string[] }): void {
    if (this.rendered) options.parts ??= this.liveParts;
    super._configureRenderOptions(options);
  }

  protected override _preSyncPartState(...[id, fresh, prior, state]: Syncing): void {
    super._preSyncPartState(id, fresh, prior, state);
    noteTyping(prior, state as Typing);
  }

  protected override _syncPartState(...[id, fresh, prior, state]: Syncing): void {
    super._syncPartState(id, fresh, prior, state);
    restoreTyping(fresh, state as Typing);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    redrawn(this.element, this.id);
  }
}
