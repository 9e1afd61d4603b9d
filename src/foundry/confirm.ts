import { inThisWindow } from "./versions.ts";

/** Asks yes or no about plain text. Dismissing it is no. */
export async function confirmed(title: string, text: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(text)}</p>`;
  const config = { window: { title }, content, renderOptions: inThisWindow() };
  return Boolean(await foundry.applications.api.DialogV2.confirm(config));
}
