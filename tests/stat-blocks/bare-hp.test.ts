import { expect, test } from "vitest";
import { readStatBlocks } from "../../src/stat-blocks/read.ts";

const noticesOn = (line) => readStatBlocks(`Orc\nAC 13, HD 1, sword 1d8\n\nThe cave is damp.\n\n${line}\n`).notices;

test.each(["Big Toad 12 hp", "Toad King HP 12"])("a creature with only HP gets a notice: %s", (text) =>
  expect(noticesOn(text)).toEqual([{ about: "text", key: "scrap", values: { line: 6, text } }]),
);

test.each(["Heals 3 hp", "Oak Door 20 hp", "Max HP 20", "The toad loses 12 hp", "Rat Poison 4 hp", "Bear Trap: 6 hp"])(
  "other words about HP get none: %s",
  (text) => expect(noticesOn(text)).toEqual([]),
);
