import type { SpellModel } from "../../models/items.ts";
import { heldItems } from "../../models/snapshot.ts";
import { say, t } from "../../foundry/words.ts";
import { tier } from "../../rules/characters/abilities.ts";
import { learning, moralityOf, notices, servesPatron } from "../../rules/characters/story.ts";
import type { Snapshot } from "../../rules/engine/snapshot.ts";

const TYPE_FIELDS = {
  fighter: [],
  magicUser: ["patron", "alchemist"],
  specialist: ["circumstance"],
  cleric: ["order", "superior"],
};

function features(actor: Snapshot): string[] {
  const own = t(`story.feature.${actor.type}`, { tier: tier(actor) });
  if (actor.type !== "magicUser") return [own];
  return [
    own,
    t(servesPatron(actor) ? "story.serving" : "story.freed"),
    t(actor.alchemist ? "story.journal" : "story.tattoos"),
  ];
}

/** The story tab of a character's sheet. */
export function storyView(document: Actor.Implementation, actor: Snapshot) {
  const stored = document.system._source as Record<string, unknown>;
  const field = (name: string) => {
    const value = stored[name];
    return { name: `system.${name}`, label: t(`story.${name}`), value, boolean: typeof value === "boolean" };
  };
  const granted = heldItems(document).filter(({ type, system }) => type === "power" && !(system as SpellModel).copied);
  const { literate, languages } = learning(actor);
  return {
    type: t(`type.${actor.type}`),
    features: features(actor),
    notices: notices(actor, granted.length).map(say),
    skills: actor.skills.join(", "),
    summary: [
      t(`story.morality.${moralityOf(actor.counts.morality)}`),
      t(literate ? "story.literate" : "story.illiterate"),
      ...(languages ? [t("story.tongues", { languages })] : []),
    ].join(" "),
    typeFields: TYPE_FIELDS[actor.type!].map(field),
    lifeFields: ["standing", "trade", "birthplace", "languages"].map(field),
    lifeTicks: ["physician", "lastOfKind"].map(field),
  };
}
