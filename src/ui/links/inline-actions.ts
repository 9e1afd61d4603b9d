import { actorAt } from "../../cards/card-status.ts";
import { currentActors, currentTargets } from "../../cards/targets.ts";
import { refuse } from "../../foundry/words.ts";
import { act } from "../act.ts";
import { runCommand } from "../commands.ts";

/** A roll in a monster's text is for its victims, though the GM most likely has the monster selected. */
function victims(event?: Event): Actor.Implementation[] {
  const text = game.user.isGM && (event?.target as HTMLElement | undefined)?.closest<HTMLElement>(".about, .monster");
  if (!text) return [];
  const onCard = text.dataset.targets?.split(" ").flatMap((uuid) => actorAt(uuid) ?? []);
  return onCard?.length ? onCard : currentTargets();
}

export function rollAmount(formula: string, healing: boolean, event?: Event) {
  const struck = healing ? [] : victims(event);
  const actor = game.user.isGM ? null : currentActors()[0];
  return act("damage", { actor, targets: struck.length ? struck : undefined, choices: { formula, healing }, event });
}

/** `call` is "test", "save" or "danger". */
export async function rollTest(
  call: string,
  test: { ability: string; tn: number | null; magic: boolean },
  event?: Event,
) {
  const targets = victims(event);
  if (targets.length)
    return runCommand("callForTest", { targets, choices: { ...test, tn: test.tn ?? undefined, call }, event });
  const actors = currentActors();
  if (!actors.length) refuse("noActor");
  const choices = { ...test, save: call === "save" };
  for (const actor of actors) await act(call === "danger" ? call : "test", { actor, choices, event });
  return undefined;
}
