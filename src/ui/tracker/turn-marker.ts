import type { SideCombat } from "../../documents/combat.ts";

/** Declared by the types for v14, though v13 has it too. */
interface Marked {
  _refreshTurnMarker(): void;
}

/** Foundry marks the token of one combatant. Each token is shown itself as that one, if it is alive and acting. */
export function markActingSide(): void {
  const Base = CONFIG.Token.objectClass as unknown as new () => Marked & { document: TokenDocument.Implementation };
  class SideToken extends Base {
    override _refreshTurnMarker(): void {
      const combat = game.combat as SideCombat | null | undefined;
      if (!combat) return super._refreshTurnMarker();
      const own = combat.acting.find(({ token, isDefeated }) => token === this.document && !isDefeated);
      combat.asTurnOf(own, () => super._refreshTurnMarker());
    }
  }
  Object.assign(CONFIG.Token, { objectClass: SideToken });
}
