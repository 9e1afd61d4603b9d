import { loaded } from "../../combat/attack.ts";
import type { Loading } from "../../engine/rule-set.ts";
import { saver, takeTest } from "../../d20/tn-test.ts";
import { SAVE_TN } from "./save.ts";
import { traitsOf } from "./weapon.ts";

/** A STR test to load and shoot in one round. Failing it spends the round on loading. */
export const loading: Loading = {
  applies: (weapon) => traitsOf(weapon).includes("loading"),
  loader: (actor) => saver(actor, "str"),
  test(draft, loader, weaponId) {
    const passed = takeTest(draft, loader, SAVE_TN).passed!;
    draft.row.verdict = { key: passed ? "killing.loadedInTime" : "killing.loadedLate" };
    if (!passed) draft.row.effects.push(loaded(loader.id, weaponId, true));
    return passed;
  },
};
