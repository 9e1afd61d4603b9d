import type { CharacterModel } from "../models/actors.ts";
import { asTyped } from "../foundry/versions.ts";
import { t } from "../foundry/words.ts";
import { formDialog } from "../ui/dialogs/form-dialog.ts";
import { rulesPage } from "../ui/rules-journal.ts";
import type { Bench } from "./bench.ts";
import { expect, expectSoon } from "./expect.ts";

const isShown = (element: Element | null) => Boolean(element?.getClientRects().length);
const field = (sheet: HTMLElement, name: string) => sheet.querySelector<HTMLInputElement>(`[name="system.${name}"]`)!;
const tab = (sheet: HTMLElement, id: string) => sheet.querySelector<HTMLElement>(`button[data-tab="${id}"]`)!;

async function openEditor(sheet: HTMLElement): Promise<HTMLInputElement> {
  tab(sheet, "notes").click();
  const editor = sheet.querySelector<HTMLInputElement>("prose-mirror")!;
  editor.querySelector<HTMLElement>("button.toggle")!.click();
  await expectSoon(() => ({ ".ProseMirror": [isShown(editor.querySelector(".ProseMirror")), true] }));
  return editor;
}

export async function everySheet(bench: Bench): Promise<void> {
  for (const kind of ["Actor", "Item"] as const)
    for (const type of Object.keys(CONFIG[kind].dataModels)) {
      const sheet = await bench.open((await bench.make(kind, { type })).sheet);
      const content = sheet.querySelector(".window-content")!;
      expect({
        [`${type} .identity`]: [isShown(sheet.querySelector(".identity .name")), true],
        [`${type} too wide`]: [content.scrollWidth > content.clientWidth + 1, false],
        [`${type} untranslated`]: [content.textContent.match(/\b(DB|TYPES)\.\S+/g), null],
      });
    }
  expect({ font: [(await document.fonts.load('15px "Deathbringer Text"')).length > 0, true] });
}

export async function typing(bench: Bench): Promise<void> {
  const actor = await bench.actor("character");
  const sheet = await bench.open(actor.sheet);
  Object.assign(field(sheet, "stress"), { value: "2" }).dispatchEvent(new Event("change", { bubbles: true }));
  await expectSoon(() => ({
    stress: [(actor.system as CharacterModel).stress, 2],
    "stress drawn": [field(sheet, "stress").defaultValue, "2"],
  }));

  const editor = await openEditor(sheet);
  await actor.update({ system: { stress: 3 } });
  await expectSoon(() => ({ "stress redrawn": [field(sheet, "stress").value, "3"] }));
  expect({ "open editor kept": [editor.isConnected, true] });
}

export async function closedEditor(bench: Bench): Promise<void> {
  const actor = await bench.actor("character");
  const editor = await openEditor(await bench.open(actor.sheet));
  editor.querySelector(".ProseMirror")!.innerHTML = "<p>1</p>";
  await expectSoon(() => ({ value: [editor.value, "<p>1</p>"] }));
  await actor.sheet!.close();
  await expectSoon(() => ({ description: [(actor.system as CharacterModel).description, "<p>1</p>"] }));
}

export async function lockedRolls(bench: Bench): Promise<void> {
  const journals = (await game.packs.get("deathbringer.rules")!.getDocuments()) as JournalEntry[];
  const page = journals.flatMap(({ pages }) => pages.contents).find(({ text }) => text.content?.includes("[[/test "))!;
  const sheet = await bench.open(page.parent!.sheet, { pageId: page.id });
  const works = (link: HTMLElement | null) =>
    Boolean(link?.onclick && !link.matches(":disabled") && getComputedStyle(link).pointerEvents !== "none");
  await expectSoon(() => ({ ".deathbringer-link": [works(sheet.querySelector(".deathbringer-link")), true] }));
}

export async function readOnly(bench: Bench): Promise<void> {
  const [ready] = await game.packs.get("deathbringer.characters")!.getDocuments();
  const sheet = await bench.open(ready!.sheet);
  tab(sheet, "gear").click();
  const panels = ["fight", "gear"].map((id) => isShown(sheet.querySelector(`.tab[data-tab="${id}"]`)));
  expect({ "[fight, gear] shown": [panels, [false, true]] });
}

export async function dialog(): Promise<void> {
  const content = '<input name="n" value="3" pattern="[0-9]">';
  const answer = await formDialog({
    title: t("selfTest.title"),
    label: t("dialog.roll"),
    content,
    read: (form) => form.querySelector("input")!.getAttributeNames().sort(),
    update: (form) => setTimeout(() => form.querySelector<HTMLElement>('[data-action="ok"]')!.click()),
  });
  expect({ attributes: [answer, ["name", "pattern", "value"]] });
}

export async function rulesJournal(bench: Bench): Promise<void> {
  const { journal, pageId } = await rulesPage("magic");
  await bench.open(journal!.sheet, { pageId });
  await expectSoon(() => ({ pageId: [(journal!.sheet as { pageId?: string }).pageId, pageId ?? null] }));
}

export async function sidebar(): Promise<void> {
  const count = (app: unknown, selector: string) =>
    (app as { element: HTMLElement }).element.querySelectorAll(selector).length;
  await expectSoon(() => ({
    ".sidebar-tools": [count(ui.actors, ".sidebar-tools"), 1],
    ".combat-tracker-header": [count(ui.combat, ".combat-tracker-header"), 1],
    ".tracker-row": [count(ui.combat, ".tracker-row"), count(ui.combat, "[data-combatant-id]")],
  }));
}

export async function inlineRolls(bench: Bench): Promise<void> {
  const item = await bench.make("Item", { type: "gear", system: { description: "<p>[[/damage 1d4]]</p>" } });
  const sheet = await bench.open(item.sheet);
  const asked: unknown[] = [];
  // Notes the roll, and stops it.
  const hook = Hooks.on("deathbringer.preRoll", (_action, { choices }) => !asked.push(choices?.formula));
  try {
    sheet.querySelector<HTMLElement>(".deathbringer-link")?.click();
    await expectSoon(() => ({ "[[/damage 1d4]]": [asked, ["1d4"]] }));
    await (ui.chat as unknown as { processMessage(text: string): Promise<unknown> }).processMessage(
      asTyped("/damage 1d6+2"),
    );
    await expectSoon(() => ({ "/damage 1d6+2": [asked, ["1d4", "1d6+2"]] }));
  } finally {
    Hooks.off("deathbringer.preRoll", hook);
  }
}
