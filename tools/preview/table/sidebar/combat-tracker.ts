import type { Data } from "../../world/protocol.ts";
import { DialogV2 } from "../apps/dialog.ts";
import type { Context, GivenOptions, RenderOptions } from "../apps/options.ts";
import { drawStatuses } from "../canvas/token-row.ts";
import { h, iconButton } from "../dom.ts";
import { CONFIG, documentClass, game, Hooks, watch } from "../host.ts";
import { Panel } from "./panel.ts";

const END_COMBAT = { window: { title: "End Combat" }, content: "<p>End this encounter?</p>" };

const control = (action: string, label: string, icon?: string) =>
  icon
    ? iconButton(label, icon, { class: "inline-control combat-control", "data-action": action })
    : h("button", { type: "button", class: "combat-control combat-control-lg", "data-action": action }, label);

function drawTurn(combatant: Data, active: boolean): HTMLElement {
  const toggle = (action: string, label: string, icon: string, on: boolean) =>
    game.user.isGM &&
    iconButton(label, icon, { class: "combatant-control", "data-action": action, "aria-pressed": `${on}` });
  const controls = h(
    "div",
    { class: "combatant-controls" },
    toggle("toggleHidden", "Toggle Visibility", "eye-slash", combatant.hidden),
    toggle("toggleDefeated", "Mark Defeated", "skull", combatant.isDefeated),
    drawStatuses(combatant.actor),
  );
  const roll = { class: "combatant-control roll", "data-action": "rollInitiative" };
  const initiative =
    combatant.initiative === null
      ? combatant.isOwner && iconButton("Roll Initiative", "dice-d20", roll)
      : h("span", {}, String(combatant.initiative));
  const classes = ["combatant", active && "active", combatant.hidden && "hide", combatant.isDefeated && "defeated"];
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-combatant-id": combatant.id, "data-action": "activateCombatant" },
    h("img", { class: "token-image", src: combatant.img, alt: "" }),
    h("div", { class: "token-name" }, h("strong", { class: "name" }, combatant.name), controls),
    h("div", { class: "token-initiative" }, initiative),
  );
}

function footerControls(combat: Data): HTMLElement[] {
  if (game.user.isGM && !combat.round)
    return [control("startCombat", "Begin Combat"), control("endCombat", "End Combat")];
  if (!game.user.isGM) return combat.round && combat.combatant?.isOwner ? [control("nextTurn", "End Turn")] : [];
  return [
    control("previousRound", "Previous Round", "backward-step"),
    control("previousTurn", "Previous Turn", "arrow-left"),
    control("endCombat", "End Combat"),
    control("nextTurn", "Next Turn", "arrow-right"),
    control("nextRound", "Next Round", "forward-step"),
  ];
}

async function toggleDefeated(combatant: Data) {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
}

export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "combat" };

  #chosen: Data | null = null;

  constructor() {
    super();
    watch(["Combat", "Combatant", "Token"], () => this.render());
    // A change to an actor reaches the tracker only through a token that is in the fight.
    const isOnToken = (changed: Data | null): boolean =>
      changed !== null &&
      (this.viewed?.combatants.some(({ token }: Data) => token?.actor === changed) || isOnToken(changed.parent));
    for (const name of ["Actor", "Item", "ActiveEffect"])
      for (const verb of ["create", "update", "delete"])
        Hooks.on(verb + name, (changed: Data) => void (isOnToken(changed) && this.render()));
  }

  get viewed(): Data | null {
    return game.combats.get(this.#chosen?.id) ?? game.combat ?? null;
  }

  set viewed(combat: Data | null) {
    this.#chosen = combat;
  }

  override _configureRenderOptions(options: RenderOptions) {
    super._configureRenderOptions(options);
    if ("combat" in options) this.viewed = options.combat as Data | null;
  }

  override async _prepareContext(): Promise<Context> {
    return { combat: this.viewed, user: game.user };
  }

  override async _renderHTML() {
    const combat = this.viewed;
    const turns = ((combat?.turns ?? []) as Data[]).filter((combatant) => combatant.visible);
    const title = combat ? (combat.round ? `Round ${combat.round}` : "Not Started") : "No Encounter";
    const start = combat
      ? [control("rollAll", "Roll All", "users"), control("rollNPC", "Roll NPCs", "users-gear")]
      : [control("createCombat", "Create Encounter")];
    const heading = h("strong", { class: "encounter-title" }, title);
    const rows = turns.map((each) => drawTurn(each, each === combat?.combatant));
    return {
      header: h(
        "header",
        { class: "combat-tracker-header" },
        h("div", { class: "encounter-controls" }, heading, ...(game.user.isGM ? start : [])),
      ),
      tracker: h("ol", { class: "combat-tracker plain" }, ...rows),
      footer: h("nav", { class: "combat-controls", "aria-label": "Turns" }, ...(combat ? footerControls(combat) : [])),
    };
  }

  override async _onClickAction(event: MouseEvent, target: HTMLElement) {
    const { action = "" } = target.dataset;
    const combat = this.viewed!;
    if (action === "createCombat") return documentClass("Combat").create({ active: true });
    if (action === "endCombat" && !(await DialogV2.confirm(END_COMBAT))) return;
    if (target.matches(".combat-control")) return combat[action]();
    const combatant = combat?.combatants.get(target.closest<HTMLElement>(".combatant")?.dataset.combatantId);
    if (action === "toggleHidden") return combatant.update({ hidden: !combatant.hidden });
    if (action === "toggleDefeated") return toggleDefeated(combatant);
    if (action === "rollInitiative") return combat.rollInitiative([combatant.id]);
    if (action !== "activateCombatant" || !combatant.isOwner) return;
    if (event.detail > 1) return combatant.actor?.sheet.render({ force: true });
    combatant.token?.object?.control();
  }
}
