import { DAY, HOUR, MINUTE, ROUND } from "../rules/engine/time.ts";
import type { Lasting } from "../rules/traits/trait.ts";

const SPANS = [
  ["days", DAY],
  ["hours", HOUR],
  ["minutes", MINUTE],
] as const;

/** Format 1 counted seconds. They become the largest unit that fits, or else whole rounds, rounded up. */
export function lastingFor(stored: unknown): Lasting {
  const seconds = Math.round(Number(stored));
  if (!(seconds > 0)) return {};
  const [unit, span] = SPANS.find(([, one]) => seconds % one === 0) ?? ["rounds", ROUND];
  return { lasts: String(Math.ceil(seconds / span)), unit };
}
