import type { Data } from "../../world/protocol.ts";
import { h } from "../dom.ts";
import { foundry, game, Hooks, host } from "../host.ts";
import { listenToKeys } from "../keyboard.ts";
import { controlled, Token } from "./token.ts";

interface Point {
  x: number;
  y: number;
}

const enabled = new URLSearchParams(location.search).get("canvas") !== "off";
let started = false;

/** Every user views the active scene. */
const scene = (): Data | null => (started && game.scenes.active) || null;

export const placeables = (): Token[] => [...(scene()?.tokens ?? [])].map(Token.of);

/** A square grid on which a diagonal is one step. */
function measurePath(points: Point[]) {
  const { size, distance } = scene()!.grid;
  const steps = points.slice(1).map(({ x, y }, index) => {
    const from = points[index]!;
    return Math.round(Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) / size);
  });
  const spaces = steps.reduce((sum, step) => sum + step, 0);
  return { spaces, distance: spaces * distance };
}

const tokens = {
  get placeables() {
    return placeables();
  },
  get controlled() {
    return [...controlled];
  },
  get: (id: string) => placeables().find((token) => token.id === id),
  releaseAll: () => controlled.forEach((token) => token.release()),
};

/** https://foundryvtt.com/api/classes/foundry.canvas.groups.InterfaceCanvasGroup.html#createscrollingtext */
async function createScrollingText({ x, y }: Point, content: string, { duration = 2000 } = {}): Promise<void> {
  const under = placeables().find(({ bounds }) => bounds.contains(x, y));
  const text = h("span", { class: "scrolling-text" }, content);
  document.querySelector(`#board [data-token-id="${under?.id}"]`)?.append(text);
  await new Promise((resolve) => setTimeout(resolve, duration));
  text.remove();
}

/** With the canvas off, Foundry has no layers and no grid. */
export const canvas = {
  get scene() {
    return scene();
  },
  get ready() {
    return scene() !== null;
  },
  get level() {
    if (host.generation < 14) throw new Error("canvas.level is not in v13");
    const levels: Data[] = scene()?.levels ?? [];
    const level = levels.find(({ _id }) => _id === scene()!._viewedLevel) ?? levels[0];
    return level ? host.strict("canvas.level", { ...level, id: level._id }) : null;
  },
  get tokens() {
    return enabled ? host.strict("canvas.tokens", tokens) : undefined;
  },
  get interface() {
    return enabled ? host.strict("canvas.interface", { createScrollingText }) : undefined;
  },
  get grid() {
    const grid = scene()?.grid;
    if (!grid) return null;
    return host.strict("canvas.grid", { size: grid.size, distance: grid.distance, units: grid.units, measurePath });
  },
};

export function startCanvas(): void {
  started = enabled;
  listenToKeys();
  if (canvas.ready) Hooks.callAll("canvasReady", canvas);
}

export function installTokenObjects(): void {
  Object.defineProperty(foundry.documents.TokenDocument.prototype, "object", {
    get(this: Data) {
      return this.parent === scene() ? Token.of(this) : null;
    },
  });
  Hooks.on("deleteToken", (document: Data) => {
    Token.of(document).release();
    Token.of(document).setTarget(false, { releaseOthers: false });
  });
}

/** The first square of the top row that lies beyond every token. */
export function freeSquare(): Point {
  return { x: Math.max(0, ...placeables().map(({ bounds }) => bounds.x + bounds.width)), y: 0 };
}

export async function placeToken(actor: Data, changes: Data = {}): Promise<Data> {
  const token = await actor.getTokenDocument({ ...freeSquare(), ...changes });
  return (await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]))[0];
}
