import { isUnidentified } from "../../models/disguise.ts";
import { snapshot } from "../../models/snapshot.ts";
import { isForPlayers } from "../conditions/lasting-view.ts";
import { render } from "../window.ts";
import { actorView } from "./actor-view.ts";
import type { Basics } from "./item-rows.ts";
import { withoutSecrets } from "./secret-blocks.ts";
import { storyView } from "./story-view.ts";
import "./print.css";

/** Sizes of type to try, in points. Only what would not fit at the last runs on to a second page. */
const SIZES = [10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6];

const FRAME = "deathbringer-print";

/** A page that the GM prints goes to a player, so it leaves out what only the GM may read. */
async function printView(actor: Actor.Implementation) {
  const view = await actorView(actor);
  const open = (list: { hidden?: boolean }[] = []) => list.filter(({ hidden }) => !hidden);
  const rows = (list: (Basics & { quantity?: number })[]) =>
    list.map((row) => {
      if (isUnidentified(actor.items.get(row.id)!)) return { name: row.name, quantity: row.quantity, hit: "?" };
      const traits = open(row.traits);
      return traits.length < row.traits.length ? { ...row, traits, marks: "", notes: "" } : row;
    });
  const unknown = actor.items.filter(isUnidentified).flatMap(({ effects }) => effects.map(({ uuid }) => uuid));
  const bearer = snapshot(actor);
  const untold = bearer.conditions.filter((one) => !isForPlayers(bearer, one)).map(({ id }) => id);
  const story = storyView(actor);
  const inventory = rows(view.inventory);
  return {
    ...view,
    description: game.user.isGM ? withoutSecrets(view.description) : view.description,
    weapons: rows(view.weapons),
    spells: rows(view.spells),
    conditions: rows(view.conditions.filter(({ id }) => !untold.includes(id))),
    // A weapon's traits are beside its attack.
    inventory: inventory.map((row) =>
      "id" in row && view.weapons.some(({ id }) => id === row.id) ? { ...row, traits: [] } : row,
    ),
    traits: open("traits" in view ? view.traits : []),
    effects: view.effects.filter(({ uuid }) => !unknown.includes(uuid)),
    story: { ...story, features: open(story.features as { hidden?: boolean }[]) },
    fields: [...story.typeFields, ...story.lifeFields, ...story.lifeTicks].filter(({ value }) => value),
    lang: game.i18n.lang,
  };
}

function fitOnOnePage({ documentElement, body }: Document): void {
  const room = Number.parseFloat(getComputedStyle(body).minHeight);
  for (const size of SIZES) {
    documentElement.style.fontSize = `${size}pt`;
    if (body.offsetHeight <= room + 1) return;
  }
}

/** Prints from a frame of its own, which neither Foundry's styles nor its themes reach. */
export async function printCharacter(actor: Actor.Implementation, page: Document): Promise<void> {
  const srcdoc = `<!doctype html>${await render("print/character", await printView(actor))}`;
  // Some browsers return from `print` at once, so a frame stays until the next one.
  page.getElementById(FRAME)?.remove();
  const frame = Object.assign(page.createElement("iframe"), { id: FRAME, srcdoc, inert: true });
  frame.style.cssText = "position: fixed; left: -100vw; width: 100vw; visibility: hidden";
  await new Promise((loaded) => {
    frame.addEventListener("load", loaded);
    page.body.append(frame);
  });
  const paper = frame.contentDocument!;
  await Promise.allSettled([...paper.fonts].map((font) => font.load()));
  // A second press has taken this frame's place.
  if (!frame.isConnected) return;
  fitOnOnePage(paper);
  frame.contentWindow!.print();
}
