import type { SideCombat, SideCombatant } from "../../documents/combat.ts";
import { activeRuleSet } from "../../foundry/settings.ts";
import { currentTargets, mayTarget } from "../../cards/targets.ts";
import { timerLeft } from "../../cards/timer.ts";
import { t } from "../../foundry/words.ts";
import { DECLARATIONS, SIDES, type Side } from "../../rules/combat/initiative.ts";
import { loadRules } from "../../rules/engine/rule-sets.ts";
import { rangeTo } from "./range.ts";
import { render } from "../window.ts";

const DECLARATION_ICONS = {
  attack: "hand-fist",
  cast: "wand-sparkles",
  move: "shoe-prints",
  retreat: "person-running",
  other: "ellipsis",
};

async function toolsView(combat: SideCombat | null) {
  const { isGM } = game.user;
  const always = { isGM, timer: timerLeft(), empty: !combat?.combatants.size };
  if (!combat) return always;
  const { ambush } = combat.manner;
  return {
    ...always,
    ambushes:
      isGM &&
      combat.round <= 1 &&
      SIDES.map((side) => ({ side, label: t(`tracker.ambush.${side}`), on: ambush === side })),
    // It matters only where the end of a fight does something.
    bouts: isGM && Boolean((await loadRules(activeRuleSet().id)).afterCombat),
    friendly: combat.getFlag("deathbringer", "friendly"),
    tied: combat.isTied,
    // Foundry offers this only to the owner of the side's first combatant.
    endTurn: !isGM && !combat.combatant?.isOwner && combat.acting.some(({ isOwner }) => isOwner),
  };
}

function combatantView(combatant: SideCombatant, bySides: boolean, targets: Actor.Implementation[]) {
  const declared = combatant.getFlag("deathbringer", "declared") ?? "attack";
  const shown = DECLARATIONS.filter((key) => combatant.isOwner || (key === declared && combatant.side === "party"));
  const targeted = Boolean(combatant.actor && targets.includes(combatant.actor));
  return {
    name: combatant.name,
    targetable: mayTarget(combatant),
    targeted,
    range: targeted && rangeTo(combatant.token?.object),
    fixed: !combatant.isOwner,
    declarations:
      bySides &&
      shown.map((key) => ({ key, icon: DECLARATION_ICONS[key], label: t(`declare.${key}`), on: key === declared })),
  };
}

/** The row's own click would select and pan to the token. A button's must reach the tracker, to run its action. */
function keepFromRow(event: MouseEvent): void {
  if (!(event.target as Element).closest("button")) event.stopPropagation();
}

type Addition = [anchor: Element | null | undefined, where: InsertPosition, html: Promise<string>];

function* rowAdditions(tracker: HTMLElement, combat: SideCombat): Generator<Addition> {
  const { bySides, ambush } = combat.manner;
  const { acting } = combat;
  const targets = currentTargets();
  let lastSide: Side | undefined;
  for (const row of tracker.querySelectorAll<HTMLElement>("li.combatant[data-combatant-id]")) {
    const combatant = combat.combatants.get(row.dataset.combatantId!) as SideCombatant | undefined;
    if (!combatant) continue;
    const { side } = combatant;
    const acts = acting.includes(combatant);
    const heading = { name: t(`tracker.side.${side}`), die: !ambush && combat.dice?.[side], acting: acts };
    if (bySides && side !== lastSide) yield [row, "beforebegin", render("tracker-side", heading)];
    const view = combatantView(combatant, bySides, targets);
    yield [row.querySelector(".token-name"), "beforeend", render("tracker-row", view)];
    row.classList.toggle("active", acts);
    lastSide = side;
  }
}

/** Adds sides, declarations and targeting to the parts of Foundry's tracker that are about to be shown. */
export async function addToTracker({ header, tracker }: Record<string, HTMLElement>, combat: SideCombat | null) {
  const additions: Addition[] = [
    [header, "beforeend", toolsView(combat).then((view) => render("tracker-tools", view))],
    ...(combat && tracker ? rowAdditions(tracker, combat) : []),
  ];
  for (const [anchor, where, html] of additions) anchor?.insertAdjacentHTML(where, await html);
  for (const part of [header, tracker])
    for (const added of part?.querySelectorAll<HTMLElement>(".deathbringer") ?? []) {
      added.addEventListener("click", keepFromRow);
      added.addEventListener("dblclick", (event) => event.stopPropagation());
    }
}
