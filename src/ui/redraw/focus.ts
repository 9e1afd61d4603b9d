import { owners, signOf } from "../controls.ts";

const CONTROLS = "button, summary, input, select, textarea, [tabindex]";

/** The control that has the keyboard, and how to know its successor once a redraw has replaced it. */
let held: { control: HTMLElement; owner: string; sign: string; index: number; path: EventTarget[] } | undefined;

const controlsIn = (root: HTMLElement) =>
  [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter((one) => !one.matches(":disabled") && one.checkVisibility());

function note(event: FocusEvent): void {
  const [root, control] = [event.currentTarget, event.target] as [HTMLElement, HTMLElement];
  if (!control.matches(":focus-visible")) return void (held = undefined);
  const place = { index: controlsIn(root).indexOf(control), path: event.composedPath() };
  held = { control, owner: owners.get(root)!, sign: signOf(control), ...place };
}

/** A control that is still in the page was left on purpose. */
function forget({ target }: FocusEvent): void {
  setTimeout(() => {
    if (held?.control === target && held.control.isConnected && !held.control.matches(":focus")) held = undefined;
  });
}

function restore(root: HTMLElement): void {
  const { activeElement, body } = root.ownerDocument;
  if (!held || held.control.isConnected || activeElement !== body) return;
  // Of a card's copies, the one in the same log.
  const survivor = held.path.find((node) => (node as Node).isConnected) as Node | undefined;
  if (held.owner !== owners.get(root) || !(survivor?.contains(root) || root.contains(survivor ?? null))) return;
  const [{ sign, index }, controls] = [held, controlsIn(root)];
  const alike = controls.filter((control) => signOf(control) === sign);
  const inPlace = controls[Math.min(index, controls.length - 1)];
  const successor = alike.includes(inPlace!) ? inPlace : (alike[0] ?? inPlace);
  successor?.focus({ preventScroll: true });
  // As after Tab. Otherwise typing 8 over a TN of 13 would give 813.
  const field = successor as HTMLInputElement | undefined;
  if (field?.matches("input") && field.value === field.defaultValue) field.select();
}

/** Outside a form, Foundry takes keys pressed on a button for its shortcuts: Tab cycles tokens and Space pauses. */
export function claimKeys(root: Element): void {
  for (const control of root.querySelectorAll<HTMLElement>(CONTROLS)) control.dataset.keyboardFocus = "true";
}

/** Foundry gives the focus back only to a control with an id or a name, and never in the log. */
export function keepFocus(root: HTMLElement): void {
  claimKeys(root);
  root.addEventListener("focusin", note);
  root.addEventListener("focusout", forget);
  // A message is drawn before it is put in the log.
  if (root.isConnected) restore(root);
  else if (held?.owner === owners.get(root)) setTimeout(restore, 0, root);
}

/** Gives the keyboard back to the control that opened a dialog. */
export async function returningFocus<T>(dialog: () => Promise<T>): Promise<T> {
  const opener = held?.control.matches(":focus") ? held.control : undefined;
  const answer = await dialog();
  opener?.focus({ preventScroll: true });
  return answer;
}
