import type { CharacterModel } from "../../models/actors.ts";
import { isBuried } from "../../models/snapshot.ts";
import { graveOf, heirOf } from "../../writer/burial.ts";
import { askWriter } from "../../socket/requests.ts";
import { setChoices } from "../../cards/set-choices.ts";
import { refuse } from "../../foundry/words.ts";
import type { Command } from "../commands.ts";
import { subjectOf } from "../subject.ts";
import { gmCommand } from "../gm-screen/commands.ts";
import { mournersOf } from "../gm-screen/party.ts";
import { replace } from "./replace.ts";

/** One at a time, so that a second click finds the first one's work done. */
const oneAtATime = new foundry.utils.Semaphore(1);

/** The character keeps what has been done about their death. Its card, while there is one, only shows it. */
const forTheDead =
  (work: (dead: Actor.Implementation) => Promise<unknown>): Command =>
  (context) => {
    if (!game.user.isGM) refuse("gmOnly");
    const dead = subjectOf(context);
    return oneAtATime.add(async () => {
      await work(dead);
      const { buried, mourned, replaced } = dead.system as CharacterModel;
      const card = game.messages.get(graveOf(dead));
      if (card) await setChoices(card, { buried, mourned, replaced });
    });
  };

function refuseUnburied(dead: Actor.Implementation): void {
  if (!isBuried(dead)) refuse("notBuried", { name: dead.name });
}

export const bury = forTheDead((dead) => askWriter(dead, { job: "burial", actor: dead.uuid, buried: true }));

/** Takes back a stray click. A replacement stays, since they may have been played. */
export const exhume = forTheDead((dead) => askWriter(dead, { job: "burial", actor: dead.uuid, buried: false }));

export const replaceCharacter = forTheDead(async (dead) => {
  refuseUnburied(dead);
  if (await replace(dead, heirOf(graveOf(dead)))) await dead.update({ system: { replaced: true } });
});

export const mourn = forTheDead(async (dead) => {
  refuseUnburied(dead);
  if ((dead.system as CharacterModel).mourned) return;
  const targets = mournersOf(dead);
  if (!targets.length) refuse("noMourners");
  if (await gmCommand("giveStress")({ targets, choices: { mourning: dead.name } }))
    await dead.update({ system: { mourned: true } });
});
