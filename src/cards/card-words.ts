import type { Card } from "../models/card.ts";
import { total, type Line, type Row } from "../rules/engine/outcome.ts";
import { stateOf } from "../rules/ledger/receipts.ts";
import { awaitsApply } from "./card-status.ts";
import { plainText } from "../foundry/plain-text.ts";
import { say, t } from "../foundry/words.ts";

/** Marks the element of a message's `content` that the drawn card takes the place of. */
export const WORDS_CLASS = "deathbringer-words";

const lineWords = (line: Line) => (line.sum ? `${say(line)} ${total(line.sum)}` : say(line));

function rowWords(card: Card, row: Row): string {
  const openRolls = game.settings.get("deathbringer", "openRolls");
  const state = stateOf(card.choices, row);
  return [
    row.target && `→ ${row.target.name}`,
    row.verdict && say(row.verdict),
    ...row.lines.filter(({ secret }) => !secret || (secret === "tn" && openRolls)).map(lineWords),
    (state === "undone" || awaitsApply(card, row)) && t(`card.${state}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A card as HTML for an exported log or a module that relays chat: only what every reader of it may know. */
export function cardWords(card: Card): string {
  const paragraphs = [say(card.title), ...card.rows.map((row) => rowWords(card, row))];
  return `<div class="${WORDS_CLASS}">${paragraphs.map((text) => `<p>${plainText(text)}</p>`).join("\n")}</div>`;
}
