import { draft, type Action } from "../engine/action.ts";

export interface Foe {
  fallen: boolean;
  leader: boolean;
  hp: number;
  maxHp: number;
}

/** Why these foes' nerve is now in question, while any of them stands. */
export function moraleTriggers(foes: Foe[]): string[] {
  const fallen = foes.filter((foe) => foe.fallen);
  if (fallen.length === foes.length) return [];
  const met = {
    halved: fallen.length * 2 >= foes.length,
    leaderless: fallen.some(({ leader }) => leader),
    bloodied: foes.length === 1 && foes[0]!.hp * 2 < foes[0]!.maxHp,
  };
  return Object.entries(met).flatMap(([trigger, isMet]) => (isMet ? [trigger] : []));
}

export const moraleDue: Action<null, never, null> = {
  gm: true,
  facts: () => null,
  run(input) {
    const { row } = draft(input);
    row.lines.push({ key: `screen.trigger.${input.choices.trigger}` });
    row.offers.push({ kind: "command", by: "gm", command: "morale" });
    return { title: { key: "table.morale.name" }, rows: [row] };
  },
};
