import { whomOf, type Result, type Trait } from "../traits/trait.ts";

export const EFFECTS = ["none", "damage", "healing"] as const;
export type SpellEffect = (typeof EFFECTS)[number];

/** What a casting does if it works. */
export interface Working {
  /** What its shared d6s do. */
  effect: SpellEffect;
  dice: number;
  traits: Trait[];
}

export const SAVE_TN = 15;
const DICE_FOR_A_SAVE = 3;

const isShared = (result: Result) => (result.do === "damage" || result.do === "heal") && !result.amount;

export const sharesDice = ({ results = [] }: Trait): boolean => results.some(isShared);

export function effectOf(traits: readonly Trait[] = []): SpellEffect {
  const shared = traits.flatMap(({ results = [] }) => results.filter(isShared));
  return shared.some((result) => result.do === "damage") ? "damage" : shared.length ? "healing" : "none";
}

/** The trait of a spell that does nothing but share out its dice. */
export const plainTrait = (effect: "damage" | "healing"): Trait => ({
  name: "",
  when: "used",
  whom: "picked",
  ...(effect === "damage" && { save: { ability: "auto", tn: SAVE_TN } }),
  results: [{ do: effect === "damage" ? "damage" : "heal" }],
});

/** An improvised miracle, or a macro, says what the dice do. */
export function withEffect(traits: Trait[], effect: SpellEffect): Trait[] {
  if (effect === effectOf(traits)) return traits;
  const others = traits.filter((trait) => !sharesDice(trait));
  return effect === "none" ? others : [plainTrait(effect), ...others];
}

/** The usual save is DEX against three or more dice of damage, and otherwise none (D24). */
export const withSaves = (traits: Trait[], dice: number): Trait[] =>
  traits.map((trait) => {
    const { save, ...unsaved } = trait;
    if (save?.ability !== "auto") return trait;
    const allowed = effectOf([trait]) === "damage" && dice >= DICE_FOR_A_SAVE;
    return allowed ? { ...trait, save: { ...save, ability: "dex" } } : unsaved;
  });

/** A spell with no traits still names those whom it affects. */
const UNTRACKED: Trait[] = [{ name: "", when: "used", whom: "picked" }];

export const aimedTraits = (traits: Trait[]): Trait[] =>
  traits.length ? traits.filter((trait) => whomOf(trait) !== "bearer") : UNTRACKED;

export const roomForTargets = (traits: Trait[]): number =>
  Math.max(0, ...aimedTraits(traits).map((trait) => (whomOf(trait) === "target" ? 1 : Infinity)));
