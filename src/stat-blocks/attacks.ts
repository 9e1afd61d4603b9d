import { type Entry, readList } from "./attack-list.ts";
import type { Block } from "./blocks.ts";
import type { PrintedAttack, Doubt } from "./monster.ts";

// "by weapon"
const isByWeapon = ({ name, damage }: Entry) => !damage && /weapon/i.test(name);
const eachStrike = (entries: Entry[]) =>
  entries.flatMap((entry) => Array.from({ length: entry.strikes }, () => ({ ...entry, strikes: 1 })));
// "Bites" and "bite" are both "bit".
const stem = ({ name }: Entry) => name.toLowerCase().replace(/e?s$|e$/, "");

function join(named: Entry | undefined, dealt: Entry | undefined): Entry {
  if (!named || !dealt) return (named ?? dealt)!;
  const words = named.name && !stem(named).includes(stem(dealt)) ? dealt.name : "";
  return {
    ...(named.name ? named : dealt),
    damage: dealt.damage || named.damage,
    strikes: Math.max(named.strikes, dealt.strikes),
    rider: [named.rider, words, dealt.rider].filter(Boolean).join(", "),
    option: Math.max(named.option, dealt.option),
  };
}

const zip = (names: Entry[], damage: Entry[]) =>
  Array.from({ length: Math.max(names.length, damage.length) }, (_, index) => join(names[index], damage[index]));

/** Pairs attacks with their damage by name, entry for entry, or strike for strike, if any of those comes out even. */
function pairEvenly(names: Entry[], damage: Entry[]): Entry[] | undefined {
  if (names.length === damage.length) {
    const byName = names.flatMap((named) => damage.find((dealt) => dealt.name && stem(dealt) === stem(named)) ?? []);
    return zip(names, new Set(byName).size === names.length ? byName : damage);
  }
  const [strikes, blows] = [eachStrike(names), eachStrike(damage)];
  return strikes.length === blows.length ? zip(strikes, blows) : undefined;
}

function pair(attacks: string, printed: string, doubt: Doubt): Entry[] {
  // In "3 (2 claws, bite)" the brackets hold the list, and in "2 (claws)" the name.
  const [, total, inside] = /^(\d+(?: or \d+)?) ?\(([^()]*)\)$/i.exec(attacks) ?? [];
  // "2 claws, bite" and "claw or bite" are lists.
  const listed = inside && /^\d|[,/]| (?:and|or) /i.test(inside) ? inside : `${total} ${inside}`;
  const names = readList(inside ? listed : attacks, { list: "names" }, doubt);
  const isSpare = (entry: Entry) =>
    isByWeapon(entry) && entry.option > 0 && !names.some(({ option, name }) => option === entry.option && name);
  const damage = readList(printed, { list: "damage" }, doubt).filter((entry) => !isSpare(entry));
  const [ways, dealtWays] = [names, damage].map((list) => (list.at(-1)?.option ?? -1) + 1) as [number, number];
  // One list may say "or" where the other has only a slash.
  const acrossWays = ways !== dealtWays && names.every(({ name }) => name) && pairEvenly(names, damage);
  if (acrossWays) return acrossWays;

  return Array.from({ length: Math.max(ways, dealtWays) }).flatMap((_, way) => {
    const [named, dealt] = [names, damage].map((list) => list.filter(({ option }) => option === way)) as [
      Entry[],
      Entry[],
    ];
    if (!dealt.length) return named.filter(({ name }) => name || way === 0);
    const paired = named.length ? pairEvenly(named, dealt) : dealt;
    if (paired) return paired;
    doubt("unevenAttacks", `${attacks}; ${printed}`);
    return zip(dealt.length < named.length ? named : eachStrike(named), dealt);
  });
}

/** Cairn and Into the Odd: one attack a round, and "d6+d6" is two blows. Entries with no dice are belongings. */
function oddAttacks(text: string, doubt: Doubt): Entry[] {
  const entries = readList(text, { list: "whole" }, doubt).filter(({ damage }) => damage);
  return entries.flatMap((entry, option) =>
    // "1d6+1d6", but not "1d6+1"
    entry.damage.split(/\+(?=\d+d)/).map((damage) => ({ ...entry, damage, option })),
  );
}

/** Makes one attack of like strikes that follow each other. */
function gather(entries: Entry[]): PrintedAttack[] {
  const attacks: PrintedAttack[] = [];
  entries.forEach(({ option, ...entry }, index) => {
    const last = entries[index - 1];
    const same = (["name", "damage", "rider", "bonus"] as const).every((key) => last?.[key] === entry[key]);
    if (same && last?.option === option) attacks.at(-1)!.strikes += entry.strikes;
    else attacks.push({ ...entry, routine: option === 0 });
  });
  return attacks;
}

export function readAttacks({ values, signs }: Block, doubt: Doubt): PrintedAttack[] {
  const { odd, attacks = "", damage } = values;
  if (odd !== undefined) return gather(oddAttacks(odd, doubt));
  if (damage !== undefined) return gather(pair(attacks, damage, doubt));
  const entries = readList(attacks, { list: "whole", bonuses: signs.includes("ascending") }, doubt);
  const [first, second] = entries;
  // "Fist or club (1d6)" prints the damage once for both.
  if (second?.option && second.damage && !first!.damage && !first!.rider) {
    first!.damage = second.damage;
    doubt("sharedDamage", first!.name);
  }
  return gather(entries);
}
