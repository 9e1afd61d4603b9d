import { t } from "../../foundry/words.ts";
import type { Rules } from "../../rules/engine/rule-set.ts";
import type { Value } from "../../rules/engine/snapshot.ts";
import { GM_ACTIONS } from "../../rules/gm/actions.ts";
import { fieldsUnder } from "../../rules/gm/check-choices.ts";
import { SECTIONS, type GmControls, type ToolButton } from "../../rules/gm/gm-action.ts";
import { fieldView } from "../field-view.ts";
import { FOE_FIELDS } from "./make-foe.ts";

/** By command, in the screen's order. The first and the last post no card, and so are no actions. */
const CONTROLS: Record<string, GmControls> = {
  makeFoe: {
    choices: FOE_FIELDS,
    tool: { section: "foes", fields: ["foeName", "foes", "hitDice", "foeDefense", "damage"] },
  },
  ...GM_ACTIONS,
  forecast: { tool: { section: "foes", buttons: [{}, { command: "importMonsters" }] } },
};

function toolView(command: string, controls: GmControls, rules: Rules, typed: Map<string, Value>) {
  const { lead, fields = [], each, buttons = [{}] } = controls.tool!;
  const all = fieldsUnder(rules, controls);
  const field = (name: string) => all.find((one) => one.name === name)!;
  const choice = each ? field(each) : undefined;
  const shown: ToolButton[] =
    choice?.kind === "choice"
      ? choice.options.map((option) => ({ label: `${choice.words}.${option}`, choices: { [choice.name]: option } }))
      : buttons;
  return {
    lead: lead && t(`screen.lead.${lead}`),
    fields: fields.map((name) => fieldView(field(name), `${command}.${name}`, typed.get(`${command}.${name}`))),
    buttons: shown.map((button, index) => ({
      id: `${button.command ?? command}-${index}`,
      command: button.command ?? command,
      label: t(button.label ?? `move.${button.command ?? command}`),
      choices: JSON.stringify(button.choices ?? {}),
    })),
  };
}

export const toolsView = (rules: Rules, typed: Map<string, Value>) =>
  SECTIONS.map((key) => ({
    key,
    title: t(`screen.section.${key}`),
    tools: Object.entries(CONTROLS)
      .filter(([, { tool }]) => tool?.section === key)
      .map(([command, controls]) => toolView(command, controls, rules, typed)),
  }));
