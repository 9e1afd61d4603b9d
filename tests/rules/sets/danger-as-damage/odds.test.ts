import { expect, test } from "vitest";
import { draft } from "../../../../src/rules/engine/action.ts";
import { armor, character, monster, weapon } from "../../kit.ts";
import { rules } from "./kit.ts";

class Unrolled {
  constructor(
    readonly name: string,
    readonly count: number,
    readonly sides: number,
  ) {}
}

function everyRoll(count, sides) {
  if (!count) return [[]];
  return everyRoll(count - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [face + 1, ...rest]));
}

/** Plays every face of every die. A tie that survives its d4s is the same tie again, so it is left out and the rest scaled up. */
function bruteForce(wins, rolled = {}) {
  try {
    return Number(wins((name, count, sides) => rolled[name] ?? raise(new Unrolled(name, count, sides))));
  } catch (missing) {
    if (!(missing instanceof Unrolled)) throw missing;
    const tiedOn = missing.name.endsWith("tieAgainst1") && rolled["main:tie1"][0];
    const rolls = everyRoll(missing.count, missing.sides).filter(([face]) => face !== tiedOn);
    return rolls.reduce((sum, faces) => sum + bruteForce(wins, { ...rolled, [missing.name]: faces }), 0) / rolls.length;
  }
}

function raise(missing) {
  throw missing;
}

const dagger = weapon({ damage: "1d4" });
const duels = {
  "a sword against a shield": [
    character({ str: 2, gear: [weapon()] }),
    character({ id: "b", dex: 1, gear: [armor({ slot: "shield" })] }),
    {},
  ],
  "advantage against bare hands": [
    character({ gear: [weapon({ damage: "1d2" })] }),
    monster({ save: 3 }),
    { advantage: "advantage" },
  ],
  "a shot into cover": [
    character({ wis: 1, gear: [{ ...dagger, range: "missile" }] }),
    monster({ gear: [dagger] }),
    { cover: true },
  ],
  "a frightened, shaken guard": [
    monster({ gear: [weapon({ damage: "1d2" })] }),
    character({ conditions: ["frightened", "shaken"] }),
    { skilled: true },
  ],
};

test.each(Object.entries(duels))("the odds of %s are exact", (_, [actor, target, choices]) => {
  const [attacker, defender] = [rules.attacker(actor, actor.gear[0]), rules.defender(target)];
  const counted = bruteForce((dice) => {
    const strike = draft({ choices, dice }, "main", target);
    rules.strike(strike, attacker, defender);
    return strike.row.effects.some(({ kind, actor }) => kind === "damage" && actor === target.id);
  });
  expect(rules.odds(attacker, defender, choices)).toBeCloseTo(counted, 10);
});

test("equals have even odds", () => {
  const twin = character({ str: 1, gear: [weapon()] });
  expect(rules.odds(rules.attacker(twin, twin.gear[0]), rules.defender(twin), {})).toBeCloseTo(0.5, 10);
});

test("+2 against DC 17 wins on 16 to 20, and on half of the 15s", () => {
  const { danger } = rules.actions;
  const choices = { ability: "dex", tn: 17 };
  const facts = danger.facts({ actor: character({ dex: 2 }), choices });
  expect(danger.odds({ facts, choices })[0]).toBeCloseTo(5.5 / 20, 10);
});
