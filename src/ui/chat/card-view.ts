import { isUnseen, knownName } from "../../models/names.ts";
import {
  actorAt,
  awaitsApply,
  hasLapsed,
  maySetState,
  needsGm,
  owns,
  statusOn,
  type Posted,
} from "../../cards/card-status.ts";
import { writerOf } from "../../socket/election.ts";
import { isAnswer, isSave, victimIn } from "../../cards/secret-blow.ts";
import { say, t } from "../../foundry/words.ts";
import type { Row } from "../../rules/engine/outcome.ts";
import { actorsIn, stateOf } from "../../rules/ledger/receipts.ts";
import type { Who } from "../../rules/engine/snapshot.ts";
import { isLeader, leaderOf } from "../../rules/engine/action.ts";
import { aboutView } from "./about-view.ts";
import { wasRevived } from "./deaths.ts";
import { fateView } from "./fate-view.ts";
import { lineView, maySee } from "./line-view.ts";
import { buttonViews, offerViews, stateView } from "./offer-view.ts";
import { rollAllView } from "./waiting-saves.ts";
import { findAction } from "../../rules/engine/find-action.ts";

type Statuses = Map<string, ReturnType<typeof statusOn>>;

/** A card stores no hidden monster's name, so the GM's copy reads it from the actor. */
function nameOf({ id, name }: Who): string {
  const actor = game.user.isGM && name === t("card.unseen") && actorAt(id);
  return actor ? knownName(actor) : name;
}

async function rowView(posted: Posted, row: Row, statuses: Statuses, lapsed: boolean, closed: boolean) {
  const state = stateOf(posted.card.choices, row);
  const actors = actorsIn([row]);
  const waiting = actors.filter((uuid) => statuses.get(uuid) === "waiting");
  const stranded = waiting.some((uuid) => !writerOf(actorAt(uuid)!));
  const gone = actors.some((uuid) => statuses.get(uuid) === "gone");
  const changes = row.effects.some(({ cost }) => !cost);
  const stamp = lapsed ? "lapsed" : waiting.length ? "waiting" : state === "undone" || (changes && !gone) ? state : "";
  const strike = isLeader(row) ? undefined : posted.card.rows.find(({ id }) => id === leaderOf(row.id));
  return {
    id: row.id,
    follows: Boolean(strike),
    name: row.target && row.target.id !== strike?.target?.id && nameOf(row.target),
    tone: row.tone ?? "plain",
    lines: row.lines.filter(maySee).map(lineView),
    ...fateView(posted, row),
    struck: lapsed || state === "undone",
    stamp: stamp && { kind: stamp, text: t(`card.${stamp}`) },
    note: stranded ? t("card.noGm") : gone && t("card.gone"),
    ...(!lapsed &&
      !closed &&
      (await buttonViews(
        posted,
        row,
        state,
        waiting.some((uuid) => owns(game.user, uuid)),
      ))),
  };
}

/** A row that holds only the GM's notes would show a player that there is something to know. */
const isShown = ({ verdict, target, lines, offers }: Row) =>
  game.user.isGM || verdict || target || !lines.length || lines.some(maySee) || offers.some(({ by }) => by !== "gm");

/** What this user sees of a card. Its words are the stored ones, so an old card outlives a change to the rules. */
export async function cardView(posted: Posted) {
  const { message, card } = posted;
  const actor = actorAt(card.actor);
  const action = await findAction(card.action);
  const statuses: Statuses = new Map(card.touched.map((uuid) => [uuid, statusOn(uuid, posted)]));
  const closed = [...statuses.values()].includes("closed");
  const lapsed = hasLapsed(posted) || wasRevived(posted);
  const active = card.rows.filter((row) => row.effects.length);
  const whole = (wanted: "applied" | "undone", isDue: (row: Row) => boolean) =>
    !closed &&
    !lapsed &&
    active.length > 1 &&
    active.some(isDue) &&
    card.rows.every((row) => maySetState(game.user, wanted, posted, row));
  return {
    title: say(card.title),
    critical: card.rows.some(({ tone }) => tone === "critical"),
    page: action?.page,
    rows: await Promise.all(card.rows.filter(isShown).map((row) => rowView(posted, row, statuses, lapsed, closed))),
    rollAll: !closed && !lapsed && (await rollAllView(posted)),
    applyAll:
      whole("applied", (row) => awaitsApply(card, row) || stateOf(card.choices, row) === "undone") &&
      (await stateView(posted, "applied")),
    undoAll: whole("undone", (row) => stateOf(card.choices, row) === "applied") && (await stateView(posted, "undone")),
    notices: [
      closed && t("refuse.closed"),
      !game.user.isGM && needsGm(message) && t("card.gmToo"),
      game.user.isGM && actor && isUnseen(actor) && t("card.unseenIs", { name: knownName(actor) }),
    ].filter(Boolean),
    about: await aboutView(card, action),
  };
}

/** The lines of a save that would tell who or what is behind it, or how its damage was rolled. */
const TELLING = ["trait.name", "line.text", "line.damage", "line.ruled", "trait.beforeHalving"];

/** What the victim's player sees of a secret blow: the harm done, any save, and their answers to it. */
export async function glimpseView(posted: Posted) {
  const rows = posted.card.rows.flatMap((row) => {
    const victim = victimIn(game.user, posted, row);
    return victim ? [{ row, victim }] : [];
  });
  const views = rows.map(async ({ row, victim }) => {
    const amount = row.effects.reduce(
      (sum, one) => sum + (one.kind === "damage" && one.actor === victim ? one.amount : 0),
      0,
    );
    const open = !hasLapsed(posted) && statusOn(victim, posted) !== "closed";
    return {
      id: row.id,
      name: actorAt(victim)!.name,
      verdict: isSave(row) && row.verdict ? say(row.verdict) : t("verdict.damage", { amount }),
      tone: isSave(row) ? (row.tone ?? "plain") : amount ? "harm" : "plain",
      lines: isSave(row) && row.lines.filter((line) => maySee(line) && !TELLING.includes(line.key)).map(lineView),
      struck: hasLapsed(posted),
      fates: fateView(posted, row).fates,
      offers:
        open &&
        (await offerViews(
          posted,
          row,
          row.offers.filter((offer) => isAnswer(offer, row)),
        )),
    };
  });
  return { title: t("card.secretBlow"), glimpse: true, rows: await Promise.all(views) };
}
