import type { Data } from "../../world/protocol.ts";
import { CONFIG, game, Hooks } from "../host.ts";

const objects = new WeakMap<Data, Token>();
export const controlled = new Set<Token>();

/** A token as placed on the canvas: https://foundryvtt.com/api/classes/foundry.canvas.placeables.Token.html */
export class Token {
  static of(document: Data): Token {
    if (!objects.has(document)) objects.set(document, new CONFIG.Token.objectClass(document));
    return objects.get(document)!;
  }

  /** Whether it shows the turn marker. */
  _marked = false;

  readonly renderFlags = {
    set: ({ refreshTurnMarker }: Data) => void (refreshTurnMarker && this._refreshTurnMarker()),
  };

  constructor(readonly document: Data) {
    this._refreshTurnMarker();
  }

  _refreshTurnMarker(): void {
    this._marked = game.combat?.combatant?.tokenId === this.id;
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Data | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get controlled() {
    return controlled.has(this);
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get bounds() {
    const { x, y, parent } = this.document;
    const [width, height] = [this.document.width * parent.grid.size, this.document.height * parent.grid.size];
    const contains = (px: number, py: number) => px >= x && px < x + width && py >= y && py < y + height;
    return { x, y, width, height, contains };
  }
  get center(): { x: number; y: number } {
    const { x, y, width, height } = this.bounds;
    return { x: x + width / 2, y: y + height / 2 };
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): void {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const targets: Set<Token> = game.user.targets;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}
