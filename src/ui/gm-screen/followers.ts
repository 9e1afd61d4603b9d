import { termsOf } from "../../models/follower.ts";
import { snapshot } from "../../models/snapshot.ts";
import { TOKEN_DEFAULTS } from "../../models/token-defaults.ts";
import { refuseNewerWorld } from "../../foundry/format.ts";
import { Refused, t } from "../../foundry/words.ts";
import { numberedNames } from "../../rules/combat/numbering.ts";
import { number, pick } from "../../rules/engine/field.ts";
import { icon } from "../../rules/engine/icon.ts";
import type { Terms } from "../../rules/engine/snapshot.ts";
import { stableId } from "../../rules/engine/stable-id.ts";
import { checkChoices, withDefaults } from "../../rules/gm/check-choices.ts";
import { textField } from "../../rules/gm/gm-action.ts";
import { inCopper } from "../../rules/items/purse.ts";
import type { Choices } from "../../rules/ledger/effect.ts";
import type { CommandContext } from "../commands.ts";
import { formDialog } from "../dialogs/form-dialog.ts";
import { fieldView } from "../field-view.ts";
import { render, template } from "../window.ts";
import { choicesIn } from "./choices.ts";
import { remember } from "./last-action.ts";
import { playerOf } from "./party.ts";

interface Kind extends Partial<Terms> {
  img: string;
  hitDice: number;
  hp: number;
  defense: number;
  /** Slugs in the equipment compendium. */
  gear?: string[];
  /** The damage of its hooves. */
  kick?: string;
}

/** The game prints none, so these are only a start for the GM to change. */
const KINDS: Record<string, Kind> = {
  torchbearer: { img: icon("torch"), hitDice: 0.5, hp: 3, defense: 10, wage: 5, gear: ["dagger", "torch", "food"] },
  sellsword: {
    img: icon("swordman"),
    hitDice: 1,
    hp: 5,
    defense: 12,
    share: "half",
    morale: 1,
    gear: ["sword", "food"],
  },
  horse: { img: icon("horse-head"), hitDice: 2, hp: 9, defense: 11, mount: true, kick: "1d4" },
  mule: { img: icon("donkey"), hitDice: 2, hp: 7, defense: 10, mount: true, morale: 1, kick: "1d3" },
};

export const HIRE_FIELDS = [pick("follower", Object.keys(KINDS), undefined, "followers.kind")];

const TERMS_FIELDS = [
  textField("followerName"),
  number("wage", 0, 0, 10_000),
  pick("share", ["none", "half", "full"], "none", "followers.share"),
  number("loyalty", 0, -12, 12),
];

const players = () => game.users.filter(({ isGM }) => !isGM);

/** For a list of those who can be given a follower. */
export const playerOptions = (): Record<string, string> => ({
  ...Object.fromEntries(
    players().map(({ id, name, character }) => [
      id,
      character ? t("followers.playerOf", { name, character: character.name }) : name,
    ]),
  ),
  nobody: t("followers.nobody"),
});

/** A player by their id or name. With none given, it is the first who has a character. */
function playerIn({ player }: Choices): User.Implementation | undefined {
  if (player === "nobody") return undefined;
  if (player == null) return players().find(({ character }) => character) ?? players()[0];
  const found = players().find(({ id, name }) => id === player || name === String(player));
  if (!found) throw new Refused({ key: "followers.refuse.noPlayer", values: { name: String(player) } });
  return found;
}

function ownedBy(player?: User.Implementation) {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return Object.fromEntries(players().map((one) => [one.id, one === player ? OWNER : NONE]));
}

function checked(fields: typeof TERMS_FIELDS, choices: Choices): Choices {
  refuseNewerWorld();
  const fault = checkChoices(fields, choices);
  if (fault) throw new Refused(fault);
  return withDefaults(fields, choices);
}

async function belongings({ gear = [], kick }: Kind): Promise<object[]> {
  const pack = game.packs.get("deathbringer.equipment");
  const found = await Promise.all(gear.map((slug) => pack?.getDocument(stableId(`equipment.${slug}`))));
  const items = found.flatMap((item) =>
    item ? [game.items.fromCompendium(item as never, { clearFolder: true })] : [],
  );
  const hooves = { name: t("followers.kick"), type: "weapon", img: icon("hoof"), system: { damage: kick } };
  return kick ? [...items, hooves] : items;
}

/** Makes a hireling or a mount: a monster that is one of a kind, on the party's side, and a player's to move. */
export async function hire(given: Choices): Promise<Actor.Implementation | undefined> {
  const key = String(checked(HIRE_FIELDS, given).follower);
  const kind = KINDS[key]!;
  const { img, hitDice, hp, defense, mount = false, wage = 0, share = "none", morale = 0 } = kind;
  const ownership = ownedBy(playerIn(given));
  const items = await belongings(kind);
  const [name] = numberedNames(
    t(`followers.kind.${key}`),
    1,
    game.actors.map((actor) => actor.name),
  );
  const actor = await Actor.implementation.create({
    name,
    img,
    items,
    ownership,
    type: "monster",
    prototypeToken: { ...TOKEN_DEFAULTS.character, name },
    system: { hitDice, defense, hp: { value: hp, max: hp }, rollsHp: false },
    flags: { deathbringer: { follower: { mount, wage, share, morale } } },
  } as never);
  const made = actor as Actor.Implementation | undefined;
  if (!made) return undefined;
  const brought = holdings(made);
  remember({ name: "hire", undo: () => unmake(made, brought) });
  return made;
}

function holdings(actor: Actor.Implementation): string {
  const { gear, counts } = snapshot(actor);
  return JSON.stringify([inCopper(counts), gear.map(({ id, quantity }) => `${id} ${quantity}`).sort()]);
}

async function unmake(actor: Actor.Implementation, brought: string): Promise<void> {
  if (game.actors.has(actor.id!) && holdings(actor) !== brought)
    throw new Refused({ key: "followers.refuse.laden", values: { name: actor.name } });
  for (const combat of game.combats)
    for (const combatant of combat.combatants.filter(({ actorId }) => actorId === actor.id)) await combatant.delete();
  for (const token of actor.getDependentTokens()) await token.delete();
  await game.actors.get(actor.id!)?.delete();
}

export function followerIn({ actor, targets }: CommandContext): [Actor.Implementation, Terms] {
  const follower = targets?.[0] ?? actor;
  const terms = follower && termsOf(follower);
  if (!terms) throw new Refused({ key: "followers.refuse.notOne" });
  return [follower, terms];
}

/** Players know a monster by its tokens, so those follow a change of its name or side. */
async function change(name: string, actor: Actor.Implementation, follower: Terms | null, data: object, token: object) {
  const write = async (data: object, token: object) => {
    await actor.update({ ...data, prototypeToken: token });
    for (const placed of actor.getDependentTokens()) await placed.update(token);
  };
  // An undo puts back only what is changed here.
  const was = {
    ...("name" in data && { name: actor.name }),
    ...("ownership" in data && { ownership: { ...ownedBy(), ...actor.ownership } }),
    flags: { deathbringer: { follower: termsOf(actor) } },
  };
  const wasToken = Object.fromEntries(Object.keys(token).map((key) => [key, Reflect.get(actor.prototypeToken, key)]));
  await write({ ...data, flags: { deathbringer: { follower } } }, token);
  remember({ name, undo: async () => game.actors.has(actor.id!) && write(was, wasToken) });
}

async function askTerms(actor: Actor.Implementation, now: Choices): Promise<Choices | null> {
  await foundry.applications.handlebars.loadTemplates([template("parts/field")]);
  const fields = TERMS_FIELDS.map((field) => fieldView(field, field.name, now[field.name]));
  const content = await render("screen/terms", { fields, players: playerOptions(), player: now.player });
  return formDialog({ title: actor.name, label: t("followers.agree"), content, read: choicesIn });
}

/** Changes a follower's name, player, pay or morale. It asks, unless it is given choices. */
export async function followerTerms(context: CommandContext): Promise<void> {
  const [actor, { mount, wage, share, morale }] = followerIn(context);
  const now = { followerName: actor.name, wage, share, loyalty: morale, player: playerOf(actor)?.id ?? "nobody" };
  const given = { ...now, ...context.choices };
  const answer = context.ask || !Object.keys(context.choices ?? {}).length ? await askTerms(actor, given) : given;
  if (!answer) return;
  const choices = checked(TERMS_FIELDS, answer);
  const name = String(choices.followerName).trim() || actor.name;
  const terms = { mount, wage: choices.wage, share: choices.share, morale: choices.loyalty } as Terms;
  const handed = choices.player !== now.player && { ownership: ownedBy(playerIn(choices)) };
  const renamed = name === actor.name ? {} : { name };
  await change("followerTerms", actor, terms, { ...renamed, ...handed }, renamed);
}

/** The actor stays, with all that it carries, as a stranger whom no player owns. */
export async function dismiss(context: CommandContext): Promise<void> {
  const [actor] = followerIn(context);
  refuseNewerWorld();
  await change("dismiss", actor, null, { ownership: ownedBy() }, { disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL });
}
