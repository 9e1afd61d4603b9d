import { moneyLine } from "../rules/items/price.ts";
import type { Line } from "../rules/engine/outcome.ts";

/** The words for a key under `DB`, as plain text. */
export const t = (key: string, values?: Record<string, unknown>): string =>
  values ? game.i18n.format(`DB.${key}`, values as Record<string, string>) : game.i18n.localize(`DB.${key}`);

export function say({ key, values, words = {}, money = {} }: Line): string {
  const said = { ...values };
  for (const [name, word] of Object.entries(words)) said[name] = t(word);
  for (const [name, copper] of Object.entries(money)) said[name] = say(moneyLine(copper));
  return t(key, said);
}

/** Something that the user cannot do, with the reason to give them. */
export class Refused extends Error {
  constructor(readonly line: Line) {
    super(say(line));
  }
}

export function refuse(key: string, values?: Line["values"]): never {
  throw new Refused({ key: `refuse.${key}`, values });
}

/** Notifications are HTML, and names are not. */
export const warn = (text: string): void =>
  void ui.notifications.warn(foundry.utils.escapeHTML(text), { console: false });

/** For work that no click waits on. A failure is logged, and stops nothing else. */
export const unattended = (work: () => unknown): Promise<unknown> => attempt(work).catch(console.error);

/** Runs what a user asked for, and tells them if it is refused. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    warn(error.message);
    return undefined;
  }
}
