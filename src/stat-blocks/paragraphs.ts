import { isPageNumber } from "./lines.ts";

/** "Hold Breath. It can…" or "Poison: …" */
const ABILITY = /^\p{Lu}[^.:]{1,40}[.:] /u;

/** Joins wrapped lines again, and leaves out page numbers. */
export function paragraphsOf(lines: string[]): string[] {
  const paragraphs: string[][] = [];
  let last = "";
  for (const line of lines.filter((text) => !isPageNumber(text))) {
    // After "…in caves" or "…in caves," the sentence goes on.
    const goesOn = last.length > 20 && /[,;\p{Ll}]/u.test(last.slice(-1));
    const starts = !last || line.includes("\t") || (ABILITY.test(line) && !goesOn);
    if (line && starts) paragraphs.push([line]);
    else if (line) paragraphs.at(-1)!.push(line);
    last = line;
  }
  return paragraphs.map((parts) => parts.join(" ").replaceAll("\t", " "));
}
