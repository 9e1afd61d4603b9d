import { expect, test } from "vitest";
import { defaultsOf, forRules } from "../../../src/rules/items/field-kinds.ts";
import { CONDITION_FIELDS, GEAR_FIELDS, WEAPON_FIELDS } from "../../../src/rules/items/fields.ts";

test("a new weapon is one whole 1d6 melee weapon in hand, whose price and description the rules never see", () => {
  const weapon = defaultsOf(WEAPON_FIELDS);
  expect(weapon).toMatchObject({ damage: "1d6", range: "melee", quantity: 1, equipped: 1, broken: 0 });
  for (const name of ["price", "description", "pending"]) expect(weapon).not.toHaveProperty(name);
});

test("changing one item's defaults changes no other's", () => {
  defaultsOf(WEAPON_FIELDS).sets.killingInTheName = { grip: "dual" };
  expect(defaultsOf(WEAPON_FIELDS).sets).toEqual({});
  defaultsOf(GEAR_FIELDS).component.tn = 5;
  expect(defaultsOf(GEAR_FIELDS).component).toEqual({ tn: 0, cost: 0 });
});

test("the rules get a condition without its blank marks, or an ending that they do not know", () => {
  const stored = { key: "prone", until: 60, endsWith: "never", useOf: "", traits: [] };
  expect(forRules(CONDITION_FIELDS, stored)).toStrictEqual({ key: "prone", until: 60 });
  expect(forRules(CONDITION_FIELDS, { ...stored, endsWith: "rest" }).endsWith).toBe("rest");
});
