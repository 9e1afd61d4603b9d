import { activeRuleSet } from "../../foundry/settings.ts";
import { addChatCommand } from "../../foundry/versions.ts";
import { attempt, refuse, t } from "../../foundry/words.ts";
import { loadRules } from "../../rules/engine/rule-sets.ts";
import { ABILITIES } from "../../rules/engine/snapshot.ts";
import { rollAmount, rollTest } from "./inline-actions.ts";

const TESTS = ["test", "save", "danger"];
const AMOUNTS = ["damage", "heal"];

/** "dex 15", "DEX TN 15" and "15 dexterity" read alike. */
function readTest(rest: string) {
  const words = rest
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((word) => word && word !== "tn" && word !== "dc");
  const names = (key: string) => [key, t(`ability.${key}.name`).toLowerCase(), t(`term.${key}`).toLowerCase()];
  const ability = ABILITIES.find((key) => words.some((word) => names(key).includes(word)));
  const tn = words.find((word) => /^\d{1,4}$/.test(word));
  const magic = words.includes("magic");
  return ability && words.length === 1 + Number(Boolean(tn)) + Number(magic)
    ? { ability, tn: tn ? Number(tn) : null, magic }
    : undefined;
}

/** Under a rule set with no danger tests, one is a save. */
const asPlayed = async (name: string) =>
  name !== "danger" || (await loadRules(activeRuleSet().id)).actions?.danger ? name : "save";

const run = (name: string, rest: string, event?: Event) =>
  attempt(async () => {
    if (AMOUNTS.includes(name)) return rollAmount(rest, name === "heal", event);
    return rollTest(await asPlayed(name), readTest(rest) ?? refuse("inlineTest", { name }), event);
  });

async function link([, command, rest, label]: RegExpMatchArray): Promise<HTMLElement | null> {
  const name = await asPlayed(command!.toLowerCase());
  const test = readTest(rest!);
  if (TESTS.includes(name) && !test) return null;
  // Not a <button>, which a read-only sheet or journal would disable.
  const button = Object.assign(document.createElement("a"), { className: "deathbringer-link", tabIndex: 0 });
  button.setAttribute("role", "button");
  Object.assign(button.dataset, { name, rest, keyboardFocus: "true" });
  button.textContent =
    label ?? t(`inline.${name}`, { what: test ? `${t(`term.${test.ability}`)} ${test.tn ?? ""}`.trim() : rest });
  return button;
}

/** `[[/test dex 15]]` in any text, and `/test dex 15` in chat. */
export function registerInlineRolls(): void {
  const names = [...TESTS, ...AMOUNTS];
  for (const name of names) addChatCommand(name, (rest) => run(name, rest));
  // `onRender` needs an id, which these types lack.
  const enricherId = { id: "deathbringer-roll" };
  CONFIG.TextEditor.enrichers.push({
    ...enricherId,
    pattern: new RegExp(`\\[\\[/(${names.join("|")})\\s([^\\]]{1,100})\\]\\](?:\\{([^}]{1,200})\\})?`, "gi"),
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
