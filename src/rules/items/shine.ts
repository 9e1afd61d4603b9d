import { ruleOf } from "../conditions/condition-rules.ts";
import type { Condition } from "../engine/snapshot.ts";

export interface Radii {
  dim: number;
  bright: number;
}

/** Kept on a token while it carries a light: what it had, and what it was given. */
export interface Lending {
  own: Radii;
  lent: Radii;
}

/** How far the best light among these conditions reaches, in feet. */
export const radiusOf = (conditions: Pick<Condition, "key" | "light">[]): number =>
  Math.max(0, ...conditions.map((condition) => condition.light ?? ruleOf(condition).light ?? 0));

/**
 * A token's light for a carried radius, the inner half of it bright, or null if it is right already.
 * A figure that someone has changed in the meantime counts as the token's own.
 */
export function shine(
  now: Radii,
  before: Lending | null,
  radius: number,
): { light: Radii; lending: Lending | null } | null {
  if (!before && !radius) return null;
  const ownOf = (part: keyof Radii) => (before?.lent[part] === now[part] ? before.own[part] : now[part]);
  const own = { dim: ownOf("dim"), bright: ownOf("bright") };
  if (!radius) return { light: own, lending: null };
  const lent = { dim: Math.max(own.dim, radius), bright: Math.max(own.bright, radius / 2) };
  if (before && lent.dim === now.dim && lent.bright === now.bright) return null;
  return { light: lent, lending: { own, lent } };
}
