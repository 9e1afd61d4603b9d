import { EmbeddedField, flag, IdField, image, listed, number, optionalText, text } from "../data/document-fields.ts";
import { ArrayField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { getProperty } from "../data/objects.ts";
import type { Data, Value } from "../protocol.ts";
import { CONFIG, game, globals, isV14, session } from "../session.ts";
import { syntheticSource } from "../store.ts";
import { strict } from "../strict.ts";
import { Document } from "./document.ts";

const bar = (initial: string | null = null) =>
  new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });

/** The fields that a prototype token shares with a placed one. */
export const tokenAppearance = () => ({
  name: text(),
  actorLink: flag(),
  displayName: number(0),
  displayBars: number(0),
  disposition: new NumberField({ required: true, choices: [-2, -1, 0, 1], initial: -1 }),
  width: number(1),
  height: number(1),
  lockRotation: flag(),
  texture: new SchemaField({
    src: image("icons/svg/mystery-man.svg"),
    scaleX: number(1),
    scaleY: number(1),
    tint: text("#ffffff"),
  }),
  bar1: bar(session.manifest.primaryTokenAttribute),
  bar2: bar(session.manifest.secondaryTokenAttribute),
  light: new SchemaField({
    bright: number(0),
    dim: number(0),
    angle: number(360),
    alpha: number(0.5),
    color: optionalText(),
    animation: new SchemaField({ type: optionalText(), speed: number(5), intensity: number(5), reverse: flag() }),
  }),
  sight: new SchemaField({
    enabled: flag(),
    range: new NumberField({ initial: 0 }),
    angle: number(360),
    visionMode: text("basic"),
  }),
  appendNumber: flag(),
  prependAdjective: flag(),
  flags: new ObjectField(),
});

const DEFAULT_LEVEL = "defaultLevel0000";
const WHOLE_DELTA = ["_id", "system", "items", "effects", "flags"];

export class TokenDocument extends Document {
  static override documentName = "Token";

  static override defineSchema() {
    return {
      ...tokenAppearance(),
      _id: new IdField(),
      actorId: new IdField(),
      // In v14 a token that differs in nothing from its base actor has no delta (foundryvtt issue 13097).
      delta: new ObjectField(isV14() ? { nullable: true, initial: null } : {}),
      ...(isV14() && { level: text(DEFAULT_LEVEL) }),
      x: number(0),
      y: number(0),
      elevation: number(0),
      sort: number(0),
      hidden: flag(),
    };
  }

  override _initialize(): void {
    super._initialize();
    this._actorIsStale = true;
    // Before it is created, v13 changes a token's actor through its ActorDelta, as dnd5e's TokenDocument5e does.
    const updateSource = (delta: Data) => this.updateSource({ delta });
    if (!isV14()) this.delta = Object.defineProperty({ ...this.delta }, "updateSource", { value: updateSource });
  }

  /** Whether v14 can build a delta out of part of one is unconfirmed, so here it cannot. */
  override updateSource(changes: Data = {}, options: Data = {}): Data {
    if (this._source.delta === null && changes.delta && !WHOLE_DELTA.every((key) => key in changes.delta))
      throw new Error("This token has no delta to merge a part of one into.");
    return super.updateSource(changes, options);
  }

  get baseActor(): Value {
    return game.actors.get(this.actorId) ?? null;
  }
  /** An unlinked token's actor is one lasting object, which shares its base actor's id. */
  get actor(): Value {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (this._actorIsStale) {
      this._actorIsStale = false;
      const Actor = CONFIG.Actor.documentClass;
      const _source = Actor._cleanSource(syntheticSource(base._source, this._source.delta), { strict: false });
      this._actor ??= new Actor(_source, { parent: this, adopt: true, unprepared: true });
      Object.assign(this._actor, { _source }).reset();
    }
    return this._actor;
  }
  override prepareEmbeddedDocuments(): void {
    void this.actor;
  }

  get combatant(): Value {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }
  getBarAttribute(barName: string, { alternative }: Data = {}): Data | null {
    const attribute = alternative ?? this[barName].attribute;
    const data = attribute && this.actor ? getProperty(this.actor.system, attribute) : undefined;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: true };
    return data?.max === undefined
      ? null
      : { type: "bar", attribute, value: data.value, max: data.max, editable: true };
  }

  static async createCombatants(tokens: Data[], { combat = game.combat }: Data = {}): Promise<Data[]> {
    combat ??= await CONFIG.Combat.documentClass.create({ active: true });
    const joining = tokens.filter((token) => !combat.getCombatantsByToken(token).length);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }
  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return active;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.userId) return;
    for (const combat of game.combats)
      for (const combatant of combat.getCombatantsByToken(this)) void combatant.delete();
  }
}

export class Scene extends Document {
  static override documentName = "Scene";

  static override defineSchema() {
    const { size = 100, type = 1, distance = 1, units = "" } = session.manifest.grid ?? {};
    return {
      ...listed(),
      active: flag(),
      navigation: flag(true),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      ...(isV14() && {
        levels: new ArrayField(new ObjectField(), {
          initial: () => [{ _id: DEFAULT_LEVEL, elevation: { bottom: 0, top: 20 } }],
        }),
      }),
      tokenVision: flag(true),
      grid: new SchemaField({ size: number(size), type: number(type), distance: number(distance), units: text(units) }),
      tokens: new EmbeddedField("Token"),
    };
  }

  /** A world's first scene becomes the active one. */
  override async _preCreate(...args: Value[]): Promise<boolean | void> {
    if (!game.scenes.size && !("active" in args[0])) this.updateSource({ active: true });
    return super._preCreate(...args);
  }

  /** The map lies within a margin of whole squares, and tokens are placed from the margin's corner. */
  get dimensions(): Data {
    const { width: sceneWidth, height: sceneHeight, padding, grid } = this;
    const [sceneX, sceneY] = [sceneWidth, sceneHeight].map(
      (side) => Math.ceil((side * padding) / grid.size) * grid.size,
    );
    const [width, height] = [sceneWidth + 2 * sceneX!, sceneHeight + 2 * sceneY!];
    return strict("Scene#dimensions", { width, height, size: grid.size, sceneX, sceneY, sceneWidth, sceneHeight });
  }
  /** Every user views the active scene, so this only picks v14's level. */
  async view({ level }: Data = {}): Promise<this> {
    this._viewedLevel = level;
    return this;
  }
  get isView(): boolean {
    return globals.canvas.scene === this;
  }
  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }: Data) => ({ _id: id, active: id === this.id })));
    return this;
  }
}
