import { t } from "../../foundry/words.ts";
import type { Choices } from "../../rules/ledger/effect.ts";
import type { Field } from "../../rules/engine/field.ts";
import { fieldView } from "../field-view.ts";
import { formDialog } from "../dialogs/form-dialog.ts";
import { render, template } from "../window.ts";

/** A blank number is its field's default. What the browser could not read stays unreadable, to be refused. */
function valueOf(input: HTMLInputElement) {
  if (input.type === "checkbox") return input.checked;
  if (input.type !== "number") return input.value.trim();
  return input.value === "" && !input.validity.badInput ? undefined : input.valueAsNumber;
}

/** The fields within an element. On the screen, each one's name follows its command's and a dot. */
export const choicesIn = (element: HTMLElement): Choices =>
  Object.fromEntries(
    [...element.querySelectorAll<HTMLInputElement>("input, select")].map((input) => [
      input.name.split(".").at(-1),
      valueOf(input),
    ]),
  );

export async function askChoices(command: string, fields: readonly Field[], given: Choices): Promise<Choices | null> {
  await foundry.applications.handlebars.loadTemplates([template("parts/field")]);
  const views = fields.map((field) => fieldView(field, field.name, given[field.name]));
  const label = t(`move.${command}`);
  const answer = await formDialog({
    title: label,
    label,
    content: await render("roll-dialog", { fields: views }),
    read: choicesIn,
  });
  return answer && { ...given, ...answer };
}
