import { tokenName } from "../models/names.ts";
import { isFriendly, snapshot } from "../models/snapshot.ts";
import { traitsAt } from "../rules/traits/held.ts";
import { compareTurns, steps, type Round, type SideDice, type Side } from "../rules/combat/initiative.ts";
import { stableId } from "../rules/engine/stable-id.ts";
import { ROUND } from "../rules/engine/time.ts";
import { dice3d } from "../dice/dice-so-nice.ts";
import { ask } from "../socket/requests.ts";
import { activeRuleSet } from "../foundry/settings.ts";
import { attempt, refuse } from "../foundry/words.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Combat: {
      deathbringer: {
        dice?: Record<string, SideDice>;
        /** Fixed places by combatant, as they stood when the round began. */
        places?: Record<string, number | null>;
        ambush?: Side | null;
        friendly?: boolean;
        /** By `sourceKey`, the latest round that a source of traits had seen begin when the fight was wound back. */
        played?: Record<string, number>;
        morale?: Record<string, boolean>;
      };
    };
    Combatant: { deathbringer: { declared?: string } };
  }
}

/** Where the fight stood and should stand. It is dropped if someone else has moved the fight on since. */
export interface Advance {
  from: [round: number, turn: number | null];
  round: number;
  turn: number;
  dice?: SideDice;
  /** Who has surprise from now on, if that changes. */
  ambush?: Side | null;
}

export const sourceKey = (actor: Actor.Implementation, source: string): string => stableId(`${actor.uuid}.${source}`);

/** Friendly monsters fight on the party's side. */
export const sideOf = (actor: Actor.Implementation | null, token = actor?.token): Side =>
  actor?.type === "character" || isFriendly(token ?? actor?.prototypeToken) ? "party" : "foes";

export class SideCombatant extends Combatant {
  declare tieBreak?: number;

  get side(): Side {
    return sideOf(this.actor, this.token);
  }

  /** What they have said that they will do. It stands from round to round. */
  get declared(): string {
    return this.getFlag("deathbringer", "declared") ?? "attack";
  }

  /** With no token, Foundry would show players a monster's own name, which may be a secret. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (!this._source.name && !this.token && this.actor) this.name = tokenName(this.actor);
  }

  get placeNow(): number | null {
    return (this.actor && activeRuleSet().initiative?.(snapshot(this.actor))) ?? null;
  }

  /** Derived, so that a latecomer rolls nothing. With fixed places, a number that the GM types settles a tie. */
  derivePlace(): void {
    const { initiative } = activeRuleSet();
    const noted = this.parent?.getFlag("deathbringer", "places")?.[this.id!];
    const fixed = initiative && this._source.initiative == null ? (noted ?? this.placeNow) : null;
    this.tieBreak = fixed === null ? 0 : fixed - Math.floor(fixed);
    this.initiative = initiative
      ? (this._source.initiative ?? (fixed && Math.floor(fixed)))
      : ((this.parent as SideCombat).dice?.[this.side] ?? null);
  }
}

export class SideCombat extends Combat {
  declare private standIn?: { combatant: Combat["combatant"] };

  override get combatant() {
    return this.standIn ? this.standIn.combatant : super.combatant;
  }

  /** Runs a piece of Foundry's own work as if it were this combatant's turn, or no one's. */
  asTurnOf(combatant: Combatant.Implementation | undefined, work: () => void): void {
    this.standIn = { combatant: combatant as Combat["combatant"] };
    try {
      work();
    } finally {
      this.standIn = undefined;
    }
  }

  protected override _updateTurnMarkers(): void {
    super._updateTurnMarkers();
    for (const { token } of this.acting) token?.object?.renderFlags.set({ refreshTurnMarker: true } as never);
  }

  get dice(): SideDice | undefined {
    return this.getFlag("deathbringer", "dice")?.[this.round];
  }

  get manner(): Round {
    const ambush = this.round <= 1 ? this.getFlag("deathbringer", "ambush") : null;
    return { bySides: !activeRuleSet().initiative, ambush: ambush ?? undefined };
  }

  get isTied(): boolean {
    const { bySides, ambush } = this.manner;
    return bySides && !ambush && this.dice !== undefined && this.dice.party === this.dice.foes;
  }

  get steps(): number[] {
    const all = steps(this.turns as SideCombatant[], this.manner);
    return this.manner.bySides ? all : all.filter((turn) => !this.turns[turn]!.isDefeated);
  }

  /** Everyone whose turn it is. */
  get acting(): Combatant.Implementation[] {
    if (!this.started || !this.combatant) return [];
    if (!this.manner.bySides) return [this.combatant];
    return this.turns.filter((one) => (one as SideCombatant).side === (this.combatant as SideCombatant).side);
  }

  get fighters(): Actor.Implementation[] {
    return [...new Set(this.combatants.contents.flatMap(({ actor }) => actor ?? []))];
  }

  /** Undefined if the round ends with this turn. */
  stepAfter(turn: number): number | undefined {
    return this.steps.find((step) => step > turn);
  }

  get #nextStep(): number | undefined {
    return this.started ? this.stepAfter(this.turn ?? -1) : undefined;
  }

  override setupTurns() {
    for (const combatant of this.combatants) (combatant as SideCombatant).derivePlace();
    // Foundry takes a turn past the end of the order, as any is in an empty fight, for the start of another round.
    const [{ turn }, { size }] = [this._source, this.combatants];
    this.turn = turn == null || !size ? null : Math.min(turn, size - 1);
    return super.setupTurns();
  }

  // Foundry calls this unbound.
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const order = compareTurns(a as SideCombatant, b as SideCombatant, (a.parent as SideCombat).manner);
    return order || (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true }) || (a.id! > b.id! ? 1 : -1);
  }

  /** Notes the rounds that each source of traits has had, so that playing them again rolls nothing twice. */
  protected override async _preUpdate(...given: Parameters<Combat["_preUpdate"]>) {
    const [changed] = given;
    if (game.user.isGM && (changed.round ?? this.round) < this.round) {
      const played = { ...this.getFlag("deathbringer", "played") };
      for (const actor of this.fighters) {
        const bearer = snapshot(actor);
        for (const { source } of [...traitsAt(bearer, "fightStart"), ...traitsAt(bearer, "round")]) {
          const key = sourceKey(actor, source);
          played[key] = Math.max(played[key] ?? 0, this.round);
        }
      }
      foundry.utils.setProperty(changed, "flags.deathbringer.played", played);
    }
    return super._preUpdate(...given);
  }

  /** Foundry's turn events and markers must see the new order, and also where the fight stood. */
  reorder(): void {
    const { current } = this;
    this.setupTurns();
    this.current = current;
  }

  protected override _onUpdate(...given: Parameters<Combat["_onUpdate"]>): void {
    // Each round has its own order.
    this.reorder();
    super._onUpdate(...given);
    // Foundry sounds the turn only for the owner of one combatant on the side.
    const moved = "turn" in given[0] || "round" in given[0];
    if (moved && !game.user.isGM && !this.combatant?.isOwner && this.acting.some(({ isOwner }) => isOwner))
      this._playCombatSound("yourTurn");
  }

  async #moveTo(round: number, turn: number, ambush?: Side | null): Promise<this> {
    await attempt(async () => {
      const gm = game.users.activeGM ?? refuse("noGmForRounds");
      const from: Advance["from"] = [this.round, this.turn];
      const surprised = round === 1 && (ambush === undefined ? this.manner.ambush : ambush);
      const begins = round !== this.round || ambush === null;
      let dice: SideDice | undefined;
      if (begins && this.manner.bySides && !surprised && !this.getFlag("deathbringer", "dice")?.[round]) {
        const roll = await new Roll("2d6").evaluate();
        const [party, foes] = roll.dice[0]!.results.map(({ result }) => result) as [number, number];
        void dice3d()?.showForRoll(roll, game.user, true);
        dice = { party, foes };
      }
      await ask(gm, { job: "advance", combat: this.id!, from, round, turn, dice, ambush });
    });
    return this;
  }

  /** The writer's half: one update holds the new round and its dice. */
  async advance({ from, round, turn, dice, ambush }: Advance, sender: User.Implementation): Promise<void> {
    if (from[0] !== this.round || from[1] !== this.turn) return;
    const next = this.#nextStep;
    const isNextStep =
      next === undefined ? round === this.round + 1 && turn === 0 : round === this.round && turn === next;
    const isTheirs = this.acting.some((one) => one.testUserPermission(sender, "OWNER"));
    if (!sender.isGM && !(isNextStep && isTheirs && ambush === undefined)) refuse("notYourTurn");

    // Otherwise a wound would move someone's place at once in a window that reloads, and only later in the others.
    const places = Object.fromEntries(this.combatants.map((one) => [one.id, (one as SideCombatant).placeNow]));
    const noted = this.manner.bySides ? dice && { dice: { [round]: dice } } : round !== this.round && { places };
    const update = { round, turn, flags: { deathbringer: { ...noted, ...(ambush !== undefined && { ambush }) } } };
    const options = { direction: 1, worldTime: { delta: this.started ? (round - this.round) * ROUND : 0 } };
    // Modules listen for what Foundry's own methods announce.
    const hook = !this.started ? "combatStart" : round === this.round ? "combatTurn" : "combatRound";
    Hooks.callAll(hook as "combatTurn", this, update, options as never);
    await this.update(update, options as never);
    await this.#passOverTheDead();
  }

  /** Foundry's marker and turn events follow one combatant, who should be alive. The order is known only now. */
  async #passOverTheDead(): Promise<void> {
    if (!this.combatant?.isDefeated) return;
    const heir = this.manner.bySides ? this.turns.indexOf(this.acting.find((one) => !one.isDefeated)!) : this.#nextStep;
    if (heir !== undefined && heir >= 0) await this.update({ turn: heir });
  }

  /** Once the fight has begun, this starts round 1 again in its new order, so that no one loses their turn. */
  setAmbush(side: Side | null): Promise<unknown> {
    return this.round === 1 ? this.#moveTo(1, 0, side) : this.setFlag("deathbringer", "ambush", side);
  }

  /** Moves, within this round, to the step in which this combatant acts. */
  giveTurnTo(combatant: Combatant.Implementation): Promise<this> {
    const turn = this.turns.indexOf(combatant);
    return this.#moveTo(this.round, this.manner.bySides ? this.steps.findLast((step) => step <= turn)! : turn);
  }

  override startCombat() {
    return this.#moveTo(1, 0);
  }

  override nextRound() {
    return this.#moveTo(this.round + 1, 0);
  }

  override nextTurn() {
    const next = this.#nextStep;
    return next === undefined ? this.nextRound() : this.#moveTo(this.round, next);
  }

  override previousTurn() {
    const at = this.turns.indexOf(this.acting[0]!);
    const last = this.steps.findLast((step) => step < at);
    return last === undefined ? this.previousRound() : this.#moveTo(this.round, last);
  }

  /** No one rolls their own initiative. Asking to begins the fight. */
  override async rollInitiative() {
    return this.started || !game.user.isGM ? this : this.startCombat();
  }
}

export const isFightingIn = (actor: Actor.Implementation, combat: Combat.Implementation | undefined): boolean =>
  Boolean(combat?.started && combat.combatants.some((one) => one.actor?.uuid === actor.uuid));

/** An earlier fight may have been left open, so the active one counts, or else the newest. */
export function combatOf(actor: Actor.Implementation): SideCombat | undefined {
  return game.combats
    .filter((combat) => isFightingIn(actor, combat))
    .sort((a, b) => Number(a.active) - Number(b.active) || a._stats.createdTime! - b._stats.createdTime!)
    .at(-1) as SideCombat | undefined;
}

/** Names the round that an actor is fighting in, or is blank. */
export function roundOf(actor: Actor.Implementation | null | undefined): string {
  const combat = actor && combatOf(actor);
  return combat ? `${combat.id}.${combat.round}` : "";
}
