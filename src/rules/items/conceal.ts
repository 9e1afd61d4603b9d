import type { Row } from "../engine/outcome.ts";
import type { Condition } from "../engine/snapshot.ts";
import type { Trait } from "../traits/trait.ts";

type Given = Omit<Condition, "id">;

export const allHidden = (traits: readonly Trait[]): Trait[] => traits.map((trait) => ({ ...trait, hidden: true }));

/** A drawback has no say in whom an item or a spell is aimed at, or in whether it can be used. */
export function knownAmong<One extends Trait>(traits: One[]): One[] {
  const known = traits.filter(({ hidden }) => !hidden);
  return known.length ? known : traits;
}

/** Whatever names a condition by its key now calls it "Affected", while the rules go by `worksAs`. */
function disguised({ key, name: _name, img: _img, traits, ...rest }: Given): Given {
  return {
    ...rest,
    key: "affected",
    unidentified: true,
    ...(key && key !== "affected" && { worksAs: key }),
    ...(traits && { traits: allHidden(traits) }),
  };
}

/** Adds results to a row. If they are `hidden` they still work, but only the GM reads of them. A death or a light is plain to all. */
export function concealing(row: Row, hidden: boolean | undefined, addResults: () => void): void {
  if (!hidden) return addResults();
  const [lines, effects, verdict] = [row.lines.length, row.effects.length, row.verdict];
  addResults();
  for (const line of row.lines.slice(lines)) line.secret = "gm";
  const added = row.effects.slice(effects);
  for (const effect of added)
    if (effect.kind === "condition" && effect.condition.key !== "lit") effect.condition = disguised(effect.condition);
  if (!added.some(({ kind }) => kind === "die")) row.verdict = verdict ?? { key: "goods.verdict.something" };
}
