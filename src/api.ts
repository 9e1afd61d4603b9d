import { currentActors } from "./cards/targets.ts";
import type { TestRoll } from "./dice/test-roll.ts";
import { MODES, type Mode } from "./foundry/versions.ts";
import { attempt, refuse, Refused } from "./foundry/words.ts";
import type { Choices } from "./rules/ledger/effect.ts";
import { readEntry, valueAfter } from "./rules/engine/typed-count.ts";
import { ABILITIES } from "./rules/engine/snapshot.ts";
import { snapshot } from "./models/snapshot.ts";
import { DAMAGE_KINDS } from "./rules/traits/trait.ts";
import { act, actionOf, use, type Act } from "./ui/act.ts";
import { runCommand } from "./ui/commands.ts";
import { playHazard } from "./ui/links/inline-actions.ts";
import { resultReader } from "./ui/links/read-command.ts";
import { TypedWords, type TypedTest } from "./ui/links/typed-words.ts";
import { prepareRoll } from "./ui/prepare-roll.ts";
import { usedTraits } from "./ui/traits/used.ts";

type ActorRef = Actor.Implementation | TokenDocument.Implementation | Token.Implementation | string;

/** See docs/api.md. */
interface Options {
  actor?: ActorRef;
  targets?: ActorRef[] | Set<ActorRef>;
  mode?: Mode;
  dialog?: boolean;
  choices?: Choices;
  /** What a failed test or save brings, in a link's words. */
  result?: string;
  kind?: string;
}

const HIGHEST_TN = 99;

function reject(what: string, value: unknown, options: readonly string[] = []): never {
  throw new Refused({ key: `api.${what}`, values: { value: String(value).slice(0, 60), options: options.join(", ") } });
}

const oneOf = <T extends string>(what: string, value: unknown, options: readonly T[]): T =>
  options.find((option) => option === String(value).trim().toLowerCase()) ?? reject(what, value, options);

function resolve(ref: ActorRef): Actor.Implementation {
  const found: unknown = typeof ref === "string" ? fromUuidSync(ref as `Actor.${string}`, { strict: false }) : ref;
  const actor = found instanceof Actor || found instanceof Item ? found : (found as { actor?: unknown } | null)?.actor;
  const isInPlay = actor instanceof Actor && !(typeof ref === "string" && actor.pack);
  return isInPlay ? (actor as Actor.Implementation) : reject("actor", ref);
}

/** The choices that stay words though they read as a number. */
const WORDS = ["formula", "damage", "peril", "stakes", "foeName", "plea", "specialty"];
/** The numbers that no field checks. */
const NUMBERS = ["modifier", "tn", "cost", "quantity"];

/** A macro's dialog gives every answer as text, such as "2" or "false". */
function fromText<T>(value: T): T | number | boolean {
  if (typeof value !== "string") return value;
  if (value === "true" || value === "false") return value === "true";
  const entry = readEntry(value, false);
  return entry ? valueAfter(entry, 0) : value;
}

function readChoice([key, given]: [string, Choices[string]]) {
  const name = key.split(":").at(-1)!;
  const value = WORDS.includes(name) ? given : fromText(given);
  if (NUMBERS.includes(name) && value === "") return [key, undefined];
  if (NUMBERS.includes(name) && value != null && !Number.isInteger(value)) reject("number", given, [name]);
  return [key, value];
}

const resolved = ({ actor, targets, mode, dialog, choices }: Options) => ({
  actor: actor ? resolve(actor) : undefined,
  targets:
    targets &&
    (Array.isArray(targets) || targets instanceof Set ? [...targets].map(resolve) : reject("targets", targets)),
  mode: mode && oneOf("mode", mode, MODES),
  ask: dialog,
  choices: Object.fromEntries(Object.entries(choices ?? {}).map(readChoice)) as Choices,
});

/** Takes an action at once, or prepares its roll. */
type Start<T> = (action: Parameters<typeof act>[0], given: Act) => Promise<T>;

function withActor<T>(start: Start<T>, action: string, options: Options, choices?: Choices) {
  const given = resolved(options);
  const actor = given.actor ?? currentActors()[0] ?? refuse("noActor");
  return start(action, { ...given, actor, choices: { ...given.choices, ...choices } });
}

/** With `targets`, the GM asks them for it. Otherwise the actor rolls. */
async function withResult(call: string, test: TypedTest, options: Options) {
  const trait = (await resultReader()).readTrait(test, new TypedWords(String(options.result)));
  if (!options.targets) return withActor((_, given) => playHazard(call, trait, given), "hazard", options);
  return game.user.isGM ? playHazard(call, trait, { ...resolved(options), actor: null }) : refuse("gmOnly");
}

const test =
  <T>(start: Start<T>, save: boolean, startWithResult: (...given: Parameters<typeof withResult>) => Promise<T>) =>
  (ability: string, given?: number | string | null, options: Options = {}) =>
    attempt(() => {
      const tn = given === "" ? null : fromText(given);
      if (tn != null && !(Number.isInteger(tn) && Number(tn) >= 1 && Number(tn) <= HIGHEST_TN)) reject("tn", given);
      const which = oneOf("ability", ability, ABILITIES);
      if (!options.result) return withActor(start, "test", options, { ability: which, tn, save });
      const magic = Boolean(fromText(options.choices?.magic));
      return startWithResult(save ? "save" : "test", { ability: which, tn: tn ? Number(tn) : null, magic }, options);
    });

const amount =
  (healing: boolean) =>
  (formula: string | number, options: Options = {}) =>
    attempt(() => {
      const given = resolved(options);
      const actor = given.actor ?? (game.user.isGM ? null : currentActors()[0]);
      const kind = options.kind ? { kind: oneOf("kind", options.kind, DAMAGE_KINDS) } : undefined;
      const choices = { ...given.choices, ...kind, formula: String(formula), healing };
      return act("damage", { ...given, actor, choices });
    });

const useTrait = (name: string, options: Options = {}) =>
  attempt(() => {
    const given = resolved(options);
    const actor = given.actor ?? currentActors()[0] ?? refuse("noActor");
    if (!actor.isOwner) refuse("notOwner");
    const wanted = String(name).trim().toLowerCase();
    const found = usedTraits(snapshot(actor)).find((one) => one.name.toLowerCase() === wanted);
    const { source, place } = found?.trait ?? reject("trait", name);
    return act("trait", { ...given, actor, choices: { ...given.choices, source, place } });
  });

const unprepared = () => reject("preparedResult", "");

async function carried(item: Item.Implementation | string): Promise<Item.Implementation> {
  const found = typeof item === "string" ? await fromUuid(item as `Item.${string}`) : item;
  return found instanceof Item && found.actor ? (found as Item.Implementation) : reject("item", item);
}

/** Each resolves to a `TestRoll` that is yet to be evaluated and posted, or to undefined. */
const prepare = {
  test: test(prepareRoll, false, unprepared),
  save: test(prepareRoll, true, unprepared),
  use: (given: Item.Implementation | string, options: Options = {}) =>
    attempt(async () => {
      const item = await carried(given);
      return prepareRoll(actionOf(item) ?? refuse("testRoll.none"), { ...resolved(options), actor: item.actor, item });
    }),
};

/** What macros and modules call, as the global `deathbringer`. A roll resolves to its card, or to undefined. */
export const api = {
  test: test(act, false, withResult),
  save: test(act, true, withResult),
  damage: amount(false),
  heal: amount(true),
  use: (item: Item.Implementation | string, options: Options = {}) =>
    attempt(async () => use(await carried(item), resolved(options))),
  trait: useTrait,
  act: (action: string, options: Options = {}) => attempt(() => withActor(act, action, options)),
  command: (name: string, options: Options = {}) => attempt(() => runCommand(name, resolved(options))),
  prepare,
  get TestRoll(): typeof TestRoll {
    return CONFIG.Dice.TestRoll;
  },
};
