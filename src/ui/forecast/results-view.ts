import type { Encounter } from "../../forecast/encounter.ts";
import { FIGHTS, marginOfError, type Tally } from "../../forecast/forecast.ts";
import { mostOf, RISKS } from "../../forecast/how-many.ts";
import { leftOut } from "../../forecast/played.ts";
import { activeRuleSet } from "../../foundry/settings.ts";
import { t } from "../../foundry/words.ts";
import type { Forecaster } from "./forecaster.ts";

/** The last bar stands for all longer fights too. */
const MOST_BARS = 12;
const FEWEST_BARS = 5;

const written = (value: number, options?: Intl.NumberFormatOptions) => value.toLocaleString(game.i18n.lang, options);

/** What happened at all never reads as 0%, nor what once failed to as 100%. */
function percent(count: number, fights: number): string {
  const chance = count / fights;
  if (chance > 0 && chance < 0.01) return `<${percent(1, 100)}`;
  return chance > 0.99 && chance < 1 ? `>${percent(99, 100)}` : written(chance, { style: "percent" });
}

/** The number of rounds within which this share of the fights were over. */
function roundsFor(share: number, { lengths, fights }: Tally): number {
  let over = 0;
  return lengths.findIndex((count) => (over += count) >= share * fights);
}

function chart(tally: Tally, bars: number) {
  const counts = tally.lengths.slice(1, bars + 1);
  counts[bars - 1] = tally.lengths.slice(bars).reduce((sum, count) => sum + count);
  const tallest = Math.max(1, ...counts);
  return {
    median: t("forecast.median", { rounds: roundsFor(0.5, tally) }),
    last: `${bars}+`,
    bars: counts.map((count, index) => ({
      height: Math.round((100 * count) / tallest),
      label: t("forecast.bar", {
        rounds: index + 1 < bars ? index + 1 : `${bars}+`,
        chance: percent(count, tally.fights),
      }),
    })),
  };
}

const isInUse = ({ ruleSet }: Forecaster) => ruleSet === activeRuleSet().id;

export const inUseFirst = (forecasters: Forecaster[]): Forecaster[] =>
  forecasters.toSorted((one, other) => Number(isInUse(other)) - Number(isInUse(one)));

/** A line for each fighter who has something that is not played. Foes of one kind share theirs. */
function omissions(encounter: Encounter) {
  const { party, foes, kinds = [], creatures = {} } = encounter;
  const list = new Intl.ListFormat(game.i18n.lang);
  const lines = [...party, ...foes, ...Object.values(creatures)].map((entrant) => {
    const { whole, inPart } = leftOut(entrant, encounter);
    const names = [...whole, ...inPart.map((name) => t("forecast.inPart", { name }))];
    return { name: (kinds[entrant.kind ?? -1] ?? entrant).actor.name, what: list.format(names) };
  });
  return [...new Map(lines.map((line) => [`${line.name} ${line.what}`, line])).values()].filter(({ what }) => what);
}

export function resultsView(encounter: Encounter, all: Forecaster[]) {
  const { party, kinds = [] } = encounter;
  const forecasters = inUseFirst(all);
  const tallies = forecasters.flatMap(({ tally }) => tally ?? []);
  const bars = Math.min(MOST_BARS, Math.max(FEWEST_BARS, ...tallies.map((tally) => roundsFor(0.99, tally))));
  const columns = <T extends object>(cell: (tally: Tally) => T) =>
    forecasters.map((forecaster) => ({
      ruleSet: forecaster.ruleSet,
      inUse: isInUse(forecaster),
      ...(forecaster.tally && cell(forecaster.tally)),
    }));
  const figure = (key: "wins" | "anyDeath" | "totalKills") => ({
    key,
    label: t(`forecast.${key}`),
    cells: columns((tally) => ({ chance: percent(tally[key], tally.fights) })),
  });
  return {
    busy: forecasters.some(({ tally }) => tally?.fights !== FIGHTS),
    sets: columns(() => ({})).map((column) => ({ ...column, name: t(`ruleSet.${column.ruleSet}`) })),
    figures: [figure("wins"), figure("anyDeath"), figure("totalKills")],
    risks: party.map(({ actor }, index) => ({
      name: actor.name,
      cells: columns(({ deaths, falls, fights }) => ({
        chance: percent(deaths[index]!, fights),
        falls: t("forecast.falls", { chance: percent(falls[index]!, fights) }),
      })),
    })),
    numbers: kinds.map(({ actor }, kind) => ({
      name: actor.name,
      cells: forecasters.map((forecaster) => ({
        inUse: isInUse(forecaster),
        counts: RISKS.map((risk, place) => {
          const count = forecaster.numbers[kind]?.[place];
          return { risk: percent(risk, 1), count: count === null ? `>${mostOf(encounter, kind)}` : (count ?? "…") };
        }),
      })),
    })),
    omissions: omissions(encounter),
    charts: columns((tally) => chart(tally, bars)),
    margins: columns(({ fights }) => ({
      margin: t("forecast.points", {
        points: written(100 * marginOfError(fights), { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
      }),
      fights: t("forecast.fights", { fights: written(fights) }),
    })),
  };
}
