import type { Choices } from "../rules/ledger/effect.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { RULE_SETS, ruleSet } from "../rules/engine/rule-sets.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "deathbringer.ruleSet": string;
    "deathbringer.openRolls": boolean;
    "deathbringer.askBeforeHarm": boolean;
    "deathbringer.welcomed": boolean;
    /** The id of the latest timer die's card. */
    "deathbringer.timer": string;
    /** A copy of that card's choices and its id, which outlives the log. */
    "deathbringer.timerCopy": Choices;
  }
}

export const activeRuleSet = (): RuleSet => ruleSet(game.settings.get("deathbringer", "ruleSet"));

/** Whether this user may see TNs, DEF and odds. */
export const seesTns = (): boolean => game.user.isGM || game.settings.get("deathbringer", "openRolls");

export function registerSettings(redraw: () => void, onNewTimer: () => void): void {
  const common = (key: string) =>
    ({ name: `DB.setting.${key}.name`, hint: `DB.setting.${key}.hint`, scope: "world", config: true }) as const;
  game.settings.register("deathbringer", "ruleSet", {
    ...common("ruleSet"),
    type: String,
    choices: Object.fromEntries(RULE_SETS.map(({ id }) => [id, `DB.ruleSet.${id}`])),
    default: RULE_SETS[0]!.id,
    onChange: redraw,
  });
  game.settings.register("deathbringer", "openRolls", {
    ...common("openRolls"),
    type: Boolean,
    default: true,
    onChange: redraw,
  });
  game.settings.register("deathbringer", "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.register("deathbringer", "timer", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange() {
      onNewTimer();
      redraw();
    },
  });
  game.settings.register("deathbringer", "timerCopy", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    // While there is a card, its own update has the timer drawn again.
    onChange: ({ card }: Choices) => game.messages.has(String(card)) || redraw(),
  });
  game.settings.register("deathbringer", "askBeforeHarm", {
    ...common("askBeforeHarm"),
    type: Boolean,
    default: false,
  });
}
