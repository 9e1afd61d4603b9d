import { expect, type Locator, type Page } from "@playwright/test";

/** Drags with the real mouse. Both ends must be in view and uncovered: see `moveWindow`. */
export async function drag(source: Locator, target: Locator): Promise<void> {
  const { mouse } = source.page();
  await source.hover();
  await mouse.down();
  const { x, y, width, height } = (await source.boundingBox())!;
  await mouse.move(x + width / 2 + 8, y + height / 2);
  // A drop needs a dragover first, and that takes a second move.
  await target.hover();
  await target.hover();
  await mouse.up();
}

export async function moveWindow(window: Locator, left: number, top: number): Promise<void> {
  const { mouse } = window.page();
  await window.locator(".window-header").hover({ position: { x: 20, y: 10 } });
  await mouse.down();
  await mouse.move(left + 22, top + 12);
  await mouse.up();
}

type Tab = "combat" | "actors" | "items" | "journal" | "compendium" | "settings";

export async function openTab(page: Page, tab: Tab): Promise<Locator> {
  await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
  return page.locator(`#${tab}`);
}

/** Opens a compendium's window by the pack's name in the manifest, such as "equipment". */
export async function openPack(page: Page, name: string): Promise<Locator> {
  await (await openTab(page, "compendium")).locator(`[data-pack$=".${name}"] button`).click();
  return page.locator(`.compendium-directory[id$="_${name}"]`);
}

/** The row of this exact name in a directory or a compendium. */
export const entry = (list: Locator, name: string) =>
  list.locator(".directory-item").filter({ has: list.page().getByText(name, { exact: true }) });

export const token = (page: Page, name: string) =>
  page.locator("#board .token").filter({ has: page.getByText(name, { exact: true }) });

/** Targets these tokens, and no others. */
export async function target(page: Page, ...names: string[]): Promise<void> {
  const targeted = page.locator('.token-target[aria-pressed="true"]');
  while (await targeted.count()) await targeted.first().click();
  for (const name of names)
    await token(page, name)
      .locator(".token-target")
      .click({ modifiers: ["Shift"] });
}

/** Double-clicks a token, and gives its actor's sheet. */
export async function openSheet(page: Page, tokenName: string): Promise<Locator> {
  await token(page, tokenName).locator(".token-face").dblclick();
  const id = await page.evaluate(
    (name) => canvas.tokens.placeables.find((each) => each.name === name).actor.sheet.id,
    tokenName,
  );
  const sheet = page.locator(`[id="${id}"]`);
  await expect(sheet).toBeVisible();
  return sheet;
}

/** The messages in the sidebar's log, oldest first. */
export const messages = (page: Page) => page.locator("#chat .chat-message");

export async function say(page: Page, text: string): Promise<void> {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

/** Picks a roll mode under either version's name for it. */
export async function rollMode(page: Page, mode: "public" | "gm" | "blind" | "self"): Promise<void> {
  const picker = page.getByLabel("Roll mode");
  await picker.selectOption(await picker.locator(`[value^="${mode}"]`).getAttribute("value"));
}

/** Answers the question of whom a card is aimed at. */
export async function pick(page: Page, name: string): Promise<void> {
  await page.locator("select[name=target]").selectOption({ label: name });
  await page.locator('dialog [data-action="ok"]').click();
}
