import { setTokenDelta } from "../foundry/versions.ts";
import { rollHp } from "./monster-hp.ts";

export class DeathbringerToken extends TokenDocument {
  /** A pasted token keeps the HP that it has. */
  protected override async _preCreate(...given: Parameters<TokenDocument["_preCreate"]>) {
    if ((await super._preCreate(...given)) === false) return false;
    if (this.actorLink || foundry.utils.hasProperty(given[0], "delta.system.hp")) return;
    // A token with its base actor's HP is better than no token.
    await this.#rollHp().catch(console.error);
  }

  async #rollHp(): Promise<void> {
    const actor = this.actor ?? this.baseActor;
    if (!actor || !(actor.system as { rollsHp?: boolean }).rollsHp) return;
    const hp = await rollHp(actor);
    if (hp) setTokenDelta(this as TokenDocument.Implementation, { system: { hp } });
  }
}
