import type { Source, Step, Steps } from "./steps.ts";

/** Runs the steps over each kind of stored data. A step that throws is reported, and stops no other document. */
export function migration(steps: Steps, report: (error: unknown) => void) {
  /** The ids of the documents that were read in an old shape, and so have yet to be stored in the new one. */
  const unstored = new Set<string>();

  function run(list: Step[], source: Source): boolean {
    try {
      return list.filter((step) => step(source)).length > 0;
    } catch (error) {
      report(error);
      return false;
    }
  }

  function noted({ _id }: Source, changed: boolean): boolean {
    if (changed && _id) unstored.add(_id);
    return changed;
  }

  const item = (source: Source) => noted(source, run(steps.item, source));

  /** Items come second, so that those which an actor's step makes are migrated too. */
  function withItems(source: Source): boolean {
    const changed = run(steps.actor, source);
    return (Array.isArray(source.items) && source.items.filter((one) => one && item(one)).length > 0) || changed;
  }

  return {
    unstored,
    item,
    actor: (source: Source) => noted(source, withItems(source)),
    token: (source: Source) => noted(source, Boolean(source.delta) && withItems(source.delta)),
    card: (source: Source) => run(steps.card, source),
  };
}
