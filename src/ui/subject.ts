import { refuse } from "../foundry/words.ts";
import type { CommandContext } from "./commands.ts";

/** Whom a command is about: the actor of its sheet or card, or the one named on the GM's screen. */
export const subjectOf = ({ actor, targets }: CommandContext): Actor.Implementation =>
  actor ?? targets?.[0] ?? refuse("noActor");
