import type { Draft } from "../../engine/action.ts";
import { landDeed } from "../../characters/heroic-deeds.ts";
import { declaredDeed } from "../../combat/striker.ts";
import type { STUNTS } from "./aim.ts";
import type { Attacker, Defender } from "./fighters.ts";
import { gain, suffer } from "./gain.ts";
import { SAVE_TRAITS } from "./weapon.ts";

const HEAVY_BLOW = 6;

/** What a weapon's traits add to a hit that dealt this much (K6). */
export function landTraits({ row }: Draft, { traits }: Attacker, defender: Defender | null, amount: number): void {
  if (traits.includes("pushes")) row.lines.push({ key: "killing.pushes" });
  if (amount < HEAVY_BLOW) return;

  for (const against of SAVE_TRAITS) {
    if (!traits.includes(against)) continue;
    row.lines.push({ key: "killing.mustSave", words: { against: `killing.against.${against}` } });
    if (defender)
      row.effects.push({
        actor: defender.id,
        kind: "followUp",
        action: "traitSave",
        choices: { against },
        living: true,
      });
  }
  if (traits.includes("rends") && defender?.armor) {
    row.lines.push({ key: "killing.rends" });
    if (defender.armorItem) row.effects.push({ actor: defender.id, kind: "wear", item: defender.armorItem });
    else suffer(row, defender.id, "armorRent");
  }
}

/** A Fighter's heroic deed does what the same stunt would (K14). */
export function landStunt(
  draft: Draft,
  attacker: Attacker,
  defender: Defender | null,
  stunt: (typeof STUNTS)[number],
): void {
  const { row } = draft;
  if (stunt !== "none") row.lines.push({ key: "killing.stunt", words: { stunt: `attackStunt.${stunt}` } });
  if (!defender) return;
  const deed = declaredDeed(draft, attacker);
  if (stunt === "trip" || deed === "trip") gain(row, defender.id, "knockedDown");
  if (stunt === "disarm" || deed === "disarm") gain(row, defender.id, "weaponDropped");
  if (deed === "blind") landDeed(draft, attacker, defender);
  // A shield that was sacrificed against this blow is broken already.
  if (
    stunt === "sunder" &&
    defender.shieldHeld &&
    !row.effects.some((effect) => effect.kind === "mark" && effect.actor === defender.id)
  )
    row.effects.push({ actor: defender.id, kind: "mark", item: defender.shieldHeld.id, what: "broken", to: 1 });
}
