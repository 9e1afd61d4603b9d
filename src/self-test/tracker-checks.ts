import type { SideCombat, SideCombatant } from "../documents/combat.ts";
import type { Bench } from "./bench.ts";
import { expect, expectSoon, pause } from "./expect.ts";
import { TEN_HP } from "./writes.ts";

/** More rows than the tallest sidebar has room for. */
const CROWD = 40;
const SCROLLED = 200;
const REDRAW_MS = 300;

/** A fight of hidden combatants with no tokens, which has not begun. */
async function fightOf(bench: Bench, actors: Actor.Implementation[]): Promise<SideCombat> {
  const combatants = actors.map(({ id }) => ({ actorId: id, hidden: true }));
  return (await bench.make("Combat", { active: false, combatants })) as SideCombat;
}

const inTracker = (selector: string) => ui.combat.element.querySelector<HTMLElement>(selector)!;

/** Rounds are set directly, since moving on would move the world's clock. */
export async function turnOrder(bench: Bench): Promise<void> {
  const tokens = await bench.tokens(await bench.actor("character"), await bench.actor("monster", TEN_HP));
  const scene = tokens[0]!.parent!.id;
  const combat = (await bench.make("Combat", { scene, active: false })) as SideCombat;
  const joining = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene }));
  await combat.createEmbeddedDocuments("Combatant", joining);
  const rounds = { party: { party: 6, foes: 1 }, foes: { party: 1, foes: 6 } };
  for (const [winner, dice] of Object.entries(rounds)) {
    const round = combat.round + 1;
    await combat.update({ round, turn: 0, flags: { deathbringer: { dice: { [round]: dice } } } });
    const first = combat.turns[0] as SideCombatant;
    if (combat.manner.bySides) expect({ [`round ${round} side`]: [first.side, winner] });
    await first.setFlag("deathbringer", "declared", "move");
    expect({
      "current.combatantId": [combat.current.combatantId, combat.turns[0]!.id],
      initiative: [combat.turns.map(({ initiative }) => typeof initiative), ["number", "number"]],
    });
  }
}

export async function trackerScroll(bench: Bench): Promise<void> {
  const combat = await fightOf(bench, Array(CROWD).fill(await bench.actor("monster", TEN_HP)));
  await ui.combat.render({ combat } as never);
  const list = () => inTracker(".combat-tracker");
  await bench.showTab(ui.combat, list);
  list().scrollTop = list().scrollHeight - list().clientHeight - SCROLLED;
  const { scrollTop } = list();
  await ui.combat.render({ combat } as never);
  await pause(REDRAW_MS);
  expect({ scrolled: [scrollTop > 0, true], "scrollTop kept": [Math.abs(list().scrollTop - scrollTop) < 2, true] });
}

export async function noTokens(bench: Bench): Promise<void> {
  const monster = await bench.actor("monster", TEN_HP);
  const combat = await fightOf(bench, [monster]);
  await ui.combat.render({ combat } as never);
  const isDefeated = () => inTracker(`[data-combatant-id="${combat.turns[0]!.id}"]`)?.matches(".defeated");
  expect({ "alive .defeated": [isDefeated(), false] });
  await monster.toggleStatusEffect("dead", { active: true });
  await expectSoon(() => ({ "dead .defeated": [isDefeated(), true] }));
}

/** Beginning a fight does not move the clock. */
export async function turnMarker(bench: Bench): Promise<void> {
  const combat = await fightOf(bench, [await bench.actor("monster", TEN_HP), await bench.actor("monster", TEN_HP)]);
  const [first, second] = combat.turns;
  await first!.update({ defeated: true });
  await combat.advance(
    { from: [combat.round, combat.turn], round: 1, turn: 0, dice: { party: 1, foes: 6 } },
    game.user,
  );
  await expectSoon(() => ({
    "current.combatantId": [combat.current.combatantId, second!.id],
  }));
  const FoundryToken = Object.getPrototypeOf(CONFIG.Token.objectClass);
  // Markers are drawn only in the fight in view, and can be switched off.
  const marked = ((game.combat as SideCombat | undefined)?.acting ?? []).flatMap(({ token, isDefeated }) =>
    token?.object?.visible && !isDefeated ? Boolean((token.object as { turnMarker?: unknown }).turnMarker) : [],
  );
  expect({
    _playCombatSound: ["_playCombatSound" in Combat.prototype, true],
    _updateTurnMarkers: ["_updateTurnMarkers" in Combat.prototype, true],
    _refreshTurnMarker: ["_refreshTurnMarker" in FoundryToken.prototype, true],
    "some of the acting side marked, but not all": [new Set(marked).size > 1, false],
  });
}

export async function emptyFight(bench: Bench): Promise<void> {
  const combat = await fightOf(bench, []);
  const rounds = [];
  for (const round of [1, 2, 3]) {
    await combat.update({ round, turn: 0 });
    rounds.push(combat.round);
  }
  expect({ rounds: [rounds, [1, 2, 3]] });
}
