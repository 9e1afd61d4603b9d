import { refuse, t, warn } from "./words.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "deathbringer.format": number;
  }
}

/** The shape of all that this release stores. Raise it when an earlier release would misread or drop something. */
export const FORMAT = 2;

export const storedFormat = (): number => game.settings.get("deathbringer", "format");

export const isNewerWorld = (): boolean => storedFormat() > FORMAT;

export function refuseNewerWorld(): void {
  if (isNewerWorld()) refuse("newerWorld");
}

export function registerFormat(): void {
  game.settings.register("deathbringer", "format", { scope: "world", config: false, type: Number, default: 0 });
}

// prettier-ignore
const LOCKED = [
  "Actor", "Item", "ActiveEffect", "Token", "ChatMessage", "Combat", "Combatant", "Folder", "JournalEntry",
  "JournalEntryPage",
];

/** This release would drop what it does not know, so nothing that holds the system's data may be written. */
export function lockWorld(): void {
  ui.notifications.error(t("refuse.newerWorld"), { permanent: true, console: false });
  for (const type of LOCKED)
    for (const step of ["Create", "Update", "Delete"])
      Hooks.on(`pre${step}${type}` as "preUpdateActor", () => (warn(t("refuse.newerWorld")), false));
}
