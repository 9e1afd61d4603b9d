import type { SideCombat } from "../../documents/combat.ts";
import { toggleTarget } from "../../cards/targets.ts";
import { stopTimer } from "../../cards/timer.ts";
import { attempt } from "../../foundry/words.ts";
import type { Side } from "../../rules/combat/initiative.ts";
import { runCommand } from "../commands.ts";
import { addParty } from "./join-fight.ts";

interface Click {
  combat: SideCombat | null;
  combatant?: Combatant.Implementation;
  value?: string;
  event: MouseEvent;
}

const action = (work: (click: Click) => unknown) =>
  function (this: foundry.applications.sidebar.tabs.CombatTracker, event: MouseEvent, button: HTMLElement): void {
    const combat = this.viewed as SideCombat | null;
    const id = button.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId;
    void attempt(() =>
      work({ combat, combatant: combat?.combatants.get(id ?? ""), value: button.dataset.value, event }),
    );
  };

/** What the buttons that we add to Foundry's tracker do. */
export const TRACKER_ACTIONS = {
  addParty: action(() => addParty()),
  stopTimer: action(() => stopTimer()),
  countDown: action(() => runCommand("countDown")),
  forecast: action(() => runCommand("forecast")),
  declare: action(({ combatant, value }) => combatant?.setFlag("deathbringer", "declared", value!)),
  ambush: action(({ combat, value }) => combat?.setAmbush(combat.manner.ambush === value ? null : (value as Side))),
  friendly: action(({ combat }) =>
    combat?.setFlag("deathbringer", "friendly", !combat.getFlag("deathbringer", "friendly")),
  ),
  endTurn: action(({ combat }) => combat?.nextTurn()),
  target: action(({ combatant, event }) => {
    if (combatant) toggleTarget(combatant, event.shiftKey);
    return ui.combat.render();
  }),
};
