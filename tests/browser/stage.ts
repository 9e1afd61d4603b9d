import { stableId } from "../../src/rules/engine/stable-id.ts";
import { messages } from "./gestures.ts";
import { expect } from "./table.ts";

const fromPack = (slug) => `Compendium.deathbringer.equipment.Item.${stableId(`equipment.${slug}`)}`;

/** A Fighter with 10 HP and DEF 10, played by Player 1. Items are equipment slugs or item data. */
export const hero = ({ items = ["sword"], owner = "Player 1", name = "Hero", ...system } = {}) => ({
  name,
  type: "character",
  owner,
  items,
  system: { hp: { value: 10, max: 10 }, ...system },
});

export const claw = (damage = "1d6") => ({ name: "Claw", type: "weapon", system: { damage } });

/** A monster with 10 HP, DEF 12 and +1 to hit. */
export const foe = ({ items = [claw()], name = "Ghoul", tokens = undefined, ...system } = {}) => ({
  name,
  type: "monster",
  items,
  tokens,
  system: { hp: { value: 10, max: 10 }, defense: 12, rollsHp: false, ...system },
});

/** Makes actors and places a token for each, or one for each name in `tokens`. */
export async function stage(gm, ...actors) {
  const given = actors.map((actor) => ({
    ...actor,
    items: actor.items.map((item) => (typeof item === "string" ? fromPack(item) : item)),
  }));
  await gm.evaluate(async (actors) => {
    for (const { owner, tokens, items, ...data } of actors) {
      const user = owner && game.users.getName(owner);
      const held = await Promise.all(
        items.map(async (item) => (typeof item === "string" ? game.items.fromCompendium(await fromUuid(item)) : item)),
      );
      const actor = await Actor.create({ ...data, items: held, ownership: user ? { [user.id]: 3 } : {} });
      if (user && !user.character) await user.update({ character: actor.id });
      const scene = game.scenes.active;
      for (const name of tokens ?? [data.name]) {
        const token = await actor.getTokenDocument({ name, x: 100 * scene.tokens.size, y: 0 });
        await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
    }
  }, given);
}

/** Puts every token in a fight that has not begun. */
export const gather = (gm) =>
  gm.evaluate(async () => {
    const scene = game.scenes.active;
    const combat = await Combat.create({ active: true, scene: scene.id });
    await combat.createEmbeddedDocuments(
      "Combatant",
      scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
    );
  });

/** Runs a function in the page on the actor of the token with this name. */
export async function on(page, name, work, argument = undefined) {
  const found = await page.waitForFunction((name) => game.scenes.active.tokens.getName(name)?.actor, name);
  return found.evaluate(work, argument);
}

export const state = (page, name) =>
  on(page, name, ({ system, statuses, items }) => ({
    hp: system.hp.value,
    luck: system.luck?.value,
    toll: system.toll,
    stress: system.stress,
    dead: statuses.has("dead"),
    conditions: items.filter(({ type }) => type === "condition").map((item) => item.system.key),
  }));

export const expectState = (page, name, wanted) => expect.poll(() => state(page, name)).toMatchObject(wanted);

/** Uses an item as a macro would, and waits until its card is applied. */
export const use = (page, name, item, ...targets) =>
  on(
    page,
    name,
    async (actor, { item, targets }) => {
      const at = targets.map((target) => game.scenes.active.tokens.getName(target).actor);
      await deathbringer.use(actor.items.getName(item), { targets: at });
    },
    { item, targets },
  );

/** The latest card with this title. */
export const card = (page, title) =>
  messages(page)
    .filter({ has: page.locator(".title").getByText(title, { exact: true }) })
    .last();

/** The latest message with these words anywhere in it. */
export const cardWith = (page, text) => messages(page).filter({ hasText: text }).last();

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Opens a card's fold of GM's rulings. */
export async function rulings(row) {
  const fold = row.locator("details").first();
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
  return fold;
}

export async function enter(input, text) {
  await input.fill(text);
  await input.press("Tab");
}

export const notice = (page) => page.locator("#notifications");

/** Waits until the server has been quiet for a while, so that a test can say that nothing more happened. */
export async function quiet(server) {
  for (
    let seen = -1;
    seen !== server.traffic.passed || server.traffic.held;
    await new Promise((done) => setTimeout(done, 300))
  )
    seen = server.traffic.passed;
}

export const useRules = (gm, id) => gm.evaluate((id) => game.settings.set("deathbringer", "ruleSet", id), id);

export const playerOf = (gm, name) =>
  gm.evaluate((name) => game.users.find(({ character }) => character?.name === name).name, name);

export const clock = (page) => expect.poll(() => page.evaluate(() => game.time.worldTime));

export const gold = (page, name) => expect.poll(() => on(page, name, ({ system }) => system.purse.gp));
