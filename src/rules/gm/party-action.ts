import { draft, type Action, type Draft, type Refusal, type Situation, type ActionInput } from "../engine/action.ts";
import type { Line } from "../engine/outcome.ts";
import type { Snapshot, Who } from "../engine/snapshot.ts";

export const refuseNoOne = ({ targets }: Situation<null>): Refusal | undefined =>
  targets.length ? undefined : { key: "screen.refuse.noOne", final: true };

interface PartyAction<M> {
  refuse?(situation: Situation<null>): Refusal | undefined;
  member(target: Snapshot, situation: Situation<null>): M;
  title(input: ActionInput<M[]>): Line;
  row(draft: Draft, member: M, input: ActionInput<M[]>): void;
}

/** An action with a row for each of its targets. */
export const partyAction = <M extends Who>({
  refuse,
  member,
  title,
  row,
}: PartyAction<M>): Action<M[], never, null> => ({
  refuse: (situation) => refuseNoOne(situation) ?? refuse?.(situation),
  facts: (situation) => situation.targets.map((target) => member(target, situation)),
  run: (input) => ({
    title: title(input),
    rows: input.facts.map((one, index) => {
      const own = draft(input, String(index), one);
      row(own, one, input);
      return own.row;
    }),
  }),
});
