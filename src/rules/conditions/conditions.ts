import { defineConditions } from "./condition-rules.ts";
import { icon } from "../engine/icon.ts";

export const CONDITIONS = defineConditions({
  waking: { icon: icon("sleepy"), benign: true, endsWith: ["healing"], onExpiry: "wake" },
  concussed: { icon: icon("knocked-out-stars"), disadvantage: true, endsWith: ["rest"] },
  scarred: { icon: icon("scar-wound"), permanent: true, benign: true },
  headWound: { icon: icon("head-shot"), permanent: true, modifiers: { int: -2 } },
  lostEye: { icon: icon("eyepatch"), permanent: true, modifiers: { dex: -2 } },
  lostHand: { icon: icon("amputation"), permanent: true, modifiers: { dex: -2 } },
  ruinedFace: { icon: icon("mummy-head"), permanent: true, modifiers: { cha: -2 } },
  bleedingOut: { icon: icon("bleeding-heart"), endsWith: ["healing"], eachRound: "bleed" },

  stuntWon: { icon: icon("acrobatic"), benign: true, stunt: 1 },
  stuntLost: { icon: icon("falling"), benign: true, stunt: -1 },
  raging: { icon: icon("enrage"), benign: true, modifiers: { attack: 2, defense: -2 }, endsWith: ["combat"] },

  drained: { icon: icon("half-heart"), permanent: true, benign: true, modifiers: { maxHp: -1 } },
  mutated: { icon: icon("third-eye"), permanent: true, benign: true },
  silenced: { icon: icon("silenced"), benign: true, bars: "miracle" },
  impure: { icon: icon("whiplash"), permanent: true, benign: true, bars: "miracle" },
  forsaken: { icon: icon("broken-tablet"), permanent: true, benign: true, bars: "miracle" },

  asleep: { icon: icon("night-sleep"), helpless: true, endsWith: ["hurt", "rest"] },
  held: { icon: icon("spider-web"), helpless: true, endsWith: ["combat"] },
  charmed: { icon: icon("charm"), endsWith: ["rest"] },
  frightened: { icon: icon("terror"), disadvantage: true, endsWith: ["combat"] },
  swarmed: { icon: icon("fly"), disadvantage: true, endsWith: ["combat"] },
  glowing: { icon: icon("candle-light"), benign: true, light: 30 },
  blessed: { icon: icon("angel-outfit"), benign: true, modifiers: { attack: 1 }, endsWith: ["combat"] },
  warded: { icon: icon("magic-shield"), benign: true, modifiers: { defense: 2 }, endsWith: ["combat"] },
});
