import { isOwn } from "./dom.ts";
import { game, host, ui } from "./host.ts";

/** The rules of https://foundryvtt.com/api/classes/foundry.helpers.interaction.KeyboardManager.html#hasfocus */
function hasFocus(): boolean {
  const active = document.activeElement;
  if (!(active instanceof HTMLElement)) return false;
  const { keyboardFocus } = active.dataset;
  if (keyboardFocus === "false") return false;
  if (keyboardFocus === "" || keyboardFocus === "true") return true;
  return active.isContentEditable || active.matches("input, select, textarea, form button");
}

const SHORTCUTS: Record<string, string> = { Tab: "cycles through tokens", " ": "pauses the game" };

/** The preview's own controls are spared, since they stand in for a map that no key could reach. */
function takeShortcut(event: KeyboardEvent): void {
  const active = document.activeElement!;
  if (!SHORTCUTS[event.key] || hasFocus() || active === document.body || isOwn(active)) return;
  // A box that takes the focus only because it scrolls is the browser's doing.
  if ((active as HTMLElement).tabIndex < 0) return;
  event.preventDefault();
  ui.notifications.warn(`In Foundry, this key ${SHORTCUTS[event.key]}.`);
}

export function listenToKeys(): void {
  game.keyboard = host.strict("game.keyboard", Object.defineProperty({}, "hasFocus", { get: hasFocus }));
  addEventListener("keydown", takeShortcut);
}
