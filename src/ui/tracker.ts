import type { SideCombat, SideCombatant } from "../play/combat.ts";
import { activeRuleSet } from "../play/settings.ts";
import { currentTargets, toggleTarget } from "../play/targets.ts";
import { timerLeft } from "../play/timer.ts";
import { t } from "../play/words.ts";
import { DECLARATIONS, SIDES, type Team } from "../rules/initiative.ts";
import { loadRules } from "../rules/rule-sets.ts";
import { runCommand } from "./commands.ts";
import { rangeTo } from "./range.ts";
import { redrawn, startDrawing } from "./redrawn.ts";
import { render } from "./window.ts";

const DECLARATION_ICONS = {
  attack: "hand-fist",
  cast: "wand-sparkles",
  move: "shoe-prints",
  retreat: "person-running",
  other: "ellipsis",
};

async function toolsView(combat: SideCombat) {
  const { isGM } = game.user;
  const { ambush } = combat.manner;
  return {
    isGM,
    ambushes:
      isGM &&
      combat.round <= 1 &&
      SIDES.map((side) => ({ side, label: t(`tracker.ambush.${side}`), on: ambush === side })),
    // It matters only where the end of a fight does something.
    bouts: isGM && Boolean((await loadRules(activeRuleSet().id)).afterCombat),
    friendly: combat.getFlag("deathbringer", "friendly"),
    tied: combat.isTied,
    timer: timerLeft(),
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
    targeted,
    range: targeted && rangeTo(combatant.token?.object),
    fixed: !combatant.isOwner,
    declarations:
      bySides &&
      shown.map((key) => ({ key, icon: DECLARATION_ICONS[key], label: t(`declare.${key}`), on: key === declared })),
  };
}

async function onClick(combat: SideCombat, event: MouseEvent): Promise<unknown> {
  const button = (event.target as HTMLElement).closest("button");
  // The row's own click would select and pan to the token.
  event.stopPropagation();
  const { do: what, value } = button?.dataset ?? {};
  const combatant = combat.combatants.get(
    button?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "",
  );
  if (what === "declare") return combatant?.setFlag("deathbringer", "declared", value!);
  if (what === "ambush") return combat.setAmbush(combat.manner.ambush === value ? null : (value as Team));
  if (what === "friendly")
    return combat.setFlag("deathbringer", "friendly", !combat.getFlag("deathbringer", "friendly"));
  if (what === "endTurn") return combat.nextTurn();
  if (what === "forecast") return runCommand("forecast");
  if (what !== "target" || !combatant) return undefined;
  toggleTarget(combatant, event.shiftKey);
  return ui.combat.render();
}

/** Adds sides, declarations and targeting to Foundry's own tracker. */
export async function decorateTracker(element: HTMLElement, combat: SideCombat): Promise<void> {
  const isLatest = startDrawing(element);
  const { bySides } = combat.manner;
  const targets = currentTargets();
  const acting = combat.acting;
  const rows = [...element.querySelectorAll<HTMLElement>("li.combatant[data-combatant-id]")].flatMap((row) => {
    const combatant = combat.combatants.get(row.dataset.combatantId!) as SideCombatant | undefined;
    return combatant ? [{ row, combatant }] : [];
  });

  const additions: [Element | null, InsertPosition, Promise<string>][] = [
    [
      element.querySelector(".combat-tracker-header"),
      "beforeend",
      toolsView(combat).then((view) => render("tracker-tools", view)),
    ],
  ];
  for (const [index, { row, combatant }] of rows.entries()) {
    const { side } = combatant;
    if (bySides && side !== rows[index - 1]?.combatant.side) {
      const view = {
        name: t(`tracker.side.${side}`),
        die: combat.manner.ambush ? null : combat.dice?.[side],
        acting: acting.includes(combatant),
      };
      additions.push([row, "beforebegin", render("tracker-side", view)]);
    }
    additions.push([
      row.querySelector(".token-name"),
      "beforeend",
      render("tracker-row", combatantView(combatant, bySides, targets)),
    ]);
    row.classList.toggle("active", acting.includes(combatant));
  }

  const pieces = await Promise.all(additions.map(([, , html]) => html));
  if (!isLatest()) return;
  for (const old of element.querySelectorAll(".deathbringer")) old.remove();
  additions.forEach(([anchor, where], index) => anchor?.insertAdjacentHTML(where, pieces[index]!));
  for (const added of element.querySelectorAll<HTMLElement>(".deathbringer")) {
    added.addEventListener("click", (event) => void onClick(combat, event));
    added.addEventListener("dblclick", (event) => event.stopPropagation());
  }
  redrawn(element, element.id);
}
