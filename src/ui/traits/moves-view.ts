import { t } from "../../foundry/words.ts";
import type { Snapshot } from "../../rules/engine/snapshot.ts";
import { describeTrait } from "./describe.ts";
import { usedTraits } from "./used.ts";

export const traitMoves = (actor: Snapshot) =>
  usedTraits(actor).map(({ trait, item, key, name }) => ({
    key,
    name,
    sentence: describeTrait(trait, item?.type),
    choices: JSON.stringify({ source: trait.source, place: trait.place }),
    left: trait.left === undefined ? "" : t("sheet.usesLeft", { count: trait.left }),
  }));
