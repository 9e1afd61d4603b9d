import { maxHp } from "../rules/characters/abilities.ts";
import { ruleOf } from "../rules/conditions/condition-rules.ts";
import type { Choices } from "../rules/ledger/effect.ts";
import { isBoon } from "../rules/traits/action.ts";
import { picksVictim, traitsOfCard } from "../rules/traits/moments.ts";
import { whomOf } from "../rules/traits/trait.ts";
import type { Fighter } from "./fighter.ts";

/** How many a breath catches. */
export const MOST_PICKED = 3;

/** No one strikes those who are down, and the helpless only once no one stands. */
function openTo({ enemies }: Fighter): Fighter[] {
  const standing = enemies.filter((one) => one.standing);
  return standing.length ? standing : enemies.filter((one) => one.inTheFight);
}

/** The party gangs up on one foe at a time. Foes strike at random. */
function pick({ arena, friends }: Fighter, open: Fighter[]): Fighter | undefined {
  return open[friends === arena.party || open.length < 2 ? 0 : arena.dice.die(open.length) - 1];
}

export const targetOf = (fighter: Fighter): Fighter | undefined => pick(fighter, openTo(fighter));

export const health = ({ actor }: Fighter): number => actor.counts.hp / maxHp(actor);

/** A condition that runs out as this round begins has not yet been removed. */
const staysHelpless = ({ actor, arena }: Fighter): boolean =>
  arena.rules.isDown(actor) ||
  actor.conditions.some((one) => ruleOf(one).helpless && (one.until ?? Infinity) > arena.now);

/** Whom a card of traits is aimed at. `other` is whoever brought it up, as a killer does. */
export function reachedBy(bearer: Fighter, choices: Choices, other?: Fighter): Fighter[] {
  const aimed = traitsOfCard(bearer.actor, choices).filter((trait) => whomOf(trait) !== "bearer");
  if (!aimed.length) return [];
  if (aimed.some((trait) => whomOf(trait) === "enemies")) return bearer.enemies.filter(({ actor }) => !actor.dead);
  const ofCondition = bearer.actor.conditions.some(({ id }) => id === choices.source);
  if (picksVictim(choices) && !ofCondition && staysHelpless(bearer)) return [];
  const most = aimed.some((trait) => whomOf(trait) === "picked") ? MOST_PICKED : 1;
  if (aimed.every(isBoon))
    return bearer.friends
      .filter(({ actor }) => !actor.dead)
      .sort((one, next) => health(one) - health(next))
      .slice(0, most);
  const reached = other && bearer.enemies.includes(other) && !other.actor.dead ? [other] : [];
  const open = openTo(bearer);
  while (reached.length < most) {
    const next = pick(
      bearer,
      open.filter((one) => !reached.includes(one)),
    );
    if (!next) break;
    reached.push(next);
  }
  return reached;
}
