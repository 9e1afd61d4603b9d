import { draft } from "../engine/action.ts";
import { rollTerm } from "../engine/dice.ts";
import { charge, payersIn, type Payer } from "./bill.ts";
import { icon } from "../engine/icon.ts";
import { gmAction } from "./gm-action.ts";
import type { Snapshot } from "../engine/snapshot.ts";

/** A surgeon brings the fallen back to 1 HP, for 3d6 gp (D27). The patient is the first of the payers. */
export const surgery = gmAction<Payer[], never, Snapshot[]>({
  page: "rest",
  targeting: "patient",
  public: true,
  bills: true,
  macros: [{ slug: "surgery", icon: icon("hand-saw") }],
  refuse({ targets: [patient, other] }) {
    if (!patient || other) return { key: "screen.refuse.onePatient", final: true };
    return patient.counts.hp > 0
      ? { key: "screen.refuse.needsNoSurgeon", values: { name: patient.name }, final: true }
      : undefined;
  },
  facts: ({ targets, extra }) => payersIn(targets, extra),
  run(input) {
    const patient = input.facts[0]!;
    const actor = patient.id;
    const cut = draft(input, "main", patient);
    const { row } = cut;
    const fee = rollTerm(cut.dice, "fee", 3, 6);
    row.verdict = { key: "screen.saved" };
    row.tone = "good";
    row.lines.push({ key: "screen.fee", sum: [fee] });
    row.effects.push(
      { actor, kind: "revive" },
      { actor, kind: "toOne" },
      { actor, kind: "cure", occasion: "stitching" },
    );
    charge(cut, [[patient, fee[1]]], input.facts);
    return { title: { key: "move.surgery" }, rows: [row] };
  },
});
