import type { ConditionRule } from "../../conditions/condition-rules.ts";
import { icon } from "../../engine/icon.ts";
import { cardEachRound } from "../../traits/trait.ts";

const BLEEDING = cardEachRound("bloodLoss");

export const CONDITIONS = {
  parrying: { icon: icon("sword-clash"), benign: true, endsWith: ["combat"] },
  parried: { icon: icon("crossed-swords"), benign: true, endsWith: ["combat"] },
  weaponDropped: { icon: icon("drop-weapon"), benign: true, endsWith: ["combat"] },
  knockedDown: { icon: icon("falling"), formOf: "prone", benign: true, endsWith: ["combat"] },
  knockedOut: { icon: icon("coma"), benign: true, helpless: true, endsWith: ["healing", "rest"] },
  armorRent: { icon: icon("cracked-helm"), benign: true },

  reeling: { icon: icon("knockout"), benign: true, disadvantage: true, endsWith: ["combat", "rest"] },
  lightGash: { icon: icon("cut-palm"), traits: BLEEDING },
  handBroken: { icon: icon("hand-bandage") },
  deepGash: { icon: icon("open-wound"), traits: BLEEDING },
  ribsCracked: { icon: icon("ribcage"), modifiers: { strScore: -1, conScore: -1 } },
  fingersLost: { icon: icon("finger-print") },
  maimedHand: { icon: icon("finger-print"), permanent: true, benign: true, modifiers: { dexScore: -1 } },
  armBroken: { icon: icon("arm-sling") },
  legBroken: { icon: icon("broken-bone") },
  organRuptured: { icon: icon("internal-organ") },
  eyePutOut: { icon: icon("eyepatch") },
  earCutOff: { icon: icon("human-ear") },
  bothEyesLost: { icon: icon("sight-disabled"), clumsy: true },
  bothEarsLost: { icon: icon("hearing-disabled") },
  concussion: { icon: icon("brain"), modifiers: { intScore: -2, wisScore: -2, chaScore: -2 } },
  hemorrhage: { icon: icon("internal-injury"), modifiers: { strScore: -2, dexScore: -2, conScore: -2 } },
  gutted: { icon: icon("stomach") },
  handSevered: { icon: icon("severed-hand"), permanent: true },
  armSevered: { icon: icon("amputation"), permanent: true },
  legSevered: { icon: icon("leg"), permanent: true },
  skullSplit: { icon: icon("broken-skull"), permanent: true, modifiers: { level: -1 } },
  spineSevered: { icon: icon("spinal-coil"), permanent: true },

  // Each of these comes with a wound, which already fills the slot.
  openBelly: { icon: icon("ragged-wound"), benign: true, endsWith: ["stitching"], traits: BLEEDING },
  openWrist: { icon: icon("blood"), benign: true, onExpiry: "bloodLoss" },
  openShoulder: { icon: icon("blood"), benign: true, traits: BLEEDING },
  openThigh: { icon: icon("blood"), benign: true, traits: BLEEDING },
} satisfies Record<string, ConditionRule>;

export type ConditionKey = keyof typeof CONDITIONS;

/** What a tourniquet stops, the deadliest first. */
export const STUMPS = ["openThigh", "openShoulder", "openWrist"] as const;
export const BLEEDS = [...STUMPS, "openBelly", "deepGash", "lightGash"] as const;
