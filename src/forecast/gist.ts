import { choiceOf } from "../rules/engine/action.ts";
import type { Amendment, Row, Start } from "../rules/engine/outcome.ts";
import type { Effect } from "../rules/ledger/effect.ts";

/** A button, and the id of the row that it is on. */
export interface Answer {
  row: string;
  offer: Amendment;
}

/** A blow or a death that its victim has some way to answer. */
export interface Peril {
  victim: string;
  dying: boolean;
  luck?: Answer;
  sacrifice?: Answer;
}

/** All that the forecast reads of a card. Most cards have only effects. */
export interface Gist {
  effects: Effect[];
  perils?: Peril[];
  /** The cards that it offers to start. */
  starts?: Start[];
}

function perilOf({ id: row, target, offers }: Row, victim: string, dying: boolean): Peril | undefined {
  const side = target?.id === victim ? "target" : "actor";
  const use = choiceOf(side, dying ? "luck" : "absorb");
  let luck: Answer | undefined;
  let sacrifice: Answer | undefined;
  for (const offer of offers) {
    if (offer.by !== side || offer.kind !== "choice") continue;
    if (offer.choice === use) luck ??= { row, offer };
    else if (offer.sacrifice) sacrifice ??= { row, offer };
  }
  return (luck ?? sacrifice) && { victim, dying, luck, sacrifice };
}

export function gistOf(rows: Row[]): Gist {
  const gist: Gist = { effects: [], perils: undefined, starts: undefined };
  for (const row of rows) {
    for (const effect of row.effects) {
      gist.effects.push(effect);
      const { kind, actor } = effect;
      const peril = (kind === "damage" || kind === "die") && perilOf(row, actor, kind === "die");
      if (peril) (gist.perils ??= []).push(peril);
    }
    for (const offer of row.offers) if (offer.kind === "start") (gist.starts ??= []).push(offer);
  }
  return gist;
}
