import { t } from "../../foundry/words.ts";
import type { Choices } from "../../rules/ledger/effect.ts";
import { fieldsUnder } from "../../rules/gm/actions.ts";
import { FIELDS } from "../../rules/gm/fields.ts";
import type { Rules } from "../../rules/engine/rule-set.ts";
import type { Value } from "../../rules/engine/snapshot.ts";
import { fieldView } from "../field-view.ts";

interface Button {
  command?: string;
  /** Under `DB`. */
  label?: string;
  choices?: Choices;
}

/** One line of the screen: some of a command's fields, then its buttons. */
interface Tool {
  command: keyof typeof FIELDS;
  lead?: string;
  fields?: string[];
  /** A field whose options are the buttons. */
  each?: string;
  buttons?: Button[];
}

const SECTIONS: Record<string, Tool[]> = {
  ask: [{ command: "callForTest", fields: ["ability", "tn", "peril", "magic"], each: "call" }],
  rest: [
    {
      command: "restParty",
      fields: ["days"],
      buttons: [{}, { label: "field.untilHealed", choices: { untilHealed: true } }],
    },
  ],
  mind: [
    { command: "giveStress", fields: ["points", "save", "saveTn"] },
    {
      command: "giveMorality",
      lead: "morality",
      buttons: [
        { label: "screen.goodDeed", choices: { shift: 1 } },
        { label: "screen.evilDeed", choices: { shift: -1 } },
      ],
    },
  ],
  reward: [
    { command: "giveTreasure", fields: ["gold", "silver", "xpForGold"] },
    { command: "giveXp", fields: ["xpEach"] },
  ],
  foes: [
    { command: "makeFoe", fields: ["foeName", "foes", "hitDice", "foeDefense", "damage"] },
    { command: "mobAttack", lead: "mob", each: "mobAim" },
    { command: "mobAttack", buttons: [{ command: "forecast" }, { command: "importMonsters" }] },
  ],
  strangers: [
    { command: "reaction", fields: ["modifier"], buttons: [{}, { command: "morale" }] },
    { command: "pocketMoney", lead: "pockets", each: "wealth" },
  ],
  timer: [{ command: "timer", fields: ["stakes", "secret"], buttons: [{ label: "screen.rollTimer" }] }],
  battle: [
    { command: "massCombat", lead: "clash", each: "ground" },
    { command: "battleOutcome", lead: "outcome", each: "skirmish" },
  ],
};

function toolView({ command, lead, fields = [], each, buttons = [{}] }: Tool, rules: Rules, typed: Map<string, Value>) {
  const all = fieldsUnder(rules, FIELDS[command]);
  const field = (name: string) => all.find((one) => one.name === name)!;
  const choice = each ? field(each) : undefined;
  const shown: Button[] =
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
  Object.entries(SECTIONS).map(([key, tools]) => ({
    key,
    title: t(`screen.section.${key}`),
    tools: tools.map((tool) => toolView(tool, rules, typed)),
  }));
