import { attempt, refuse } from "../foundry/words.ts";
import type { Choices } from "../rules/ledger/effect.ts";

/** Where a command was called from: a sheet gives its actor, and a card its message too. */
export interface CommandContext {
  actor?: Actor.Implementation | null;
  item?: Item.Implementation;
  message?: ChatMessage.Implementation;
  choices?: Choices;
  /** Whom one of the GM's actions is for. */
  targets?: Actor.Implementation[];
  /** Asks for the choices first. */
  ask?: boolean;
  event?: Event;
}

export type Command = (context: CommandContext) => unknown;

/** Whom a command is about: the actor of its sheet or card, or the one named on the GM's screen. */
export const subjectOf = ({ actor, targets }: CommandContext): Actor.Implementation =>
  actor ?? targets?.[0] ?? refuse("noActor");

const owed = () => import("./owed.ts");
const powers = () => import("./creator/powers.ts");
const burial = () => import("./graveyard/burial.ts");
const keeper = () => import("./gm-screen/commands.ts");

// prettier-ignore
const KEEPER_COMMANDS = [
  "startSession", "endSession", "passTime", "restParty", "surgery", "callForTest", "giveStress", "giveMorality",
  "giveTreasure", "giveXp", "reaction", "morale", "pocketMoney", "timer", "countDown", "massCombat", "battleOutcome",
  "makeFoe", "mobAttack", "undo",
];

/** Windows and other occasional work, each loaded on first use. A module exports its command under the same name. */
const MODULES: Record<string, () => Promise<object>> = {
  importMonsters: () => import("./importer/importer.ts"),
  randomCharacter: () => import("./creator/make-character.ts"),
  createCharacter: () => import("./creator/creator.ts"),
  learnPower: powers,
  approvePower: powers,
  bury: burial,
  exhume: burial,
  mourn: burial,
  replaceCharacter: burial,
  raise: owed,
  mangling: owed,
  bleed: owed,
  firstAid: owed,
  shop: () => import("./shop/shop.ts"),
  giveCoin: () => import("./shop/coin.ts"),
  splitCoin: () => import("./shop/coin.ts"),
  screen: () => import("./gm-screen/screen.ts"),
  ...Object.fromEntries(KEEPER_COMMANDS.map((name) => [name, keeper])),
  welcome: () => import("./welcome.ts"),
  firstFight: () => import("./welcome.ts"),
  rules: () => import("./rules-journal.ts"),
  forecast: () => import("./forecast/forecast.ts"),
};

export function runCommand(name: string, context: CommandContext = {}): Promise<unknown> {
  return attempt(async () => {
    if (!Object.hasOwn(MODULES, name)) refuse("noAction", { action: name });
    return ((await MODULES[name]!()) as Record<string, Command>)[name]!(context);
  });
}
