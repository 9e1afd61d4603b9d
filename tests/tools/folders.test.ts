import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

test("no folder of src holds more than 20 files", () => {
  const folders = ["src/", ...globSync("src/**", { onlyDirectories: true })];
  expect(folders).toContain("src/rules/engine/");
  expect(folders.filter((cwd) => globSync("*", { cwd }).length > 20)).toEqual([]);
});
