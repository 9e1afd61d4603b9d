export const OPEN_EDITOR = "prose-mirror:is(.active, [open])";

/** Foundry may drop what is in an open editor when its sheet closes. One that was only opened saves nothing. */
export async function saveOpenEditors(sheet: HTMLElement | undefined, { uuid }: { uuid: string }): Promise<void> {
  const edited = [...(sheet?.querySelectorAll<HTMLInputElement>(OPEN_EDITOR) ?? [])].filter(
    ({ value, dataset }) => value !== dataset.drawn,
  );
  if (!edited.length) return;
  // A sheet also closes because its document has been deleted.
  const document = (await fromUuid(uuid)) as Actor.Implementation | null;
  if (document?.isOwner) await document.update(Object.fromEntries(edited.map(({ name, value }) => [name, value])));
}
