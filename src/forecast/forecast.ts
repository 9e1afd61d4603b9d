import { openArena, type Arena } from "./arena.ts";
import type { Encounter } from "./encounter.ts";
import { fightsIn, MOST_ROUNDS, type Ending } from "./fight.ts";

export const FIGHTS = 10_000;

/** In how many of the fights played so far each thing happened. */
export interface Tally {
  ruleSet: string;
  fights: number;
  wins: number;
  anyDeath: number;
  totalKills: number;
  /** For each of the party, in order. */
  deaths: number[];
  falls: number[];
  /** By the number of rounds that they took. */
  lengths: number[];
}

/** The most that a chance read from this many fights is out by, 19 times in 20. */
export const marginOfError = (fights: number): number => 1.96 * Math.sqrt(0.25 / fights);

/** Whoever is down when the party is overrun is finished off. Only characters count as the party's dead. */
function note(tally: Tally, { party, encounter }: Arena, { won, overrun, rounds }: Ending): void {
  let [characters, dead] = [0, 0];
  encounter.party.forEach((_, index) => {
    const { actor, hasFallen } = party[index]!;
    const died = overrun || actor.dead;
    if (died) tally.deaths[index]!++;
    if (hasFallen || died) tally.falls[index]!++;
    if (actor.kind !== "character") return;
    characters++;
    if (died) dead++;
  });
  tally.fights++;
  tally.lengths[rounds]!++;
  if (won) tally.wins++;
  if (dead) tally.anyDeath++;
  if (dead && dead === characters) tally.totalKills++;
}

/** A forecast under one rule set. Its figures depend on the seed and the number of fights, not on how they are batched. */
export async function startForecast(encounter: Encounter, ruleSet: string, room?: number) {
  const arena = await openArena(encounter, ruleSet, room);
  const fight = fightsIn(arena);
  const zeros = (length: number) => Array.from({ length }, () => 0);
  const tally: Tally = {
    ruleSet,
    fights: 0,
    wins: 0,
    anyDeath: 0,
    totalKills: 0,
    deaths: zeros(arena.party.length),
    falls: zeros(arena.party.length),
    lengths: zeros(MOST_ROUNDS + 1),
  };
  return { tally, playOne: () => note(tally, arena, fight()) };
}

export async function forecast(encounter: Encounter, ruleSet: string, fights = FIGHTS): Promise<Tally> {
  const { tally, playOne } = await startForecast(encounter, ruleSet);
  while (tally.fights < fights) playOne();
  return tally;
}
