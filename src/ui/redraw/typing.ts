// Foundry redraws a part or a card by replacing it. These carry half-typed text and the selection across.

export interface Typing {
  typing?: { name: string; value: string; edited: boolean; start: number | null; end: number | null };
}

const TEXT_INPUTS = "textarea, input:is([type=text], [type=number], [type=search])";
export const nameOf = (input: HTMLElement): string | undefined => input.getAttribute("name") ?? input.dataset.key;

export const typingIn = (input: HTMLInputElement): Typing["typing"] => ({
  name: nameOf(input) ?? "",
  value: input.value,
  edited: input.value !== input.defaultValue,
  start: input.selectionStart,
  end: input.selectionEnd,
});

export function noteTyping(part: HTMLElement, state: Typing): void {
  const input = part.querySelector<HTMLInputElement>(`:is(${TEXT_INPUTS}):focus`);
  if (!input || !nameOf(input)) return;
  state.typing = typingIn(input);
  // Chrome reports a focused field that is taken out of the page as changed, which would save half a word.
  if (state.typing?.edited) input.value = input.defaultValue;
}

export function restoreTyping(part: HTMLElement, { typing }: Typing): void {
  const input =
    typing && [...part.querySelectorAll<HTMLInputElement>(TEXT_INPUTS)].find((one) => nameOf(one) === typing.name);
  if (!typing || !input) return;
  const { value, edited, start, end } = typing;
  if (edited && input.value !== value) {
    input.value = value;
    // A value set by script fires no change of its own.
    const save = () => input.value === value && input.dispatchEvent(new Event("change", { bubbles: true }));
    input.addEventListener("blur", save, { once: true });
    if (input.closest(".sheet")) input.addEventListener("keydown", ({ key }) => key === "Enter" && save());
  }
  input.focus();
  // Tab selects a field's text. Were that lost, typing 20 over a 4 would give 204. A number field hides its selection.
  if (start === null ? !edited : start === 0 && end === value.length) input.select();
  else if (start !== null) input.setSelectionRange(start, end);
  // Only a change of value moves a number field's caret to the end.
  else for (const text of ["", value]) input.value = text;
}
