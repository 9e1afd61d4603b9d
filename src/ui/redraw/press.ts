import { owners, signOf } from "../controls.ts";

// A browser sends no click if the control that was pressed has been replaced by the time it is let go.

const PRESSABLE = "button, summary, input[type=checkbox]";

let pressed: { control: HTMLElement; meaning: string } | undefined;

function pressIn({ target, currentTarget }: MouseEvent): typeof pressed {
  const control = (target as Element).closest<HTMLElement>(PRESSABLE);
  if (!control) return undefined;
  // Apply turns into Undo in the same place, and a switch may have been thrown by someone else.
  const face = [control.textContent, control.ariaPressed, (control as HTMLInputElement).checked];
  return { control, meaning: JSON.stringify([owners.get(currentTarget!), signOf(control), face]) };
}

function press(event: MouseEvent): void {
  pressed = event.button === 0 ? pressIn(event) : undefined;
}

function release(event: MouseEvent): void {
  const [before, now] = [pressed, pressIn(event)];
  pressed = undefined;
  if (before && !before.control.isConnected && now?.meaning === before.meaning)
    now.control.dispatchEvent(new MouseEvent("click", event));
}

export function keepPress(root: HTMLElement): void {
  root.addEventListener("mousedown", press);
  root.addEventListener("mouseup", release);
}
