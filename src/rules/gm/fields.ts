import { number, pick, tick, type Field } from "../engine/field.ts";
import { ABILITIES } from "../engine/snapshot.ts";

export const CARES = ["alone", "hospice", "physician", "week"] as const;
export const CALLS = ["test", "save", "danger"] as const;
export const CLASSES = ["poor", "middle", "wealthy"] as const;
export const GROUNDS = ["field", "siege", "walls"] as const;
export const SKIRMISHES = ["won", "drawn", "lost"] as const;
export const AIMS = ["spread", "random", "chosen"] as const;

const text = (name: string, initial = ""): Field => ({ name, kind: "text", initial });
const modifier = number("modifier", 0, -12, 12);
const resting = [number("days", 1, 1, 365), tick("untilHealed"), pick("care", CARES)];

/** The choices of each of the GM's actions, with their defaults and limits. The screen, dialogs and macros share them. */
export const FIELDS = {
  startSession: [],
  endSession: [],
  passTime: [number("minutes", 10, 1, 525_600)],
  rest: resting,
  restParty: resting,
  surgery: [],
  callForTest: [
    pick("call", CALLS),
    pick("ability", ABILITIES, "dex", "abilityName"),
    number("tn", 10, 1, 99),
    text("peril"),
    tick("magic"),
  ],
  giveStress: [
    number("points", 1, 1, 10),
    pick("save", ["none", ...ABILITIES], "none", "saveKind"),
    number("saveTn", 10, 1, 99),
  ],
  giveMorality: [number("shift", 1, -10, 10)],
  giveTreasure: [number("gold", 0, 0, 1_000_000), number("silver", 0, 0, 1_000_000), tick("xpForGold")],
  giveXp: [number("xpEach", 0, 0, 1_000_000)],
  reaction: [modifier],
  morale: [modifier],
  pocketMoney: [pick("wealth", CLASSES)],
  timer: [text("stakes"), tick("secret")],
  massCombat: [pick("ground", GROUNDS)],
  battleOutcome: [pick("skirmish", SKIRMISHES, "drawn")],
  mobAttack: [pick("mobAim", AIMS)],
  makeFoe: [
    text("foeName"),
    number("hitDice", 1, 0, 50),
    number("foes", 1, 1, 30),
    number("foeDefense", 12, 1, 40),
    text("damage", "1d6"),
  ],
} satisfies Record<string, Field[]>;
