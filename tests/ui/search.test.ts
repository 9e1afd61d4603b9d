import { expect, test } from "vitest";
import { matches } from "../../src/ui/shop/search.ts";

test.each([
  "",
  "  ",
  "thief's",
  "THIEF’S",
  "thiefs",
  "tools  thief",
  "gear\u00a0tools",
  "ｔｏｏｌｓ",
  "toóls",
  "\ufefftools",
  "tools(",
])("the shop's search for %j finds Thief's Tools", (query) => expect(matches("Thief's Tools Gear", query)).toBe(true));

test("every word must be found", () => expect(matches("Thief's Tools Gear", "thief sword")).toBe(false));
