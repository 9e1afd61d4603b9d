import type { Performance } from "../../cards/perform.ts";
import { seesTns } from "../../foundry/settings.ts";
import { freeze } from "../../rules/engine/freeze.ts";
import { currentMode, MODES, type Mode } from "../../foundry/versions.ts";
import { t } from "../../foundry/words.ts";
import type { Choices } from "../../rules/ledger/effect.ts";
import { pick, type Field } from "../../rules/engine/field.ts";
import { fieldView } from "../field-view.ts";
import { formDialog } from "./form-dialog.ts";
import { render, template } from "../window.ts";

/** Only what the user has changed, so that the rest follows the actor as it stands once the dialog has closed. */
function changed(form: HTMLFormElement, fields: Field[]): Choices {
  const choices: Choices = {};
  for (const { name, kind, initial } of fields) {
    const input = form.elements.namedItem(name) as HTMLInputElement;
    const typed = input.value === "" ? null : Math.round(Number(input.value));
    const value = kind === "boolean" ? input.checked : kind === "number" ? typed : input.value;
    if (value !== initial) choices[name] = value;
  }
  return choices;
}

const percent = (chance: number) =>
  new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 4 }).format(chance);

function titleOf(id: string, { item, choices }: Performance): string {
  if (item) return item.name;
  if (id === "test" && choices?.ability) return t(`ability.${choices.ability}.name`);
  if (typeof choices?.specialty === "string") return choices.specialty;
  return t(game.i18n.has(`DB.move.${id}`) ? `move.${id}` : "dialog.roll");
}

/** One dialog for every action: its fields, and the exact odds as they are changed. */
export function rollDialog(id: string, given: Performance): Performance["dialog"] {
  return async (action, situation) => {
    const hidden = (field: Field) => "secret" in field && field.secret && field.initial !== null && !seesTns();
    const fields = [
      ...(action.fields?.(situation) ?? []).filter((field) => !hidden(field)),
      pick("mode", MODES, given.mode ?? currentMode()),
    ];

    const odds = (form: HTMLFormElement) => {
      if (!action.odds || !seesTns()) return "";
      const choices = { ...situation.choices, ...changed(form, fields) };
      const frozen = freeze(action, { ...situation, choices });
      const chances = action.odds({ ...frozen, choices, rules: situation.rules }).map(percent);
      if (!chances.length) return t(fields.some(({ label }) => label === "dc") ? "danger.noChance" : "dialog.noChance");
      if (chances.length === 1) return t("dialog.chance", { chance: chances[0] });
      return chances
        .map((chance, place) => t("dialog.chanceAgainst", { chance, name: frozen.targets[place]?.name }))
        .join("\n");
    };

    await foundry.applications.handlebars.loadTemplates([template("parts/field")]);
    const answer = await formDialog({
      title: titleOf(id, given),
      content: await render("roll-dialog", { fields: fields.map((field) => fieldView(field)) }),
      label: t("dialog.roll"),
      read: (form) => changed(form, fields),
      update: (form) => (form.querySelector(".odds")!.textContent = odds(form)),
    });
    if (!answer) return null;
    const { mode = given.mode ?? currentMode(), ...choices } = answer;
    return { choices, mode: mode as Mode };
  };
}
