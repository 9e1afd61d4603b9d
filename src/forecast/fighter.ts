import type { AnyAction } from "../rules/engine/action.ts";
import { conditionWith } from "../rules/conditions/condition-rules.ts";
import type { Change } from "../rules/ledger/effect.ts";
import type { Start } from "../rules/engine/outcome.ts";
import type { Rules } from "../rules/engine/rule-set.ts";
import type { Snapshot, Weapon } from "../rules/engine/snapshot.ts";
import type { Entrant } from "./encounter.ts";

/** A weapon, and the action that a turn with it takes. */
export interface Step {
  action: AnyAction;
  item: Weapon;
  facts: unknown;
}

/** What has been worked out from a fighter's gear and conditions, and holds until they change. */
interface Known {
  steps?: Step[];
  asTarget: Map<AnyAction, unknown>;
}

const RUNNING_COUNTS = ["hp", "luck", "toll"];

/** One entrant, used again for each fight. */
export class Fighter {
  actor!: Snapshot;
  known!: Known;
  /** Not dead, down or helpless. */
  standing!: boolean;
  hasFallen!: boolean;
  hasCast!: boolean;
  /** The last round in which they were hurt. */
  hurtIn!: number;
  /** The help that a card has offered to anyone, such as stopping their bleeding. */
  plea?: Start;
  /** The ids of their weapons, best first. */
  ranking?: string[];
  readonly #atStart: Known = { asTarget: new Map() };

  constructor(
    readonly entrant: Entrant,
    readonly rules: Rules,
  ) {
    this.reset();
  }

  reset(): void {
    const { actor } = this.entrant;
    this.actor = { ...actor, counts: { ...actor.counts } };
    this.known = this.#atStart;
    this.standing = this.#stands();
    this.hasFallen = !this.standing;
    this.hasCast = false;
    this.hurtIn = 0;
    this.plea = undefined;
  }

  #stands(): boolean {
    const { actor } = this;
    return !actor.dead && !this.rules.isDown(actor) && !conditionWith(actor, "helpless");
  }

  /** Gear is shared with the entrant, so a piece is copied before anything changes it. */
  copyGear(id: string): void {
    this.actor.gear = this.actor.gear.map((gear) => (gear.id === id ? { ...gear } : gear));
  }

  note(changes: Change[]): void {
    const standing = this.#stands();
    if (standing !== this.standing || changes.some((change) => this.#matters(change)))
      this.known = { asTarget: new Map() };
    this.standing = standing;
    this.hasFallen ||= !standing;
  }

  /** HP, Luck and one arrow fewer change no one's figures. */
  #matters(change: Change): boolean {
    if (change.kind === "count") return !RUNNING_COUNTS.includes(change.what);
    if (change.kind !== "gearCount" || change.what !== "quantity") return true;
    return !this.actor.gear.find(({ id }) => id === change.item)?.quantity;
  }

  asTargetOf(action: AnyAction): unknown {
    const { asTarget } = this.known;
    if (!asTarget.has(action)) asTarget.set(action, action.target!(this.actor, this.rules));
    return asTarget.get(action);
  }
}
