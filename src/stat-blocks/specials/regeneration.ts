import { DICE, formulaOf } from "../printed-dice.ts";
import { quote, statementsOf } from "./passages.ts";
import type { Reader } from "./reader.ts";
import { alwaysHolds, isDenied } from "./subject.ts";
import { elementsIn } from "./terms.ts";

// "Regenerates", "regeneration"
const REGENERATES = /\bregenerat/i;
// "3 hit points per round", "1d6 hp/round", "10 hit points at the start of its turn", "2/round"
const RATE = new RegExp(
  String.raw`(${DICE}|\b\d{1,3}) ?(?:hps?|hit points?|points?)?(?: of damage)?(?: ?(?:/|per |each |an? |every )(?:melee |combat )?(?:round|rd)\b| (?:at the (?:start|beginning) of|on) (?:each|every|its|their) (?:round|turn))`,
  "iu",
);
// "they heal", "start regaining"
const HEALS = /\b(?:regenerat|heal|regain|gain|recover)/i;
// "cannot regenerate", "this trait doesn't function", "unless burnt by fire"
const STOPS = /\b(?:cannot|not|unless|except|stops?|prevents?|halts?|only way)\b|n't\b/i;
// "this trait doesn't function", "cauterized"
const OF_HEALING = /regenerat|\bheal|this trait|cauteri/i;
// "3 rounds after being damaged", "radiant damage"
const MORE_TO_IT = /\brounds? after\b|\b(?:radiant|sunlight|water)\b/i;

export function readRegeneration({ monster, passages, add, doubt, name }: Reader): void {
  const said = passages.flatMap((passage) =>
    statementsOf(passage).map((text) => ({ passage, text, words: quote(passage, text) })),
  );
  const about = said.filter(({ words }) => REGENERATES.test(words));
  const found = about.find(({ passage, text }) => {
    const [verb, rate] = [HEALS.exec(text), RATE.exec(text)];
    if (!rate || !formulaOf(rate[1]!)) return false;
    const before = text.slice(0, verb?.index ?? rate.index);
    // Under its own title it needs no subject.
    const lead = REGENERATES.test(passage.title) ? `it ${before}` : before;
    return alwaysHolds(monster.name, passage, lead, text.slice(rate.index));
  });
  if (!found) {
    const claim = about.find(({ words }) => !isDenied(words.slice(0, words.search(REGENERATES))));
    return claim && doubt("unreadSpecial", claim.words);
  }
  const stops = said.filter(({ words }) => OF_HEALING.test(words) && STOPS.test(words) && elementsIn(words).length);
  const unless = elementsIn(stops.map(({ words }) => words).join(" "));
  const words = [...new Set([found, ...stops])].map((each) => each.words).join(" ");
  const results = [{ do: "heal" as const, amount: formulaOf(RATE.exec(found.text)![1]!) }];
  add({ name: name("regeneration"), when: "round", results, ...(unless.length > 0 && { unless }) }, words);
  // A monster that fire or acid plainly matters to, in words that were not understood.
  // "Only fire or acid will kill it"
  const unread = unless.length
    ? undefined
    : said.find((each) => /\b(?:fire|acid) (?:or|and) (?:fire|acid)\b/i.test(each.words));
  if (MORE_TO_IT.test(words) || unread) doubt("partSpecial", unread?.words ?? words);
}
