import { withSecretsKept } from "./secret-blocks.ts";

export const OPEN_EDITOR = "prose-mirror:is(.active, [open])";

/** Foundry may drop what is in an open editor when its sheet closes. One that was only opened saves nothing. */
export async function saveOpenEditors(sheet: HTMLElement | undefined, { uuid }: { uuid: string }): Promise<void> {
  const editor = sheet?.querySelector<HTMLInputElement>(OPEN_EDITOR);
  if (!editor || editor.value === editor.dataset.drawn) return;
  const { name, value } = editor;
  // A sheet also closes because its document has been deleted.
  const document = (await fromUuid(uuid)) as Actor.Implementation | null;
  if (document?.isOwner) await document.update({ [name]: withSecretsKept(document, value) });
}
