import { MOST_FIGHTERS, type Encounter } from "./encounter.ts";
import { startForecast } from "./forecast.ts";

/** The chances that someone dies for which a number of foes is sought. */
export const RISKS = [0.1, 0.25, 0.5];
export const MOST_OF_A_KIND = 30;
/** For each number that is tried, unless fewer already put its chance far from every risk. */
export const FIGHTS_A_TRY = 2000;
const FEWEST_FIGHTS = 200;

/** The encounter with this many of one kind of foe, and all else as it is. */
export function withCount(encounter: Encounter, kind: number, count: number): Encounter {
  const own = encounter.foes.filter((foe) => foe.kind === kind);
  const wanted = Array.from({ length: count }, (_, index) => own[index] ?? encounter.kinds![kind]!);
  const foes = encounter.foes.filter((foe) => foe.kind !== kind);
  foes.splice(own.length ? encounter.foes.indexOf(own[0]!) : foes.length, 0, ...wanted);
  return { ...encounter, foes };
}

export const mostOf = ({ party, foes }: Encounter, kind: number): number =>
  Math.min(MOST_OF_A_KIND, MOST_FIGHTERS - party.length - foes.filter((foe) => foe.kind !== kind).length);

/** Four standard errors, which chance alone all but never gives. */
const isFarFrom = (chance: number, risk: number, fights: number) =>
  Math.abs(chance - risk) > 4 * Math.sqrt((risk * (1 - risk)) / fights);

/** Calls `step` until it says false. Says whether it saw that through. */
export type Pace = (step: () => boolean) => Promise<boolean>;

/**
 * For each risk, the fewest of this kind of foe that bring it, or null if the most that are tried do not. It takes
 * more foes to be no safer. Gives nothing if the `pace` gives up.
 */
export async function howMany(encounter: Encounter, kind: number, ruleSet: string, pace: Pace) {
  const most = mostOf(encounter, kind);
  const chances = new Map<number, number>();
  async function chanceWith(count: number): Promise<number | undefined> {
    const tried = withCount(encounter, kind, count);
    if (chances.has(count) || !tried.foes.length) return chances.get(count) ?? 0;
    const { tally, playOne } = await startForecast(tried, ruleSet);
    const chance = () => tally.anyDeath / tally.fights;
    const isClear = () =>
      tally.fights >= FEWEST_FIGHTS && RISKS.every((risk) => isFarFrom(chance(), risk, tally.fights));
    const finished = await pace(() => {
      playOne();
      return tally.fights < FIGHTS_A_TRY && !isClear();
    });
    return finished ? chances.set(count, chance()).get(count) : undefined;
  }

  const counts: (number | null)[] = [];
  let tooFew = -1;
  for (const risk of RISKS) {
    let enough = most + 1;
    while (enough - tooFew > 1) {
      // Small fights are the quickest, so it doubles up to the answer before it halves the gap.
      const count = Math.min(Math.max(tooFew + 1, 2 * tooFew), Math.floor((tooFew + enough) / 2));
      const chance = await chanceWith(count);
      if (chance === undefined) return undefined;
      if (chance >= risk) enough = count;
      else tooFew = count;
    }
    counts.push(enough > most ? null : enough);
  }
  return counts;
}
