import type { CharacterModel } from "../models/actors.ts";
import { storedHp } from "../documents/actor.ts";
import { floorInView, isOnFloor } from "../foundry/versions.ts";
import { t } from "../foundry/words.ts";
import { icon } from "../rules/engine/icon.ts";
import { freeSquares } from "../documents/free-squares.ts";
import type { Bench } from "./bench.ts";
import { expect, NotRun } from "./expect.ts";

const tokenOf = ({ prototypeToken: { actorLink, sight, displayBars } }: Actor.Implementation) => [
  actorLink,
  sight.enabled,
  displayBars === CONST.TOKEN_DISPLAY_MODES.OWNER,
];

export async function everyType(bench: Bench): Promise<void> {
  for (const kind of ["Actor", "Item"] as const)
    for (const [type, Model] of Object.entries(CONFIG[kind].dataModels)) {
      const { system, img } = await bench.make(kind, { type });
      expect({
        [`${type}.system`]: [system instanceof Model, true],
        [`${type}.img`]: [(await fetch(img!)).ok && img!.startsWith("systems/deathbringer/"), true],
      });
    }
}

export async function newTokens(bench: Bench): Promise<void> {
  const img = icon("death-skull");
  const character = await bench.make("Actor", { type: "character", img });
  const unlinked = await bench.make("Actor", { type: "character", prototypeToken: { actorLink: false } });
  const [ready] = await game.packs.get("deathbringer.characters")!.getDocuments();
  const imported = await bench.make("Actor", game.actors.fromCompendium(ready as never, { clearFolder: true }));
  expect({
    "character [actorLink, sight, bars]": [tokenOf(character), [true, true, true]],
    "imported [actorLink, sight, bars]": [tokenOf(imported), [true, true, true]],
    "monster [actorLink, sight, bars]": [tokenOf(await bench.actor("monster")), [false, false, true]],
    "texture.src": [character.prototypeToken.texture.src, img],
    "given actorLink": [unlinked.prototypeToken.actorLink, false],
  });
}

export async function rolledHp(bench: Bench): Promise<void> {
  const base = await bench.actor("monster", { hpFormula: "7", hp: { value: 2, max: 2 } });
  const [token] = await bench.tokens(base);
  expect({ "[token, base] hp": [[token!.actor!, base].map(storedHp), [7, 2]] });
}

export async function compendia(): Promise<void> {
  for (const { name } of game.system.packs) {
    const pack = game.packs.get(`deathbringer.${name}`)!;
    const { length } = await pack.getDocuments();
    expect({ [`${name}.getDocuments()`]: [length, pack.index.size], [`${name}.index`]: [length > 0, true] });
  }
}

export async function macros(): Promise<void> {
  const all = (await game.packs.get("deathbringer.macros")!.getDocuments()) as Macro[];
  const faulty = all.filter((macro) => !macro._source.author || !macro.canExecute);
  expect({ "no author, or cannot run": [faulty.map(({ name }) => name), []] });
}

/** Foundry reads the manifest once, and a proxy may keep old files. */
export async function scripts(): Promise<void> {
  const folder = "systems/deathbringer/";
  const { esmodules } = await (await fetch(`${folder}system.json`, { cache: "no-store" })).json();
  expect({
    "Foundry loads the installed entry": [[...game.system.esmodules].some((path) => path.endsWith(esmodules[0])), true],
    "it is served": [(await fetch(folder + esmodules[0])).ok, true],
  });
}

/** The token is only drawn up, since the scene in view is the GM's own. */
export async function foesPlace(bench: Bench): Promise<void> {
  const { scene } = canvas;
  if (!scene) throw new NotRun(t("selfTest.noScene"));
  const [square] = freeSquares(scene, 1);
  const token = await (await bench.actor("monster")).getTokenDocument(square, { parent: scene });
  const floor = floorInView(scene);
  const { width, height } = scene.dimensions;
  expect({
    "in the scene": [token.x >= 0 && token.x < width && token.y >= 0 && token.y < height, true],
    "the level in view is known": [Boolean(floor), "level" in token],
    "on that level": [isOnFloor(token, floor), true],
  });
}

export async function effects(bench: Bench): Promise<void> {
  // v13's shape, as the compendia have it. Mode 2 adds.
  const changes = [{ key: "system.abilities.str.value", mode: 2, value: "1" }];
  const actor = await bench.actor("character", {}, [
    { type: "gear", effects: [{ name: "+1", transfer: true, changes }] },
  ]);
  const strength = (system: object) => (system as CharacterModel).abilities.str.value;
  await actor.update({ system: { xp: 1 } });
  expect({ str: [strength(actor.system), 1], "_source str": [strength(actor.system._source), 0] });
  await actor.items.contents[0]!.update({ system: { equipped: false } });
  expect({ "str when stowed": [strength(actor.system), 0] });
}

export async function conditions(bench: Bench): Promise<void> {
  const [token] = await bench.tokens(await bench.actor("monster"));
  const actor = token!.actor!;
  const look = () => [actor.itemTypes.condition.length, actor.statuses.has("held"), actor.appliedEffects.length];
  await actor.toggleStatusEffect("held", { active: true });
  expect({ "on [items, status, effects]": [look(), [1, true, 1]] });
  await actor.toggleStatusEffect("held", { active: false });
  expect({ "off [items, status, effects]": [look(), [0, false, 0]] });
}
