import { t } from "../../foundry/words.ts";
import { heldItems } from "../../models/snapshot.ts";
import { STRIKING, type Trait } from "../../rules/traits/trait.ts";
import { select, type Piece } from "./controls.ts";
import { actorOf, type Owner } from "./stored.ts";

// A trait is tied to one of a monster's attacks by being stored on that weapon.

export const ANY_ATTACK = "any";
export const NEW_ATTACK = "new";

export const weaponsOf = (monster: Actor.Implementation): Item.Implementation[] =>
  heldItems(monster).filter(({ type }) => type === "weapon");

/** The monster among whose attacks this trait can move, if any. */
export function monsterFor(owner: Owner, { when }: Trait): Actor.Implementation | undefined {
  const actor = actorOf(owner);
  const moves = STRIKING.includes(when) && (owner === actor || owner.type === "weapon");
  return moves && actor?.type === "monster" ? actor : undefined;
}

/** "Poison bite" goes with a Bite. A monster with no attack needs one, or the trait would never come up. */
export function likelyAttack(monster: Actor.Implementation, name: string): string {
  const weapons = weaponsOf(monster);
  const words = name.toLowerCase().split(" ");
  return (
    weapons.find((weapon) => words.includes(weapon.name.toLowerCase()))?.id ??
    (weapons.length ? ANY_ATTACK : NEW_ATTACK)
  );
}

export const attackPicker = (monster: Actor.Implementation, attack: string): Piece =>
  select("attack", "attack", attack, [
    { value: ANY_ATTACK, label: t("traitEditor.anyAttack") },
    ...weaponsOf(monster).map(({ id, name }) => ({ value: id!, label: name })),
    { value: NEW_ATTACK, label: t("traitEditor.newAttack") },
  ]);
