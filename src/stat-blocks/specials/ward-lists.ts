import type { DamageKind } from "../../rules/traits/trait.ts";
import { anyOf, CONDITION_TERMS, conditionsIn, ELEMENTS, finderOf } from "./terms.ts";

/** What a list such as "fire, sleep and non-magical weapons" names. */
export interface Listed {
  kinds: DamageKind[];
  /** Kinds that count only when they are not magical, as in "normal fire". */
  mundane: DamageKind[];
  conditions: string[];
  /** Some of it was not understood. */
  partial: boolean;
}

const KINDS: [DamageKind, string][] = [
  ...ELEMENTS,
  ["silver", "silver(?:ed)?"],
  ["iron", "(?:cold[- ])?iron"],
  ["holy", "holy(?: water)?"],
  ["edged", "edged|slashing|cutting|sharp|bladed"],
  ["blunt", "blunt|bludgeoning|crushing"],
  ["missile", "missiles?|arrows"],
];
const MAGIC = "magic(?:al|ally)?|enchanted|spells";
// "non-magical", "normal"
const MUNDANE = /\b(?:non-? ?magic(?:al)?|normal|mundane|ordinary) /i;
// The words around a term: "all forms of damage from fire-based attacks".
const FILLER =
  /\b(?:all|any|most|virtually|the|an?|by|with|from|to|of|both|either|damage|attacks?|effects?|sources?|types?|forms?|kinds?|based|weapons?|weaponry|spells?|magics?|or better)\b|\+\d|[-.]/gi;
// "fire", "sleep charm"
const TERM = new RegExp(`^(?:(?:${anyOf(KINDS)}|${anyOf(CONDITION_TERMS)}) ?)+$`, "i");
// "magical weapons", "by a +1 sword"
const IS_MAGIC = new RegExp(`^(?:by |with )?(?:an? )?(?:\\+\\d |${MAGIC})`, "i");
// ", ", " and ", ", or ", but not the "or" of "+1 or better"
const JOINT = /(, ?(?:and |or |nor )?| (?:and|or|nor|&) (?!better)|\/)/i;
// Where a list ends: "fire; it flies", "fire (but see below)", "fire due to its scales"
const LIST_END = /[;:()]|\b(?:but|except|due to|because|as|so|though|although|which)\b/i;
// An item that starts another clause: "and can fly", "and suffer half damage"
const CLAUSE =
  /^(?:is|are|can|cannot|has|have|it|they|takes?|suffers?|never|do|does|will|may|only|half|double|not|hit|immune|unaffected|resistant|vulnerable)\b/i;

const kindsIn = finderOf(KINDS);

/**
 * Commas alone do not make a list, since "immune to fire, poison" may be two specials. In a line that `isAllList`,
 * such as "Damage Immunities fire, poison", they do.
 */
function itemsOf(text: string, isAllList: boolean): { items: string[]; next?: string } {
  const [first, ...others] = text.split(LIST_END)[0]!.split(JOINT);
  const items = [first!.trim()];
  let sure = 1;
  for (let index = 0; index < others.length; index += 2) {
    const [isComma, item] = [others[index]!.trim() === ",", others[index + 1]!.trim()];
    if (!isAllList && (CLAUSE.test(item) || item.split(" ").length > 5 || (isComma && sure > 1))) break;
    items.push(item);
    if (!isComma || isAllList) sure = items.length;
  }
  return { items: items.slice(0, sure), next: items[sure] };
}

const bare = (item: string) => item.replace(MUNDANE, "").replace(FILLER, " ").split(" ").filter(Boolean).join(" ");

/** `magicCounts` where the list is of what can harm it. Immunity to "spells" is never so simple, and stays as text. */
export function readListed(text: string, { isAllList = false, magicCounts = false, isProse = false } = {}): Listed {
  const { items, next = "" } = itemsOf(text, isAllList);
  const goesOn = TERM.test(bare(next)) || (isProse && kindsIn(next).length > 0);
  const listed: Listed = { kinds: [], mundane: [], conditions: [], partial: goesOn };
  for (const item of items) {
    const [term, isMundane] = [bare(item), MUNDANE.test(item)];
    const into = isMundane ? listed.mundane : listed.kinds;
    if (magicCounts && IS_MAGIC.test(item) && !kindsIn(item).length) into.push("magic");
    else if (TERM.test(term)) {
      into.push(...kindsIn(term));
      listed.conditions.push(...conditionsIn(term));
      // "all weapons" and "mundane damage", but not "+1 weapons" or "all weapons +2 or less"
    } else if (!term && (isMundane || /^(?:all )?weapons(?! \+)/i.test(item))) into.push("weapon");
    else listed.partial = true;
  }
  return { ...listed, kinds: [...new Set(listed.kinds)], conditions: [...new Set(listed.conditions)] };
}
