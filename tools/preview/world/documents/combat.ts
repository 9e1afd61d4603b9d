import {
  common,
  EmbeddedField,
  flag,
  ForeignField,
  IdField,
  image,
  number,
  text,
  typed,
} from "../data/document-fields.ts";
import { NumberField } from "../data/fields.ts";
import { Hooks } from "../game/hooks.ts";
import type { Data, Value, Write } from "../protocol.ts";
import { CONFIG, game, session } from "../session.ts";
import { byId, updateSource } from "../store.ts";
import { Document } from "./document.ts";

export class Combat extends Document {
  static override documentName = "Combat";
  declare turns: Data[];

  static override defineSchema() {
    return {
      ...common(),
      ...typed("Combat", ["base"]),
      scene: new ForeignField("Scene"),
      combatants: new EmbeddedField("Combatant"),
      active: flag(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0, initial: null }),
      sort: number(0),
    };
  }

  protected override _configure(context: Data): void {
    super._configure(context);
    this.turns = [];
    this.current = { round: this._source.round, turn: this._source.turn, combatantId: null, tokenId: null };
  }

  get combatant(): Data | undefined {
    return this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  override get visible(): boolean {
    return true;
  }
  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }
  get settings(): Data {
    return game.settings.get("core", "combatTrackerConfig");
  }
  getCombatantsByToken(token: Value): Data[] {
    return this.combatants.filter((combatant: Data) => combatant.tokenId === (token.id ?? token));
  }
  getCombatantsByActor(actor: Value): Data[] {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter((combatant: Data) => combatant.actorId === (actor.id ?? actor));
  }

  /** The order is worked out again only when combatants change, not on every update. */
  override prepareDerivedData(): void {
    if (this.combatants.size && !this.turns.length) this.setupTurns();
  }
  setupTurns(): Data[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    // A turn past the end of the order begins the next round, in this window alone.
    if (this.turn !== null && this.turn >= this.turns.length) {
      this.turn = 0;
      this.round++;
    }
    this.current = this._getCurrentState();
    return this.turns;
  }
  _sortCombatants(a: Data, b: Data): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }
  _getCurrentState({ id = null, tokenId = null }: Data = this.combatant ?? {}): Data {
    return { round: this.round, turn: this.turn, combatantId: id, tokenId };
  }

  /** A write to combatants carries the option `combatTurn`, so that whoever has the turn keeps it in the new order. */
  _turnAfter(action: Write["action"], entries: Data[]): number | undefined {
    if (!this.started || !this.combatant) return undefined;
    const source = this.toObject();
    if (action === "delete") source.combatants = source.combatants.filter(({ _id }: Data) => !byId(entries, _id));
    else updateSource("Combat", source, { combatants: entries });
    const { turns } = new (this.constructor as typeof Combat)(source);
    const kept = turns.findIndex(({ id }) => id === this.combatant!.id);
    return kept < 0 ? Math.max(0, Math.min(this.turn, turns.length - 1)) : kept;
  }

  activate(): Promise<Value[]> {
    return Combat.updateDocuments(game.combats.map(({ id }: Data) => ({ _id: id, active: id === this.id })));
  }
  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }
  nextRound(): Promise<this> {
    return this._advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }
  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this._advance("combatRound", { round: this.round - 1, turn }, -1);
  }
  nextTurn(): Promise<this> {
    const turn = this.turns.findIndex(
      (next, i) => i > (this.turn ?? -1) && !(this.settings.skipDefeated && next.isDefeated),
    );
    return turn < 0 || !this.started ? this.nextRound() : this._advance("combatTurn", { round: this.round, turn }, 1);
  }
  previousTurn(): Promise<this> {
    return this.turn
      ? this._advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }
  /** Foundry asks first. Here the tracker's button does the asking. */
  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }
  getTimeDelta(fromRound: number, _fromTurn: number | null, toRound: number): number {
    return (Math.max(toRound, 1) - Math.max(fromRound, 1)) * CONFIG.time.roundTime;
  }
  private async _advance(hook: string, changes: Data, direction: number): Promise<this> {
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, changes.round) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: Data = {}): Promise<this> {
    const updates = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      await roll.toMessage({ speaker: { alias: combatant.name }, flags: { core: { initiativeRoll: true } } });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled().map(({ id }) => id),
      options,
    );
  }
  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled()
        .filter(({ isNPC }) => isNPC)
        .map(({ id }) => id),
      options,
    );
  }
  private _unrolled(): Data[] {
    return this.combatants.filter((combatant: Data) => combatant.isOwner && combatant.initiative === null);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    this._followTurn("combatants" in changed, options);
    const moved = "turn" in changed || "round" in changed;
    if (moved && this.started && !game.user.isGM && this.combatant?.isOwner) this._playCombatSound("yourTurn");
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this._updateTurnMarkers();
  }
  /** Asks only the token whose turn it is, and those that have a marker now. */
  _updateTurnMarkers(): void {
    for (const { token } of this.combatants)
      if (token?.object && (token.object._marked || token === this.combatant?.token))
        token.object.renderFlags.set({ refreshTurnMarker: true });
  }
  /** The preview has no combat themes, so this is silent. */
  _playCombatSound(_announcement: string): void {}
  protected override _onDescendantChange(action: string, args: Value[]): void {
    super._onDescendantChange(action, args);
    this._followTurn(true, args[4]);
    if (args[4].render !== false) game.combats.render(false);
  }
  private _followTurn(reorder: boolean, { turnEvents, combatTurn }: Data): void {
    const before = this.current;
    if (reorder) this.setupTurns();
    this.current = this._getCurrentState();
    this._updateTurnMarkers();
    const compared = combatTurn === undefined ? ["round", "turn", "combatantId"] : ["combatantId"];
    if (compared.every((key) => before[key] === this.current[key])) return;
    this.previous = before;
    if (turnEvents !== false && this.started) void this._manageTurnEvents();
  }

  /** The four events run for the active GM alone, in each of that user's windows, and only going forward. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current, combatant } = this;
    const isNewRound = current.round > previous.round;
    if (
      game.user.isActiveGM &&
      (isNewRound || (current.round === previous.round && current.turn > (previous.turn ?? -1)))
    ) {
      const last = this.combatants.get(previous.combatantId);
      if (last) await this._onEndTurn(last, { round: previous.round, turn: previous.turn, skipped: false });
      if (isNewRound && previous.round) await this._onEndRound({ round: previous.round, skipped: false });
      if (isNewRound) await this._onStartRound({ round: current.round, skipped: false });
      if (combatant) await this._onStartTurn(combatant, { round: current.round, turn: current.turn, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }
}
for (const event of ["_onEndTurn", "_onEndRound", "_onStartRound", "_onStartTurn"])
  Combat.prototype[event] = async () => {};

export class Combatant extends Document {
  static override documentName = "Combatant";

  static override defineSchema() {
    return {
      ...common(),
      ...typed("Combatant", ["base"]),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      name: text(),
      img: image(),
      initiative: number(),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): Value {
    return this.parent;
  }
  get token(): Value {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Value {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): Data[] {
    return game.users.filter((user: Data) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Participant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }
  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? session.manifest.initiative);
  }
  getInitiativeRoll(formula?: string): Value {
    return new CONFIG.Dice.rolls[0](formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }
}
