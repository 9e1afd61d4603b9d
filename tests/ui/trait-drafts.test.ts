import { describe, expect, test } from "vitest";
import { faultIn } from "../../src/rules/traits/check.ts";
import { MOMENTS } from "../../src/rules/traits/trait.ts";
import { describeTrait } from "../../src/ui/traits/describe.ts";
import { draftOf, EXTRAS, finished, resultOf, resultsFor, setField } from "../../src/ui/traits/draft.ts";
import { sentenceView } from "../../src/ui/traits/editor-view.ts";
import { readyMadeFor } from "../../src/ui/traits/ready-made.ts";
import { speakEnglish } from "./words.ts";

speakEnglish();

const HOLDERS = ["actor", "weapon", "armor", "gear", "spell", "condition"];
const namesIn = (draft, holder) =>
  sentenceView(draft, holder, []).rows.flatMap(({ pieces }) => pieces.flatMap(({ name }) => name ?? []));

describe.each(HOLDERS)("on %s", (holder) => {
  test("every ready-made trait can be played, and comes through the editor unchanged", () => {
    for (const [key, ready] of Object.entries(readyMadeFor(holder))) {
      const trait = structuredClone({ name: game.i18n.localize(`DB.traitEditor.ready.${key}`), ...ready });
      if (key === "summons") Object.assign(trait.results[0], { creature: "Actor.wolf", name: "Wolf" });
      expect(faultIn(trait, holder), key).toBeUndefined();
      expect(finished(draftOf(trait), holder), key).toEqual(trait);
    }
  });

  test("every result at every moment has words for its controls and its sentence", () => {
    for (const when of MOMENTS)
      for (const kind of resultsFor({ when }, 0))
        for (const unit of [undefined, "rounds", "minutes", "hours", "days", "fight", "rest", "save"]) {
          const result = resultOf(kind, holder, { unit, conditions: ["prone"], creature: "Actor.wolf", name: "Wolf" });
          const draft = { name: "", when, whom: "enemies", ...EXTRAS, results: [result] };
          expect(namesIn(draft, holder)).toContain("results.0.do");
          const trait = finished(draft, holder);
          if (!faultIn(trait, holder)) expect(describeTrait(trait, holder)).not.toMatch("undefined");
        }
  });
});

test("fields that are out of use are neither shown nor saved, and come back as they were typed", () => {
  const draft = draftOf({
    name: "Hide",
    when: "struck",
    save: { ability: "dex", tn: 17 },
    results: [{ do: "modifier", what: "defense", by: 2, lasts: "2d6", unit: "hours" }],
  });
  const before = finished(draft, "actor");
  setField(draft, "when", "always");
  expect(namesIn(draft, "actor")).toEqual(["when", "results.0.do", "results.0.by", "results.0.what"]);
  expect(finished(draft, "actor")).toEqual({
    name: "Hide",
    when: "always",
    results: [{ do: "modifier", what: "defense", by: 2 }],
  });
  setField(draft, "when", "struck");
  expect(finished(draft, "actor")).toEqual(before);
});

test("a wiped number or amount is refused, and not dropped", () => {
  const hit = { name: "", when: "hit", results: [{ do: "death" }] };
  const faultOf = (draft) => faultIn(finished(draft, "actor"), "actor")?.key;
  expect(faultOf({ ...hit, atLeast: "" })).toBe("trait.fault.count");
  expect(faultOf({ ...hit, save: { ability: "con", tn: "" } })).toBe("trait.fault.tn");
  expect(faultOf({ ...hit, results: [{ do: "condition", condition: "prone", harms: "" }] })).toBe(
    "trait.fault.noAmount",
  );
});

test("a condition that does not exist is a fault that names it", () => {
  for (const result of [
    { do: "condition", condition: "soggy" },
    { do: "cure", conditions: ["prone", "soggy"] },
    { do: "proof", conditions: ["soggy"] },
  ])
    expect(faultIn({ name: "", when: "hit", results: [result] }, "actor")).toEqual({
      key: "trait.fault.condition",
      values: { condition: "soggy" },
    });
});

test.each([
  {},
  { name: 7, when: "teatime", whom: "nobody", save: "con", uses: 3, unless: "fire", results: "all" },
  {
    when: "hit",
    save: {},
    uses: {},
    results: [null, 4, { do: "dance" }, { do: "resist", to: "fire" }, { do: "cure" }, { do: "summon" }],
  },
  { when: "round", whom: "nobody", results: [{ do: "condition", condition: "soggy", unit: "weeks", kind: 5 }] },
])("stored nonsense still opens, with its fault: %j", (stored) => {
  const draft = draftOf(stored);
  expect(namesIn(draft, "actor")).toContain("when");
  expect(faultIn(finished(draft, "actor"), "actor")).toBeDefined();
});
