import { ruleOf } from "../rules/conditions/condition-rules.ts";

/** The token menu's plain markers, and the conditions that have taken their places. */
const MARKERS = { blind: "blinded", invisible: "invisible", prone: "prone" };

/** An effect that a GM has built on one of these statuses has changes or a picture of its own, and is left alone. */
const isMarker = ({ statuses, img, changes, disabled }: ActiveEffect.Implementation, status: string, key: string) =>
  statuses.size === 1 && statuses.has(status) && img === ruleOf({ key }).icon && !changes.length && !disabled;

export async function replaceMarkers(actor: Actor.Implementation): Promise<void> {
  for (const [status, key] of Object.entries(MARKERS))
    for (const marker of actor.effects.filter((effect) => isMarker(effect, status, key))) {
      await actor.toggleStatusEffect(key, { active: true, quietly: true } as object);
      await marker.delete();
    }
}
