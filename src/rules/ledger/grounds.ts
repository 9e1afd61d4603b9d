import type { Choices } from "./effect.ts";

interface Grounded {
  action: string;
  actor: string;
  /** The UUID of the item or condition that it came from. */
  item: string;
  choices: Choices;
  facts: [{ value: unknown }];
  targets: ({ id: string } | null)[];
}

/** The facts that name a condition, among those of the cards below. */
interface Facts {
  bleeds: { id: string }[];
  patient: { id: string };
  key: string;
}

/**
 * The conditions, by id or key, of which an actor must bear one for a card to mean anything to them: bleeding, first
 * aid or an expiry. It reads only what every such card has always stored.
 */
export function groundsOf(
  { action, actor, item, choices, facts, targets }: Grounded,
  on: string,
): string[] | undefined {
  const { bleeds, patient, key } = (facts[0]?.value ?? {}) as Facts;
  if (action === "stabilise") return on === targets[0]?.id ? ["bleedingOut"] : undefined;
  if (action === "tourniquet" || action === "stitchShut") return on === patient.id ? [key] : undefined;
  if (on !== actor) return undefined;
  if (action === "bleed") return ["bleedingOut"];
  if (action === "bloodLoss") return bleeds.map(({ id }) => id);
  return typeof choices.due === "number" && item ? item.split(".").slice(-1) : undefined;
}
