import type { Line } from "../engine/outcome.ts";
import type { Snapshot, Weapon } from "../engine/snapshot.ts";
import { eachStanding, traitsAt } from "./held.ts";
import { isWard, type DamageKind, type Ward } from "./trait.ts";

/** How someone's traits meet the damage and conditions that come their way. */
export interface Warded {
  /** A hidden trait's has no name. */
  wards?: (Ward & { name: string })[];
  /** The keys of conditions that never take hold. */
  proof?: string[];
  /** The kinds of damage that stop a trait of theirs for a round, as fire does a troll's healing. */
  stoppedBy?: DamageKind[];
}

export function warded(actor: Snapshot): Warded {
  const found: Warded = {};
  eachStanding(actor, (result, { name, hidden }) => {
    if (isWard(result)) (found.wards ??= []).push({ ...result, name: hidden ? "" : name });
    else if (result.do === "proof") (found.proof ??= []).push(...result.conditions);
  });
  for (const { unless } of traitsAt(actor, "round")) if (unless?.length) (found.stoppedBy ??= []).push(...unless);
  return found;
}

export function kindsOf({ range, edged, damageKinds = [] }: Weapon): DamageKind[] {
  return ["weapon", range === "missile" ? "missile" : edged ? "edged" : "blunt", ...damageKinds];
}

export const overlap = (these: readonly DamageKind[] = [], those: readonly DamageKind[] = []): boolean =>
  these.some((kind) => those.includes(kind));

/** Damage of no kind, such as a number that the GM deals, meets no ward. */
const covers = ({ to, except }: Ward, kinds: readonly DamageKind[]) =>
  kinds.length > 0 && (!to?.length || overlap(to, kinds)) && !overlap(except, kinds);

/** Immunity comes first. Resistance and weakness each count once, and cancel out. */
export function wardAgainst({ wards }: Warded, kinds: readonly DamageKind[] = []) {
  if (!wards) return undefined;
  const find = (how: Ward["do"]) => wards.find((ward) => ward.do === how && covers(ward, kinds));
  const [resists, weak] = [find("resist"), find("weak")];
  return find("immune") ?? (resists && weak ? undefined : (resists ?? weak));
}

/** Half is rounded down, but leaves a hit the `least` that it deals. */
export const throughWard = (ward: Ward, amount: number, least: number): number =>
  ward.do === "immune" ? 0 : ward.do === "weak" ? amount * 2 : Math.max(least, Math.floor(amount / 2));

export const wardLine = (ward: Ward & { name: string }, amount: number): Line => ({
  key: `trait.${ward.name ? "namedWard" : "ward"}.${ward.do}`,
  values: { trait: ward.name, amount },
});
