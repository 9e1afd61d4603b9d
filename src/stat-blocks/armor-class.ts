import type { Block } from "./blocks.ts";
import type { Direction, Doubt, Monster } from "./monster.ts";

/** What a descending armor class or a THAC0 is taken from (D34). */
export const baseOf = ({ signs }: Block): number => (signs.includes("advanced") ? 20 : 19);

// "5 [14]", "14 (11)", "-2", "7/AAC 12"
const FIGURES = /^\[?\s?([+-]?\s?\d{1,2})(?!\d|\s?d\d)\]?(?:\s?([[(/])\s?(?:aac:? ?)?([+-]?\d{1,2})\b\s?[\])]?)?/i;
// "- 2" is -2.
const numberOf = (text: string) => Number(text.replace(/\s/g, ""));

/** Which way a lone figure runs, if the block shows it. No descending armor class is over 10. */
function directionOf(figure: number, { signs, values }: Block): Direction | undefined {
  if (figure > 10 || values.aac !== undefined || signs.includes("ascending")) return "ascending";
  // A bare THAC0, such as "17"
  if (figure <= 0 || signs.length > 0 || /^\d+$/.test(values.thac0 ?? "")) return "descending";
  return undefined;
}

export function readDefense(block: Block, doubt: Doubt, answer?: Direction): Pick<Monster, "defense" | "eitherWay"> {
  if (block.scores) {
    // "1 Armor" or "Armour: 2", but not the 12 of "Armor 12 STR"
    const armor =
      /(?:^|[,.;]\s)(\d+)\s?armou?r|armou?r:?\s?(\d)\b(?!\s?(?:str|dex|wil|hp)\b(?!:?\s?\d))|(\d)\s?armou?r/i;
    return { defense: 10 + 2 * Number(armor.exec(block.scores)?.slice(1).join("") ?? 0) };
  }
  const text = block.values.aac ?? block.values.ac ?? "";
  // As in "head 6 [13], shell 2 [17]".
  const start = Math.max(0, /^\p{L}/u.test(text) ? text.search(/-?\d{1,2} ?\[/) : 0);
  const [all, one, bracket, other] = FIGURES.exec(text.slice(start)) ?? [];
  if (!all) {
    doubt("noArmorClass");
    return { defense: 10 };
  }
  const [first, second] = [numberOf(one!), numberOf(other ?? "NaN")];
  const agree = [19, 20].includes(first + second) && Math.max(first, second) >= 10;
  const both = agree || bracket === "[";
  // A second figure, as in "5, 3 in its shell", but not in "14 (leather +1)"
  const more = start > 0 || /\d/.test(text.slice(all.length).replace(/^\s?\([^()]*\)/, ""));
  if (more || (bracket === "/" && !both)) doubt("severalArmorClasses", text);
  else if (both && !agree) doubt("armorClassesDisagree", text);
  if (both) return { defense: agree ? Math.max(first, second) : second };

  const eitherWay = { ascending: first, descending: baseOf(block) - first };
  const direction = directionOf(first, block);
  if (!direction) return { defense: eitherWay[answer ?? (first < 10 ? "descending" : "ascending")], eitherWay };
  if (answer && eitherWay[answer] !== eitherWay[direction]) doubt(`plainly.${direction}`, text);
  return { defense: eitherWay[direction] };
}
