import type { Dice } from "../rules/engine/dice.ts";

/** The forecast's own dice. Like the table's, they keep a card's faces by name, so that the card can be amended. */
export class SeededDice {
  #state: number;
  #rolled: { name: string; sides: number; faces: number[] }[] = [];

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  /** One die, from the Mulberry32 generator. */
  die(sides: number): number {
    let bits = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return 1 + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * sides);
  }

  startCard(): void {
    this.#rolled = [];
  }

  /** For a card's first run, where no name has been rolled yet. */
  readonly fresh: Dice = (name, count, sides) => {
    const faces = [this.die(sides)];
    while (faces.length < count) faces.push(this.die(sides));
    this.#rolled.push({ name, sides, faces });
    return faces;
  };

  readonly kept: Dice = (name, count, sides) =>
    this.#rolled.find((one) => one.sides === sides && one.faces.length === count && one.name === name)?.faces ??
    this.fresh(name, count, sides);
}
