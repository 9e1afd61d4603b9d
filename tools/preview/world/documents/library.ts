import { common, EmbeddedField, flag, ForeignField, image, listed, name, number } from "../data/document-fields.ts";
import { optionalText, ownership, text, typed } from "../data/document-fields.ts";
import { ArrayField, DocumentUUIDField, HTMLField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { LEVELS } from "../permissions.ts";
import type { Data, Value } from "../protocol.ts";
import { CONFIG, game, globals } from "../session.ts";
import { Document } from "./document.ts";

const oneOf = (...choices: string[]) => new StringField({ required: true, choices, initial: choices[0] });
const asText = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export class Macro extends Document {
  static override documentName = "Macro";
  static override defineSchema() {
    return {
      ...listed(),
      type: oneOf("chat", "script"),
      author: new ForeignField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: oneOf("global", "actors", "actor"),
      command: text(),
    };
  }

  /** Whoever makes or imports a macro is its author. */
  override async _preCreate(...args: Value[]): Promise<boolean | void> {
    this.updateSource({ author: game.userId });
    return super._preCreate(...args);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }
  async execute(scope: Data = {}): Promise<Value> {
    if (!this.canExecute) return void globals.ui.notifications.warn(`You may not run the macro "${this.name}".`);
    const Message = CONFIG.ChatMessage.documentClass;
    const speaker = Message.getSpeaker(scope);
    if (this.type === "chat") return Message.create({ content: this.command, speaker });
    const token = globals.canvas.scene?.tokens.get(speaker.token)?.object ?? null;
    const names = {
      speaker,
      actor: Message.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

export class Folder extends Document {
  static override documentName = "Folder";
  static override defineSchema() {
    return {
      ...common(),
      name: name(),
      type: name(),
      description: new HTMLField(),
      folder: new ForeignField("Folder"),
      sorting: oneOf("a", "m"),
      sort: number(0),
      color: optionalText(),
    };
  }

  get contents(): Data[] {
    if (this.pack) return this.compendium.index.filter((entry: Data) => entry.folder === this.id);
    return game.collections.get(this.type).filter((document: Data) => document.folder === this);
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  static override defineSchema() {
    return { ...listed(), pages: new EmbeddedField("JournalEntryPage"), categories: new ArrayField(new ObjectField()) };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  static override defineSchema() {
    return {
      ...common(),
      ...typed("JournalEntryPage", ["text", "image", "pdf", "video"]),
      name: name(),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), markdown: new StringField(), format: number(1) }),
      src: optionalText(),
      category: optionalText(),
      sort: number(0),
      ownership: ownership(LEVELS.INHERIT),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  static override defineSchema() {
    return {
      ...listed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total: number): Data[] {
    return this.results.filter(({ drawn, range }: Data) => !drawn && total >= range[0] && total <= range[1]);
  }
  async roll({ roll = Roll.create(this.formula) }: Data = {}): Promise<Data> {
    const rolled = await roll.reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }
  async draw({ roll, displayChat = true, ...mode }: Data = {}): Promise<Data> {
    const drawn = await this.roll({ roll });
    if (!displayChat) return drawn;
    const results = drawn.results.map(
      ({ name, description }: Data) => `<div>${name && `<strong>${asText(name)}</strong>`}${description}</div>`,
    );
    // A headless window draws no dice.
    const dice = this.displayRoll ? ((await drawn.roll.render?.()) ?? "") : "";
    const content = `<div class="table-draw">${dice}${results.join("")}</div>`;
    const flavor = `Draws a result from the ${asText(this.name)} table.`;
    await drawn.roll.toMessage({ content, flavor, flags: { core: { RollTable: this.id } } }, mode);
    return drawn;
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  static override defineSchema() {
    return {
      ...common(),
      type: oneOf("text", "document"),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1),
      range: new ArrayField(number(0), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

export class Setting extends Document {
  static override documentName = "Setting";
  static override defineSchema() {
    return { _id: common()._id, key: name(), value: text() };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    game.settings._announce(this.key, options, userId);
  }
  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    game.settings._announce(this.key, options, userId);
  }
}
