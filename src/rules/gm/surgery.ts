import { draft, type Action } from "../engine/action.ts";
import { rollTerm } from "../engine/dice.ts";
import { charge, payersIn, type Payer } from "./bill.ts";

/** D27. The patient is the first of the payers. */
export const surgery: Action<Payer[], never, null> = {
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
};
