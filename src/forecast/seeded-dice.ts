import type { Dice } from "../rules/engine/dice.ts";

/**
 * The forecast's own dice. They keep a card's faces in the order drawn, so that the rules can be run on faces that
 * were drawn without them. Like the table's, they also keep them by name, so that the card can be amended.
 */
export class SeededDice {
  #state: number;
  /** The first `drawn` of these belong to the card in hand. */
  readonly faces: number[] = [];
  readonly sides: number[] = [];
  drawn = 0;
  #read = 0;
  #rolled: { name: string; sides: number; faces: number[] }[] = [];

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  /** One die that is no part of a card, from the Mulberry32 generator. */
  die(sides: number): number {
    let bits = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return 1 + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * sides);
  }

  startCard(): void {
    if (this.#read) this.#rolled = [];
    this.drawn = this.#read = 0;
  }

  /** The card's next die. */
  draw(sides: number): number {
    this.sides[this.drawn] = sides;
    return (this.faces[this.drawn++] = this.die(sides));
  }

  #next(sides: number): number {
    if (this.#read === this.drawn) this.draw(sides);
    return this.faces[this.#read++]!;
  }

  /** For a card's first run, where no name has been rolled yet. */
  readonly fresh: Dice = (name, count, sides) => {
    const faces = [this.#next(sides)];
    while (faces.length < count) faces.push(this.#next(sides));
    this.#rolled.push({ name, sides, faces });
    return faces;
  };

  readonly kept: Dice = (name, count, sides) =>
    this.#rolled.find((one) => one.sides === sides && one.faces.length === count && one.name === name)?.faces ??
    this.fresh(name, count, sides);
}
