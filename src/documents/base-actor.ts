import { receiptsOf } from "../models/snapshot.ts";
import { setTokenDelta } from "../foundry/versions.ts";
import { unattended } from "../foundry/words.ts";

// An unlinked token shows whatever its base actor has and its own delta lacks. What befalls the base is not theirs.

interface Delta {
  system?: { hp?: { value?: number } };
  effects?: { _id: string }[];
  items?: { _id: string }[];
}

const deltaOf = (token: TokenDocument.Implementation) => (token._source.delta ?? {}) as Delta;

const hpOf = (actor: Actor.Implementation) => (actor.system._source as { hp?: { value: number; max: number } }).hp;

const changesByCards = (base: Actor.Implementation) =>
  receiptsOf(base).flatMap(({ posted, changes }) => (posted ? changes : []));

/** The ids of the base's death and of the conditions that cards gave it. One put there by hand is meant for all. */
export const befallen = (base: Actor.Implementation) => ({
  effects: base.effects.filter(({ statuses }) => statuses.has("dead")).map(({ id }) => id!),
  items: changesByCards(base).flatMap((change) =>
    change.kind === "condition" && change.held && base.items.has(change.thing.id) ? change.thing.id : [],
  ),
});

/** Those that show through to this token. */
function inherited(token: TokenDocument.Implementation, base: Actor.Implementation) {
  const [own, ids] = [deltaOf(token), befallen(base)];
  const showing = (field: "effects" | "items") => ids[field].filter((id) => !own[field]?.some(({ _id }) => _id === id));
  return { effects: showing("effects"), items: showing("items") };
}

function bornWhole(token: TokenDocument.Implementation): void {
  const base = token.baseActor;
  if (token.actorLink || !base) return;
  const own = deltaOf(token);
  const delta: Delta = {};
  const ids = inherited(token, base);
  for (const field of ["effects", "items"] as const)
    if (ids[field].length)
      delta[field] = [...(own[field] ?? []), ...ids[field].map((_id) => ({ _id, _tombstone: true }))];
  const hp = hpOf(base);
  const hurt =
    hp && (hp.value <= 0 || changesByCards(base).some((change) => change.kind === "count" && change.what === "hp"));
  if (hurt && own.system?.hp?.value === undefined)
    delta.system = foundry.utils.mergeObject({ hp: { value: hp.max } }, own.system ?? {});
  if (Object.keys(delta).length) setTokenDelta(token, { ...own, ...delta });
}

const unlinkedTokensOf = (base: Actor.Implementation) =>
  base.isToken ? [] : base.getDependentTokens().filter(({ actorLink, isOwner }) => !actorLink && isOwner);

/** Before a card changes a base actor's HP, its tokens take theirs as their own. */
export async function keepTokensHp(base: Actor.Implementation): Promise<void> {
  for (const token of unlinkedTokensOf(base)) {
    const { system } = deltaOf(token);
    if (system?.hp?.value === undefined) await token.update({ "delta.system.hp.value": hpOf(base)!.value } as never);
  }
}

/** Takes off a base actor's tokens the death and conditions that have just shown through to them. */
export async function spareTokens(base: Actor.Implementation): Promise<void> {
  for (const token of unlinkedTokensOf(base)) {
    const { effects, items } = inherited(token, base);
    if (effects.length) await token.actor!.deleteEmbeddedDocuments("ActiveEffect", effects);
    if (items.length) await token.actor!.deleteEmbeddedDocuments("Item", items);
  }
}

export function watchBaseActors(): void {
  Hooks.on("preCreateToken", bornWhole);
  // A death marked by hand. A card's is made switched off, and its writer sees to the tokens.
  Hooks.on("createActiveEffect", ({ parent, statuses, disabled }, _options, userId) => {
    if (userId === game.userId && statuses.has("dead") && !disabled && parent instanceof Actor)
      void unattended(() => spareTokens(parent as Actor.Implementation));
  });
}
