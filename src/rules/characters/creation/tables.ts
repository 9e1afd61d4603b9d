import { icon } from "../../engine/icon.ts";
import type { Table } from "../../engine/roll-table.ts";

const oneEach = (keys: string) => keys.split(" ").map((key, index) => ({ from: index + 1, to: index + 1, key }));

/** A trade's words are at `DB.trade.<key>`. */
const standing = (from: number, to: number, key: string, trades: string) => ({
  from,
  to,
  key,
  trades: trades.split(" "),
});

export const TABLES = {
  standing: {
    formula: "2d6",
    icon: icon("crown"),
    rows: [
      standing(2, 2, "lowest", "serf exSlave"),
      standing(
        3,
        5,
        "lower",
        "actor bonePicker courtesan executioner graveDigger leechCollector peasant plowman ragPicker ratCatcher sinEater sailor stonecutter tanner",
      ),
      standing(
        6,
        8,
        "middle",
        "baker brewer butcher candleMaker carpenter cooper fishmonger grocer mason pewterer pissProphet scribe servant skinner tailor weaver",
      ),
      standing(9, 10, "upper", "artisan engineer glazier merchant navigator knight physician tavernOwner"),
      standing(11, 12, "highest", "bastard seventhChild"),
    ],
  },
  birthCondition: {
    formula: "1d10",
    icon: icon("dead-wood"),
    rows: oneEach("blighted decaying desecrated famine locusts infested plague putrid squalid war"),
  },
  birthLocation: {
    formula: "1d10",
    icon: icon("village"),
    rows: oneEach("farms backwater hamlet village slum bourg wilds outpost ruin city"),
  },
  question: {
    formula: "1d20",
    icon: icon("uncertainty"),
    rows: oneEach(
      "crime punch habit cause secret murder memento heart woods expelled voices poverty father fled debt pursuer nemesis scandal exile scar",
    ),
  },
  /** Each row's words are a list of names, parted by commas. */
  commonName: { formula: "1d6", icon: icon("quill-ink"), rows: oneEach("first second third fourth fifth sixth") },
} satisfies Record<string, Table>;
