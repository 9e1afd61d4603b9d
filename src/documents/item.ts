import { changesOf, type Change } from "../foundry/versions.ts";
import { FORMER_NAMES, formerNamesOf } from "../models/own-conditions.ts";
import { icon } from "../rules/engine/icon.ts";
import { unattended } from "../foundry/words.ts";
import { prepareCondition, redrawIcon } from "./condition-items.ts";

const PICTURES: Record<string, string> = {
  weapon: icon("broadsword"),
  armor: icon("breastplate"),
  gear: icon("swap-bag"),
  power: icon("pentacle"),
  miracle: icon("prayer"),
  condition: icon("bleeding-wound"),
  characterType: icon("hood"),
};

export class DeathbringerItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData) {
    return { img: PICTURES[String(data.type)] ?? PICTURES.gear! };
  }

  protected override async _preCreate(...given: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(...given)) === false) return false;
    // A player's own power waits for the GM. A ready one has a slug.
    if (this.type === "power" && !game.user.isGM && !(this.system as { slug: string }).slug)
      this.updateSource({ system: { approved: false } });
    if (this.type === "condition") prepareCondition(this, "byCard" in given[1]);
  }

  protected override _onUpdate(...given: Parameters<Item["_onUpdate"]>) {
    super._onUpdate(...given);
    const [{ name, img, system = {} }, , userId] = given;
    const looksChanged = name || img || ["key", "unidentified"].some((field) => field in system!);
    if (this.type === "condition" && looksChanged && userId === game.user.id) void unattended(() => redrawIcon(this));
  }

  /** Its bearer's roll data, with its own fields under `@item`. */
  override getRollData() {
    return { ...this.actor?.getRollData(), item: { ...this.system } };
  }

  /** Any change that a player makes to a power withdraws the GM's approval. */
  protected override async _preUpdate(...given: Parameters<Item["_preUpdate"]>) {
    const [changed] = given;
    if (this.type === "power" && !game.user.isGM) {
      const edits = foundry.utils.diffObject(this._source, changed);
      if ("name" in edits || "system" in edits) foundry.utils.setProperty(changed, "system.approved", false);
    }
    if (this.type === "condition" && !this.parent && changed.name && changed.name !== this.name)
      foundry.utils.setProperty(changed, FORMER_NAMES, [...new Set([...formerNamesOf(this), this.name])]);
    if (changed.name && changed.name !== this.name && this.#isWantedByName && !changed.system)
      foundry.utils.setProperty(changed, "system.slug", this.name);
    return super._preUpdate(...given);
  }

  /** A bow or a lamp knows it by its name alone, and would lose it to a new one. */
  get #isWantedByName(): boolean {
    const figures = ({ system }: Item.Implementation) =>
      system as Partial<Record<"slug" | "ammunition" | "fuel", string>>;
    const wants = (item: Item.Implementation) => [figures(item).ammunition, figures(item).fuel].includes(this.name);
    return this.type === "gear" && !figures(this).slug && [...game.items, ...(this.actor?.items ?? [])].some(wants);
  }
}

export class DeathbringerEffect extends ActiveEffect {
  get plainChanges(): Change[] {
    return changesOf(this);
  }

  /** An item's effects work only while it is held, whole and in use. */
  override get isSuppressed(): boolean {
    if (super.isSuppressed) return true;
    if (!(this.parent instanceof Item)) return false;
    const { pending, broken, dropped, equipped, quantity } = this.parent.system as unknown as Record<string, unknown>;
    return Boolean(pending || broken || dropped) || equipped === false || quantity === 0;
  }
}
