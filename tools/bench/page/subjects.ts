import {
  CLAW,
  entry,
  fromBestiary,
  HITS,
  loadDice,
  make,
  repeat,
  sheetOf,
  system,
  useOn,
  useRuleSet,
  usualItems,
} from "./stage.ts";
import { until, type Trial } from "./timing.ts";

/** Sets up one thing to time, at 1 or 10 times its usual size. */
export type Subject = (scale: number) => Promise<Trial>;

const laden = async (type: string, scale: number) => (await make(type, "Laden", repeat(await usualItems(), scale)))[0]!;

function opening(document: Actor.Implementation | Item.Implementation, tab?: string): Trial {
  const sheet = sheetOf(document);
  return { run: () => sheet.render({ force: true, tab } as never), reset: () => sheet.close() };
}

const wounded =
  (tab: string): Subject =>
  async (scale) => {
    const actor = await laden("character", scale);
    const sheet = await sheetOf(actor).render({ force: true, tab } as never);
    let turn = 0;
    const reset = () => actor.updateSource({ system: { hp: { value: 10 + (turn++ % 2) } } });
    return { run: () => sheet.render(), reset, end: () => sheet.close() };
  };

/** Draws the card again at the foot of the log. */
function drawing(card: ChatMessage.Implementation): Trial {
  const log = document.querySelector("#chat .chat-log")!;
  return { run: async () => log.append(await card.renderHTML()), reset: () => log.lastElementChild!.remove() };
}

export async function cardAgainst(targets: number, item: string, ruleSet: string) {
  const [hero, foes] = [await laden("character", 1), await make("monster", "Foe", [CLAW], targets)];
  await useRuleSet(ruleSet);
  return useOn(hero, item, foes);
}

async function closeWindows(): Promise<void> {
  for (const app of [...foundry.applications.instances.values()])
    if (app.options.classes.includes("deathbringer")) await app.close();
}

const command = (name: string, actor?: Actor.Implementation): Trial => ({
  run: () => system().command(name, { actor }),
  reset: closeWindows,
});

/** Makes the compendia seem to list each entry this many times. */
function swellPacks(scale: number): void {
  for (const pack of game.packs) {
    const load = Object.getPrototypeOf(pack).getDocuments.bind(pack);
    pack.getDocuments = async () => repeat(await load(), scale);
  }
}

function compendium(name: string): Subject {
  return async (scale) => {
    const pack = game.packs.get(`deathbringer.${name}`)!;
    const Entry = pack.documentClass as unknown as new (source: object, context: object) => unknown;
    let sources: object[] | undefined;
    return {
      async run() {
        sources ??= (await pack.getDocuments()).map((document) => document.toObject());
        for (const source of repeat(sources, scale)) new Entry(structuredClone(source), { pack: pack.collection });
      },
    };
  };
}

const importer = () => document.querySelector<HTMLElement>("#deathbringer-importer")!;
const summary = () => importer().querySelector(".summary")!.textContent;

/** Pastes into the open importer as a browser does, and waits for the monsters. */
export async function paste(text: string): Promise<void> {
  const box = importer().querySelector("textarea")!;
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  if (box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))) {
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  }
  await until(() => importer().querySelector(".monster"));
}

async function emptyImporter(): Promise<void> {
  const box = importer().querySelector("textarea")!;
  box.value = "";
  box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  importer().querySelector<HTMLElement>("[data-action=dropLong]")?.click();
  await until(() => !summary());
}

async function stageFight(scale: number): Promise<void> {
  const party = await make("character", "Hero", [await entry("equipment", "sword")], 4 * scale);
  const [foe] = await make("monster", "Foe", [CLAW]);
  await foe!.update({ system: { hp: { value: 9, max: 9 } } });
  await game.combat?.delete();
  const combat = (await Combat.implementation.create({ active: true }))!;
  const fighters = [...party, ...repeat([foe!], 5 * scale)].map(({ id }) => ({ actorId: id }));
  await combat.createEmbeddedDocuments("Combatant", fighters);
}

const forecastPlays =
  (fights: number): Subject =>
  async (scale) => {
    await stageFight(scale);
    const played = () =>
      [...document.querySelectorAll("[data-figure=margin] small")].every(
        ({ textContent }) => Number(textContent.replace(/[^0-9]/g, "")) >= fights,
      );
    const run = () =>
      system()
        .command("forecast")
        .then(() => until(played));
    return { run, reset: closeWindows, once: fights > 1 };
  };

/** Each group gets a page of its own, so that its first subject's first run is a first use. */
export const subjects = (chapter: string): Record<string, Record<string, Subject>> => ({
  character: {
    "Character sheet opens, 40 items": async (scale) => opening(await laden("character", scale)),
    "Character sheet opens at Gear": async (scale) => opening(await laden("character", scale), "gear"),
    "Character sheet follows an HP change": wounded("fight"),
    "Character sheet follows an HP change, at Gear": wounded("gear"),
  },
  monster: { "Monster sheet opens, 40 items": async (scale) => opening(await laden("monster", scale)) },
  stash: { "Stash sheet opens, 40 items": async (scale) => opening(await laden("stash", scale)) },
  item: {
    async "Weapon sheet opens, 2 paragraphs and 2 effects"(scale) {
      const sword = await entry("equipment", "sword");
      const description = "<p>It weeps rust, and deals [[/damage 1d6]] to whoever draws it.</p>".repeat(2 * scale);
      const effects = repeat([{ name: "Curse" }], 2 * scale);
      const data = { ...sword, system: { ...sword.system, description }, effects };
      return opening((await Item.implementation.create(data as never)) as Item.Implementation);
    },
  },
  card: {
    ...Object.fromEntries(
      Object.keys(HITS).map((id): [string, Subject] => [
        `Attack card, 1 target, ${game.i18n.localize(`DB.ruleSet.${id}`)}`,
        async (scale) => drawing(await cardAgainst(scale, "Sword", id)),
      ]),
    ),
    "Casting card, 1 target": async (scale) => drawing(await cardAgainst(scale, "Magic Missile", "deathbringer")),
    async "Ghoul's bite with its save, 1 victim"(scale) {
      loadDice(HITS.deathbringer!);
      return drawing(await useOn(await fromBestiary("ghoul"), "Bite", await make("character", "Hero", [], scale)));
    },
    async "Dragon's breath with its saves rolled, 4 victims"(scale) {
      const [actor, targets] = [await fromBestiary("old-dragon"), await make("monster", "Foe", [], 4 * scale)];
      return drawing((await system().trait("Deep breath", { actor, targets }))!);
    },
    async "Trap with its saves waiting, 4 victims"(scale) {
      const targets = await make("character", "Hero", [], 4 * scale);
      return drawing((await system().save("con", 10, { targets, result: "paralysed 1d4 rounds" }))!);
    },
    "Damage card, 1 target": async (scale) =>
      drawing((await system().damage("1d6", { targets: await make("monster", "Foe", [], scale) }))!),
  },
  macro: {
    async "A macro attacks and the damage lands, 40 items"(scale) {
      const [hero, [foe]] = [await laden("character", scale), await make("monster", "Foe", [CLAW])];
      const command = `await deathbringer.use("${hero.items.getName("Sword")!.uuid}", { targets: ["${foe!.uuid}"] });`;
      const macro = (await Macro.implementation.create({ name: "Attack", type: "script", command }))!;
      loadDice(HITS.deathbringer!);
      return { run: () => macro.execute() };
    },
  },
  compendium: Object.fromEntries(
    game.packs.map(({ title, index, metadata }) => [
      `${title} compendium's documents are built, ${index.size} entries`,
      compendium(metadata.name),
    ]),
  ),
  creator: {
    async "Creator opens, on the shipped compendia"(scale) {
      swellPacks(scale);
      return command("createCharacter");
    },
  },
  shop: {
    async "Shop opens, on the shipped price list and 40 items"(scale) {
      const buyer = await laden("character", scale);
      swellPacks(scale);
      return command("shop", buyer);
    },
  },
  screen: {
    async "GM's screen opens, 4 characters"(scale) {
      await make("character", "Hero", await usualItems(), 4 * scale - game.actors.size);
      return command("screen");
    },
  },
  importer: {
    async "Importer shows a paste, 44 monsters"(scale) {
      await system().command("importMonsters");
      return { run: () => paste(chapter.repeat(2 * scale)), reset: emptyImporter };
    },
  },
  forecast: {
    "Forecast shows its first figures, 4 against 5": forecastPlays(1),
    "Forecast has played 1,000 of its 10,000 fights": forecastPlays(1000),
  },
});
