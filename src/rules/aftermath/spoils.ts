import type { Gear, Snapshot } from "../engine/snapshot.ts";
import { giftOf } from "../items/give.ts";
import { COINS, inCopper } from "../items/purse.ts";
import type { Consequence } from "../ledger/effect.ts";

/** How the name of an attack ends if it is nothing to pick up: "Attack", "Poison fangs", "Tail (sweep)". */
const NO_OBJECT =
  /\b(?:attack|weapon|bite|claw|talon|beak|horn|gore|tusk|tail|sting(?:er)?|tentacle|fist|hoo(?:f|ves)|kick|slam|touch|pincer|wing|tongue|butt|spit|breath|gaze|fang|jaw|teeth|mandible|antler|paw|root|punch|trample|constrict(?:ion)?|squeeze|hug|pseudopod)s?(?: \(.*\))?$/i;

/** A weapon made by hand may not be ticked as unarmed. One with a slug is real equipment, whatever it is called. */
function canBeTaken(gear: Gear): boolean {
  if (gear.type !== "weapon") return gear.quantity > 0 && !("service" in gear && gear.service);
  return gear.quantity > 0 && !gear.unarmed && Boolean(gear.slug || gear.unidentified || !NO_OBJECT.test(gear.name));
}

/** What a stash would gain from a body. `stored` gives an item's data. */
export function spoilsOf(body: Snapshot, stored: (item: string) => object): Consequence[] {
  const goods = body.gear.filter(canBeTaken).map((gear): Consequence => {
    return { kind: "gain", stacks: gear.type === "gear", ...giftOf(body, gear, gear.quantity, stored(gear.id)) };
  });
  const coins = COINS.map((what) => ({ kind: "count" as const, what, by: body.counts[what] }));
  return [...goods, ...coins.filter(({ by }) => by > 0)];
}

/** What the body loses by them. */
export function lossOf(spoils: Consequence[]): Consequence[] {
  const purse = { gp: 0, sp: 0, cp: 0 };
  const goods = spoils.flatMap((one): Consequence[] => {
    if (one.kind === "count") purse[one.what as keyof typeof purse] += one.by;
    return one.kind === "gain" ? [{ kind: "lose", item: one.gear.id, amount: one.gear.quantity }] : [];
  });
  return inCopper(purse) ? [...goods, { kind: "pay", amount: inCopper(purse) }] : goods;
}
