/** A paragraph of a monster's notes, or one line of its specials. */
export interface Passage {
  /** The "Poison" of "Poison: Save or die." Blank in plain prose. */
  title: string;
  /** It is a line such as "Special: poison bite, immune to fire", whose commas part unrelated things. */
  isList: boolean;
  sentences: string[];
}

/** No rule is longer, and a bound on each keeps the time linear. */
export const LONGEST_SENTENCE = 500;

// "Special Attacks: ", "SD "
const LIST_LABEL = /^(?:special(?: \p{L}+)?|s[adq])\b[.:=]? ?:? /iu;
// "Damage Immunities fire", "Resistances: cold"
const WARD_LABEL = /^((?:damage |condition )?(?:immunities|resistances|vulnerabilities)|weakness(?:es)?(?=:)):? /i;
// "Poison: ", "Fire Breath (Recharge 5-6). "
const TITLE = /^(\p{Lu}[\p{L}'-]*(?: [\p{L}'-]+){0,3}(?: \([^()]{1,50}\))?)[.:] /u;
// "Trolls are tall." and "Immune to fire." are no titles.
const STATEMENT = /\b(?:is|are|has|have|can|it|they|to|by|from|only)\b/i;
// The space in "It bites. It runs.", but not in "save vs. Poison" or "e.g. Sleep".
const SENTENCE_END = /(?<=[.!?][)"]?)(?<!\b(?:vs?|e\.g|i\.e|ft|pts?)\.) (?=[\p{Lu}(])/u;
// "poison (save, or die)" and "webs" in "poison (save, or die), webs"
const LIST_ITEM = /(?:\([^()]*\)|[^,;])+/g;

export function passageOf(note: string): Passage {
  const list = LIST_LABEL.exec(note);
  const titled = list ? null : (WARD_LABEL.exec(note) ?? TITLE.exec(note));
  // What is in brackets does not count, as in "Bite (Wolf Form Only)".
  const title = titled && !STATEMENT.test(titled[1]!.split("(")[0]!) ? titled : null;
  const text = note.slice((list ?? title)?.[0].length ?? 0);
  return { title: title?.[1] ?? "", isList: Boolean(list), sentences: text.split(SENTENCE_END) };
}

/** Each thing that a passage says: its sentences, or the items of a list. */
export const statementsOf = ({ isList, sentences }: Passage): string[] =>
  isList ? sentences.flatMap((text) => text.match(LIST_ITEM) ?? []).map((item) => item.trim()) : sentences;

/** Some of a passage's words, as the GM is shown them. */
export const quote = ({ title }: Passage, words: string): string => (title ? `${title}: ${words}` : words);

/** "Fire Breath (Recharge 6)" is "Fire Breath". */
export const nameIn = (title: string): string => title.split("(")[0]!.trim();
