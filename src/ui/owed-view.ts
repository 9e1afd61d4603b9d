import type { CharacterModel } from "../models/actors.ts";
import { conditionsOf, isBuried, snapshot } from "../models/snapshot.ts";
import { activeRuleSet } from "../foundry/settings.ts";
import { t } from "../foundry/words.ts";
import { burialSteps } from "../rules/characters/burial.ts";
import { OPEN_CHOICES } from "../rules/characters/owed.ts";
import { conditionOn, conditionWith } from "../rules/conditions/condition-rules.ts";
import type { Choices } from "../rules/ledger/effect.ts";
import { isAlive, mournersOf, party } from "./gm-screen/party.ts";

const button = (command: string, label = t(`offer.${command}`), choices: Choices = {}) => ({
  command,
  label,
  choices: JSON.stringify(choices),
});

/** The actions that would close this patient's open wounds. */
function aidFor(patient: Actor.Implementation): string[] {
  const aids: Record<string, string> = { bleedingOut: "stabilise", ...activeRuleSet().firstAid };
  return isAlive(patient) ? [...new Set(conditionsOf(patient).flatMap(({ key }) => aids[key] ?? []))] : [];
}

function canHelp(document: Actor.Implementation): boolean {
  const actor = snapshot(document);
  return !actor.dead && !activeRuleSet().isDown(actor) && !conditionWith(actor, "helpless");
}

export const helpersOf = (patient: Actor.Implementation): Actor.Implementation[] =>
  party().filter((one) => one !== patient && one.isOwner && canHelp(one));

/** Buttons for all that waits to be done about an actor, so that none of it hangs on a card. */
export function owedOn(document: Actor.Implementation) {
  const actor = snapshot(document);
  const { isGM } = game.user;
  if (!document.isOwner) return [];
  if (actor.dead) {
    const { mourned, replaced } = document.system as CharacterModel;
    const steps = burialSteps({
      buried: isBuried(document),
      mourned: mourned || !mournersOf(document).length,
      replaced,
      operable: actor.counts.hp <= 0,
    });
    return isGM && actor.kind === "character" ? steps.map((step) => button(step)) : [];
  }
  const choices = Object.entries(OPEN_CHOICES).filter(
    ([, open]) => (isGM || !open.gm) && conditionOn(actor, open.condition) && open.options(actor).length,
  );
  const aids = aidFor(document).filter(() => helpersOf(document).length);
  return [
    ...aids.map((aid) => button("firstAid", t(`offer.${aid}`), { aid })),
    ...(isGM && conditionOn(actor, "bleedingOut") ? [button("bleed", t("owed.bleed"))] : []),
    ...choices.map(([name]) => button(name, t(`owed.${name}`))),
  ];
}

const patients = () => party().flatMap((one) => aidFor(one).map((aid) => ({ aid, patient: one.uuid, name: one.name })));

/** Buttons for the first aid that this character could give to the rest of the party. */
export const aidFrom = (helper: Actor.Implementation) =>
  (helper.type === "character" && helper.isOwner && canHelp(helper) ? patients() : [])
    .filter(({ patient }) => patient !== helper.uuid)
    .map(({ name, ...choices }) => button("firstAid", t(`owed.aid.${choices.aid}`, { name }), choices));

/** Foundry redraws a sheet for its own actor alone, and these buttons hang on the others. */
let shown: string | undefined;
function redrawHelpers(): void {
  const now = JSON.stringify(patients());
  if (now === shown) return;
  shown = now;
  for (const actor of party()) actor.render();
}
const soon = foundry.utils.debounce(redrawHelpers, 30);
for (const verb of ["create", "update", "delete"])
  for (const type of ["Actor", "Item", "ActiveEffect"]) Hooks.on(`${verb}${type}` as "updateActor", () => soon());
