/** Where Foundry would start a roll or a link: `[[/r 1d20]]`, `@UUID[Actor.x]`, `https://example.com`, `www.example.com`. */
const LIVE = /\[|(?<=:)\/\/|(?<=www)\./gi;
const WORD_JOINER = "\u2060";

/** A user's words as HTML that stays text when it is enriched. Escaping cannot do that, but an unseen character can. */
export const plainText = (text: string): string => foundry.utils.escapeHTML(text.replace(LIVE, `${WORD_JOINER}$&`));
