import { t } from "../../foundry/words.ts";
import { tokenName } from "../../models/names.ts";

export interface Creature {
  uuid: string;
  /** What a card calls it. */
  name: string;
  label: string;
  group: string;
}

export const creatureOf = (actor: Actor.Implementation): Creature => ({
  uuid: actor.uuid,
  name: tokenName(actor),
  label: actor.name,
  group: t("traitEditor.world"),
});

const byLabel = (a: Creature, b: Creature) => a.label.localeCompare(b.label, game.i18n.lang);

/** The monsters that this user may see, in the world and in every compendium. */
export function creatures(): Creature[] {
  const own = game.actors.filter(({ type, visible }) => type === "monster" && visible).map(creatureOf);
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const packed = packs.map(({ index, title }) =>
    (index.contents as { uuid: string; name: string; type?: string }[])
      .filter(({ type }) => type === "monster")
      .map(({ uuid, name }) => ({ uuid, name, label: name, group: title })),
  );
  return [own, ...packed].flatMap((group) => group.sort(byLabel));
}
