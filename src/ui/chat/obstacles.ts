import type { Card } from "../../models/card.ts";
import { knownName } from "../../models/names.ts";
import { bearerObstacle } from "../../cards/aiming.ts";
import { withEdit, tryOut, type CardEdit } from "../../cards/card-edit.ts";
import { actorAt, type Posted } from "../../cards/card-status.ts";
import { refuseNewerWorld } from "../../foundry/format.ts";
import { writerOf } from "../../socket/election.ts";
import { refusalOf } from "../../writer/write-card.ts";
import { actionObstacle, loadAction } from "../../cards/situation.ts";
import { refuse, Refused, say } from "../../foundry/words.ts";
import type { Amendment, Line, Offer, Row, Start } from "../../rules/engine/outcome.ts";
import { ROLL_THE_SAVE } from "../../rules/d20/save.ts";
import { isLeader } from "../../rules/engine/action.ts";
import { actorsIn, stateOf } from "../../rules/ledger/receipts.ts";
import { COMMAND_OBSTACLES } from "./command-obstacles.ts";
import { actorFor, participantsFor } from "./offers.ts";
import { candidates } from "./pick-target.ts";

// Why a button would be refused now, or would spend something for nothing. Nothing here rolls or writes.

/** The reason as a tooltip, which is HTML. */
async function reason(find: () => Promise<Line | undefined>): Promise<string | undefined> {
  try {
    refuseNewerWorld();
    const line = await find();
    return line && foundry.utils.escapeHTML(say(line));
  } catch (error) {
    if (error instanceof Refused) return foundry.utils.escapeHTML(error.message);
    throw error;
  }
}

/** Nothing, if anyone among them lives. */
function allDead(uuids: string[]): Line | undefined {
  const actors = uuids.map((uuid) => actorAt(uuid) ?? refuse("gone"));
  const [first] = actors;
  return first && actors.every(({ statuses }) => statuses.has("dead"))
    ? { key: "refuse.dead", values: { name: knownName(first) } }
    : undefined;
}

const hurtIn = (rows: Row[]) =>
  rows.flatMap(({ effects }) => effects.flatMap(({ kind, actor }) => (kind === "damage" ? actor : [])));

async function luckObstacle(offer: Amendment, posted: Posted, row: Row): Promise<Line | undefined> {
  const { action, ruleSet, rows } = posted.card;
  const spender = actorFor(offer, posted, row)!;
  if (offer.choice.endsWith("luckDamage")) {
    // A spell's dice are shared out among the other rows.
    const reached = row.target ? hurtIn([row]) : rows.flatMap(({ target }) => target?.id ?? []);
    return allDead(reached);
  }
  const other = row.target?.id;
  if (!other || hurtIn([row]).includes(spender.uuid)) return undefined;
  if ((await loadAction(action, ruleSet)).action.firstAid) {
    const needless = await actionObstacle(
      action,
      { actor: spender, targets: [actorAt(other) ?? refuse("gone")] },
      ruleSet,
    );
    if (needless?.final) return needless;
  }
  // Luck can undo a death that this row has dealt, but not one that its strike has.
  const mayHelp = isLeader(row) || row.effects.some(({ kind }) => kind === "die");
  return other === spender.uuid && mayHelp ? undefined : allDead([other]);
}

async function startObstacle(offer: Start, posted: Posted, row: Row): Promise<Line | undefined> {
  const { once, targets, ...participants } = participantsFor(offer, posted, row);
  if (once && game.messages.has(once)) refuse("taken");
  if (participants.actor && !participants.actor.isOwner) refuse("notOwner");
  const refusal = await actionObstacle(offer.start, { ...participants, targets: once ? targets.slice(0, 1) : targets });
  return refusal ?? allDead(offer.at ? [offer.at] : []);
}

const sacrificesIn = ({ rows }: Card) =>
  rows.flatMap(({ effects }) =>
    effects.flatMap((one) => (one.kind === "mark" && one.what === "broken" && one.cost ? one : [])),
  );

/** A breath may reach forty, and most buttons bear on one of them. */
function reachedBy(was: Card, is: Card): string[] {
  const differing = (card: Card, other: Card) =>
    card.rows.filter((row, index) => {
      const match = other.rows[index];
      if (!match || stateOf(card.choices, row) !== stateOf(other.choices, match)) return true;
      return row !== match && JSON.stringify(row.effects) !== JSON.stringify(match.effects);
    });
  return actorsIn([...differing(was, is), ...differing(is, was)]);
}

function refusalOfChange(posted: Posted, card: Card): Promise<Line | undefined> {
  const given = sacrificesIn(posted.card).map(({ item }) => item);
  if (sacrificesIn(card).some(({ actor, item }) => !given.includes(item) && !actorAt(actor)?.items.has(item)))
    refuse("noItem");
  return refusalOf({ message: posted.message, card: { ...card, touched: reachedBy(posted.card, card) } });
}

// A d20 stops short of its extremes, which have rules of their own.
const LOW = (sides: number): number => (sides === 20 ? 2 : 1);
const HIGH = (sides: number): number => (sides === 20 ? 19 : sides);

/** What the writer might say to an edit. Dice that count only if they fall one way could be rolled until they do. */
async function editRefusal(posted: Posted, cardEdit: CardEdit): Promise<Line | undefined> {
  const { message } = posted;
  const wanted = await withEdit(posted, cardEdit, game.user);
  if (!wanted) return undefined;
  if (!writerOf(message)) refuse("noWriter");
  if ("state" in cardEdit) return refusalOfChange(posted, wanted);
  let needsDice = false;
  const refusalWith = async (face: typeof LOW) => {
    const card = await tryOut(wanted, message.rolls, (sides) => {
      needsDice = true;
      return face(sides);
    });
    return card && refusalOfChange(posted, card);
  };
  return (await refusalWith(LOW)) ?? (needsDice ? refusalWith(HIGH) : undefined);
}

export const editObstacle = (posted: Posted, cardEdit: CardEdit): Promise<string | undefined> =>
  reason(() => editRefusal(posted, cardEdit));

export const offerObstacle = (offer: Offer, posted: Posted, row: Row): Promise<string | undefined> =>
  reason(async () => {
    if (offer.kind === "start") return startObstacle(offer, posted, row);
    if (offer.kind === "command") return COMMAND_OBSTACLES[offer.command]?.(actorFor(offer, posted, row), posted);
    if (!writerOf(posted.message)) refuse("noWriter");
    if (offer.kind === "aim")
      return candidates(posted.card, offer.aim).length
        ? bearerObstacle(posted.card, offer.aim)
        : refuse("noOtherTarget");
    if (offer.choice === ROLL_THE_SAVE && row.target) return allDead([row.target.id]);
    return offer.luck ? luckObstacle(offer, posted, row) : undefined;
  });
