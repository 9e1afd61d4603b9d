import { addChatCommand } from "../../foundry/versions.ts";
import { attempt, Refused } from "../../foundry/words.ts";
import { RULE_SETS } from "../../rules/engine/rule-sets.ts";
import { hasResult, readCommand } from "./read-command.ts";

const run = (name: string, rest: string, event?: Event) =>
  attempt(async () => (await readCommand(name, rest)).run(event));

/** A link whose result is misspelt shows as typed, and a click on it says what is wrong. What is no test stays text. */
async function labelOf(name: string, rest: string): Promise<string | undefined> {
  try {
    return (await readCommand(name, rest)).label;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return name === "damage" || hasResult(rest) ? `/${name} ${rest}` : undefined;
  }
}

async function link([, command, rest, given]: RegExpMatchArray): Promise<HTMLElement | null> {
  const name = command!.toLowerCase();
  const label = await labelOf(name, rest!);
  if (!label) return null;
  // Not a <button>, which a read-only sheet or journal would disable.
  const button = Object.assign(document.createElement("a"), { className: "deathbringer-link", tabIndex: 0 });
  button.setAttribute("role", "button");
  Object.assign(button.dataset, { name, rest, keyboardFocus: "true" });
  button.textContent = given ?? label;
  return button;
}

/** `[[/test dex 15]]` in any text, and `/test dex 15` in chat. */
export function registerInlineRolls(): void {
  const names = ["test", "save", "damage", "heal", ...RULE_SETS.flatMap(({ harmTest }) => harmTest ?? [])];
  for (const name of names) addChatCommand(name, (rest) => run(name, rest));
  // `onRender` needs an id, which these types lack.
  const enricherId = { id: "deathbringer-roll" };
  CONFIG.TextEditor.enrichers.push({
    ...enricherId,
    pattern: new RegExp(`\\[\\[/(${names.join("|")})\\s([^\\]]{1,200})\\]\\](?:\\{([^}]{1,200})\\})?`, "gi"),
    enricher: link,
    onRender(element) {
      const button = element.querySelector("a");
      if (!button) return;
      // An element that is moved is rendered again, and must not gain a second listener.
      button.onclick = (event) => void run(button.dataset.name!, button.dataset.rest!, event);
      button.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (!event.repeat) button.dispatchEvent(new MouseEvent("click", event));
      };
    },
  });
}
