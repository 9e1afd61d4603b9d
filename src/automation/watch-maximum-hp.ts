import { storedHp } from "../documents/actor.ts";
import { needsSweeping } from "../documents/statuses.ts";
import { storesReceipts } from "../models/ledger.ts";
import { askWriter } from "../socket/requests.ts";
import { unattended } from "../foundry/words.ts";

type Part = Actor.Implementation | Item.Implementation | ActiveEffect.Implementation;

interface Noted {
  deathbringerMaxHp?: number;
}

const bearerOf = (part: Part | null): Actor.Implementation | null =>
  !part || part instanceof Actor ? (part as Actor.Implementation | null) : bearerOf(part.parent as Part | null);

const maximumOf = (actor: Actor.Implementation) => (actor.system as { hp?: { max: number } }).hp?.max ?? Infinity;

function noteMaximum(part: Part, options: object): void {
  const actor = bearerOf(part);
  // A write that is under way is a card's, whose receipt has seen to the HP.
  if (actor && !actor.pack && storedHp(actor) !== undefined && !needsSweeping(actor))
    (options as Noted).deathbringerMaxHp = maximumOf(actor);
}

function followMaximum(part: Part, options: object, userId: string): void {
  const { deathbringerMaxHp: before } = options as Noted;
  const actor = before !== undefined && userId === game.userId && bearerOf(part);
  if (actor && maximumOf(actor) < Math.min(before, storedHp(actor)!))
    void unattended(() => askWriter(actor, { job: "maximum", actor: actor.uuid }));
}

/** HP fall with a maximum that is lowered by hand, as when a macro sets it, or a ring that raised it is stowed. */
export function watchMaximumHp(): void {
  Hooks.on("preUpdateActor", (actor, { system }, options) => {
    if (system && !storesReceipts(system)) noteMaximum(actor, options);
  });
  Hooks.on("updateActor", (actor, _data, options, userId) => followMaximum(actor, options, userId));
  for (const type of ["Item", "ActiveEffect"] as const) {
    Hooks.on(`preCreate${type}`, (part: Part, _data: object, options: object) => noteMaximum(part, options));
    Hooks.on(`preUpdate${type}`, (part: Part, _data: object, options: object) => noteMaximum(part, options));
    Hooks.on(`preDelete${type}`, noteMaximum);
    Hooks.on(`create${type}`, followMaximum);
    Hooks.on(`update${type}`, (part: Part, _data: object, options: object, userId: string) =>
      followMaximum(part, options, userId),
    );
    Hooks.on(`delete${type}`, followMaximum);
  }
}
