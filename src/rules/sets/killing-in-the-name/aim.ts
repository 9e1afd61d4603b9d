import { chosenFlag, chosenNumber, chosenOption, toggle, type Draft } from "../../engine/action.ts";
import { TN_STEP } from "../../d20/d20.ts";
import type { Test } from "../../engine/dice.ts";
import type { Choices } from "../../ledger/effect.ts";
import { pick, tick, type Field } from "../../engine/field.ts";
import { spendLuck, withdrawLuck } from "../../d20/luck.ts";
import { total, type Term } from "../../engine/outcome.ts";
import { strikerFields } from "../../combat/striker.ts";
import { bonusTerms, advantageOf, rollD20, rollFields } from "../../d20/tn-test.ts";
import type { Attacker, Defender } from "./fighters.ts";
import { GRIPS, gripsFor, ROLL_UNDER, type Grip } from "./weapon.ts";

export const STUNTS = ["none", "calledShot", "trip", "sunder", "disarm", "push", "other"] as const;

export const gripOf = (attacker: Pick<Attacker, "grip">, choices: Choices): Grip =>
  choices.grip ? chosenOption(choices, "grip", GRIPS, attacker.grip) : attacker.grip;

const isMelee = ({ weapon }: Attacker, choices: Choices) =>
  weapon.range === "melee" || (weapon.range === "thrown" && !choices.thrown);

export const isParried = (attacker: Attacker, defender: Defender | null, choices: Choices): boolean =>
  defender?.parry !== undefined && isMelee(attacker, choices);

const shieldIgnored = ({ traits }: Attacker, { shieldHeld }: Defender) =>
  traits.includes("ignoresShields") ? shieldHeld : undefined;

/** The AC that this weapon meets, before any parry or cover. */
const usualAc = (attacker: Attacker, defender: Defender | null) =>
  defender && defender.armorClass - (shieldIgnored(attacker, defender)?.armorClass ?? 0);

function parryAgainst(attacker: Attacker, defender: Defender | null, choices: Choices): number {
  if (!isParried(attacker, defender, choices)) return 0;
  return defender!.parry! - (shieldIgnored(attacker, defender!)?.parry ?? 0);
}

/** The attacker as this strike finds them. With one bad hand, a one-handed weapon is in the other. */
function poised(attacker: Attacker, choices: Choices): Attacker {
  const { badHands = 0, parried, thrownTerms } = attacker;
  const hampered = parried || badHands > (gripOf(attacker, choices) === "oneHand" ? 1 : 0);
  const aimed = choices.thrown && thrownTerms ? { ...attacker, terms: thrownTerms } : attacker;
  return hampered ? { ...aimed, disadvantage: true } : aimed;
}

/** d20 + AC, at or under 10 + the attacker's bonuses (K1, K2). */
export function attackTest(attacker: Attacker, defender: Defender | null, choices: Choices): Test & { tn: number } {
  const from = poised(attacker, choices);
  const armorClass = chosenNumber(choices, "armorClass", usualAc(attacker, defender)) ?? 0;
  return {
    advantage: advantageOf(from, choices),
    bonus: armorClass + parryAgainst(attacker, defender, choices) + (choices.cover ? TN_STEP : 0),
    tn: ROLL_UNDER + total(bonusTerms(from, choices)),
    skilled: chosenFlag(choices, "skilled"),
    under: true,
  };
}

/** `beats` is the highest AC that the roll would hit. */
export function rollToHit(draft: Draft, attacker: Attacker, defender: Defender | null) {
  const { row, choices } = draft;
  const test = attackTest(attacker, defender, choices);
  const { d20, faces } = rollD20(draft, attacker, test);
  const { natural, isCritical, isFumble } = d20;
  const luck = isCritical || isFumble ? 0 : spendLuck(draft, attacker, "luck");

  for (const offer of row.offers) if ("luck" in offer) offer.label = "luckOff";

  const sum: Term[] = [["d20", natural]];
  if (luck) sum.push(["luck", -luck]);
  const limit: Term[] = [["", ROLL_UNDER], ...bonusTerms(poised(attacker, choices), choices)];
  if (toggle(draft, "gm", "skilled")) limit.push(["skill", TN_STEP]);
  row.lines.push({ key: "line.roll", sum, faces });

  const armorClass = chosenNumber(choices, "armorClass", usualAc(attacker, defender));
  const values = { ac: test.bonus, total: natural - luck + test.bonus };
  if (armorClass !== null) row.lines.push({ key: "killing.withAc", values, secret: "tn" });
  row.lines.push({ key: "killing.limit", sum: limit });
  row.offers.push({ kind: "choice", by: "gm", choice: "armorClass", ask: "number", now: armorClass });
  const beats = total(limit) - total(sum);
  const hit = d20.succeeds(test, luck)!;
  if (hit && armorClass !== null) withdrawLuck(row, "luck");
  return { isCritical, isFumble, hit, beats: armorClass === null && !isCritical ? beats : null };
}

export function attackFields(attacker: Attacker, defender: Defender | null, choices: Choices): Field[] {
  const grips = gripsFor(attacker.weapon, attacker.traits);
  return [
    { name: "armorClass", kind: "number", initial: usualAc(attacker, defender), secret: true },
    ...rollFields(poised(attacker, choices), choices),
    tick("cover"),
    ...(attacker.lucky && grips.length > 1 ? [pick("grip", grips, gripOf(attacker, choices))] : []),
    pick("attackStunt", STUNTS),
    ...(attacker.traits.includes("braces") ? [tick("againstCharge")] : []),
    ...strikerFields(attacker),
  ];
}
