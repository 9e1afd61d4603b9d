import { template } from "../window.ts";
import { deathbringerSheet } from "./base-sheet.ts";
import { itemView } from "./item-view.ts";

export class DeathbringerItemSheet extends deathbringerSheet(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = { classes: ["item", "flowing"], position: { width: 480, height: 620 } };
  static override PARTS = {
    item: { template: template("sheets/item"), templates: [template("parts/identity")] },
    description: { template: template("sheets/description"), templates: [template("parts/editor")] },
    figures: {
      template: template("sheets/item-figures"),
      templates: [
        template("parts/field"),
        template("parts/effects"),
        template("traits/list"),
        template("traits/beside"),
      ],
    },
  };

  protected override async _prepareContext(options: object) {
    return { ...(await super._prepareContext(options)), ...(await itemView(this.document as Item.Implementation)) };
  }
}
