import { termsOf } from "../models/follower.ts";
import { storesReceipts } from "../models/ledger.ts";
import { houseNumbers } from "../models/house-numbers.ts";
import { conditionsOf, receiptsOf, snapshot } from "../models/snapshot.ts";
import { TOKEN_DEFAULTS } from "../models/token-defaults.ts";
import { rollDataOf } from "../rules/engine/roll-data.ts";
import { movesOf, type Counted, type Entry, type Moves } from "../rules/engine/typed-count.ts";
import { icon } from "../rules/engine/icon.ts";
import { houseNumber } from "../rules/house/numbers.ts";
import { writerOf } from "../socket/election.ts";
import { ask, askWriter } from "../socket/requests.ts";
import { conditionData } from "./condition-items.ts";
import { isMenuCondition } from "./statuses.ts";
import { attempt, refuse, unattended } from "../foundry/words.ts";

const PORTRAITS: Record<string, string> = {
  character: icon("hood"),
  monster: icon("horned-skull"),
  stash: icon("locked-chest"),
};

/** The counts that a token's bar can show. */
const BARS = ["hp", "luck", "stress"] as const;

export const storedHp = (actor: Actor.Implementation): number | undefined =>
  (actor.system._source as { hp?: { value: number } }).hp?.value;

interface Changes {
  hp?: { value?: unknown; max?: number };
  stress?: number;
}

export class DeathbringerActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData) {
    const img = PORTRAITS[String(data.type)] ?? PORTRAITS.character!;
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(...given: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...given)) === false) return false;
    const asked = foundry.utils.expandObject(given[0]) as { prototypeToken?: object };
    const token = { ...TOKEN_DEFAULTS[this.type], texture: { src: this.img }, ...asked.prototypeToken };
    this.updateSource({ prototypeToken: token } as never);
  }

  protected override async _preUpdate(...given: Parameters<Actor["_preUpdate"]>) {
    const [changed, options] = given;
    const system = (changed.system ?? {}) as Changes;
    if (!storesReceipts(system) && !this.pack) await this.#takeOutEntries(system);
    // A monster's token has a name of its own, which is all that players know, unless it is their follower.
    if (changed.name && changed.name !== this.name && (this.type !== "monster" || termsOf(this))) {
      Object.assign(options, { formerName: this.name });
      if (!this.isToken && this.prototypeToken.name === this.name && !changed.prototypeToken?.name)
        foundry.utils.setProperty(changed, "prototypeToken.name", changed.name);
    }
    return super._preUpdate(...given);
  }

  protected override _onUpdate(...given: Parameters<Actor["_onUpdate"]>) {
    super._onUpdate(...given);
    const [, options, userId] = given;
    const { formerName } = options as { formerName?: string };
    if (!formerName || userId !== game.user.id) return;
    for (const token of this.getDependentTokens())
      if (token.name === formerName && token.actor?.name === this.name)
        void unattended(() => token.update({ name: this.name }));
  }

  /** A macro's HP, and stress that reaches the breaking point, go to the writer: the rules have a say in both. */
  async #takeOutEntries(system: Changes): Promise<void> {
    const { hp } = system;
    if (hp?.value !== undefined) {
      const to = Math.round(parseFloat(String(hp.value)));
      delete hp.value;
      // The new maximum comes first, since HP stop at it.
      if (hp.max !== undefined) await this.update({ system: { hp: { max: hp.max } } });
      if (!Number.isNaN(to) && storedHp(this) !== undefined) await this.enter({ what: "hp" }, { to });
    }
    const to = Math.round(system.stress!);
    if (to >= houseNumber(houseNumbers(), "stressLimit") && to > (this.system as { stress: number }).stress) {
      delete system.stress;
      await this.enter({ what: "stress" }, { to });
    }
  }

  /** All of `system`, and the short names that our own formulas use, such as `@level` and `@str`. */
  override getRollData() {
    const data = { ...super.getRollData() };
    if (this.type === "monster")
      return { ...data, ...foundry.utils.expandObject(rollDataOf(snapshot(this, this.system))) };
    // Effects may ask for it before a character's figures have been derived, when there can be no snapshot.
    const { abilities = {} } = this.system as { abilities?: Record<string, { value: number }> };
    return { ...data, ...Object.fromEntries(Object.entries(abilities).map(([key, { value }]) => [key, value])) };
  }

  /** Moves HP with all that follows from it. */
  changeHp(by: number): Promise<void> {
    return this.enter({ what: "hp" }, { by });
  }

  /** Has the writer change a count, so that it races no card. `seen` is what cards had done to it when it was read. */
  async enter(counted: Counted, entry: Entry, seen?: Moves): Promise<void> {
    const actor = this as Actor.Implementation;
    const edit = { id: foundry.utils.randomID(), actor: this.uuid, ...counted, ...entry };
    const request = {
      job: "edit",
      ...edit,
      seen: "to" in entry ? (seen ?? movesOf(receiptsOf(actor), counted)) : undefined,
    } as const;
    await attempt(() => {
      if (!this.isOwner) refuse("notOwner");
      // Without a receipt, the next writer could not tell whether a change had been made already.
      return "by" in entry && counted.what !== "hp" ? ask(writerOf(actor)!, request) : askWriter(actor, request);
    });
  }

  /** Foundry's bar stops at 0, which would turn a death into a critical injury. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const what = BARS.find((bar) => [bar, `${bar}.value`].includes(attribute) && bar in this.system._source);
    if (!what) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await this.enter({ what }, isDelta ? { by: Math.round(value) } : { to: Math.round(value) });
    return this;
  }

  /** A condition from the token's menu is the same item as one from a card. Given `quietly`, no one is asked how long. */
  override async toggleStatusEffect(
    key: string,
    options: { active?: boolean; overlay?: boolean; quietly?: boolean } = {},
  ) {
    if (!isMenuCondition(key)) return super.toggleStatusEffect(key, options);
    const ids = conditionsOf(this).flatMap((held) => (held.key === key || held.origin === key ? held.id : []));
    const active = options.active ?? !ids.length;
    if (active && !ids.length)
      await this.createEmbeddedDocuments("Item", [conditionData(key)], { quietly: options.quietly } as object);
    if (!active && ids.length) await this.deleteEmbeddedDocuments("Item", ids);
    return active;
  }
}
