import type { SeededDice } from "./seeded-dice.ts";
import type { Answer, Gist } from "./gist.ts";

export function known<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

/** How many things a forecast may remember, which keeps it to some tens of megabytes. */
export const ROOM = 100_000;
/** Cells of the trees for each such thing. */
const CELLS = 20;
/** Faces are kept if they would come again by the time that their card had been played this many times as often. */
const PATIENCE = 4;

/** A cell in the trees. */
export type Cell = number;
export const NOWHERE: Cell = 0;

/**
 * The rules are pure, so the same card with the same faces need not be worked out twice. Each card has a tree that
 * branches at each die, and ends in what the rules made of those faces.
 */
export class Memory {
  readonly #things = new Map<string, unknown>();
  readonly #gists: Gist[] = [];
  /**
   * All the trees, in one array because that is several times quicker to walk than objects. A cell holds 0 if it is
   * untried, −1 − n for the gist n, or else where a branching is: a die's sides, and then a cell for each face. The
   * cell before a root counts its visits.
   */
  readonly #cells: Int32Array;
  #used = 1;
  /** By the button pressed and the cell where the card had ended, the root of the amended card. */
  readonly #amended = new Map<Answer, Map<Cell, Cell>>();

  constructor(readonly room: number) {
    this.#cells = new Int32Array(1 + room * CELLS);
  }

  /** The first thing that was made under this key, while there is room. */
  shared<T>(key: string, make: () => T): T {
    const kept = this.#things.get(key);
    if (kept !== undefined) return kept as T;
    const thing = make();
    if (this.#things.size < this.room) this.#things.set(key, thing);
    return thing;
  }

  #take(cells: number): Cell {
    return this.#used + cells > this.#cells.length ? NOWHERE : (this.#used += cells) - cells;
  }

  newRoot(): Cell {
    const visits = this.#take(2);
    return visits && visits + 1;
  }

  rootAfter(end: Cell, answer: Answer): Cell {
    const roots = known(this.#amended, answer, () => new Map<Cell, Cell>());
    return roots.get(end) ?? roots.set(end, this.newRoot()).get(end)!;
  }

  /** Draws the dice that the rules asked for before. Gives the end of that path, if they have been down it. */
  recall(root: Cell, dice: SeededDice): Cell {
    const cells = this.#cells;
    cells[root - 1]!++;
    let cell = root;
    for (let next = cells[cell]!; next > 0; next = cells[cell]!) cell = next + dice.draw(cells[next]!);
    return cells[cell] ? cell : NOWHERE;
  }

  gistAt(end: Cell): Gist {
    return this.#gists[-1 - this.#cells[end]!]!;
  }

  /** Keeps what came of the card's dice from the `first` on, unless they are too rare to be worth it. */
  keep(root: Cell, dice: SeededDice, first: number, gist: Gist): Cell {
    const cells = this.#cells;
    let odds = 1;
    for (let die = first; die < dice.drawn; die++) odds *= dice.sides[die]!;
    if (odds > PATIENCE * cells[root - 1]! || this.#gists.length >= this.room) return NOWHERE;
    let cell = root;
    for (let die = first; die < dice.drawn; die++) {
      const branching = (cells[cell] ||= this.#take(1 + dice.sides[die]!));
      if (!branching) return NOWHERE;
      cells[branching] = dice.sides[die]!;
      cell = branching + dice.faces[die]!;
    }
    cells[cell] = this.shared(JSON.stringify(gist), () => -this.#gists.push(gist));
    return cell;
  }
}
