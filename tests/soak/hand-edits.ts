import { belonging, everyone, GIANT, KEEPSAKE, mine, party, RELIC } from "./cast.ts";
import { between, pick } from "./random.ts";
import { ROT_KEY } from "./traits.ts";

// What people change with no card. Each gives a note, and `expect`, a path on the sheet and what it must then hold.

const MENU = ["asleep", "held", "charmed", "frightened", "blessed", "concussed", "bleedingOut", "bleedingOut", "dead"];
const BONUSES = ["system.hp.max", "system.abilities.con.value", "system.bonus.defense", "system.bonus.damage"];

const mortal = () => mine(everyone().filter(({ type, token }) => type !== "stash" && token?.name !== GIANT.name));

async function type(actor, path, value, isSure = true) {
  await actor.update({ [`system.${path}`]: value });
  return { note: `${path}`, detail: `${actor.name} ${value}`, expect: isSure && [actor.uuid, path, value] };
}

const effect = () => ({
  name: "Charm",
  changes: [{ key: pick(BONUSES), mode: 2, value: String(between(1, 3)) }],
});

export const HAND_EDITS = {
  typeHp: (_, actor = mortal()) =>
    type(actor, "hp.value", between(1, actor.system.hp.max), !actor.statuses.has("dead")),
  typeMaximum: (_, actor = mortal()) =>
    type(actor, "hp.max", between(6, Math.min(20, game.settings.get("deathbringer", "maxHp")))),
  typeLuck: (_, actor = mine(party())) => type(actor, "luck.value", between(0, actor.system.level)),
  typeCoin: (_, actor = mine(everyone())) => type(actor, `purse.${pick(["gp", "gp", "sp"])}`, between(0, 90)),
  async menu(_, actor = mortal(), status = pick([...MENU, ROT_KEY])) {
    await actor.toggleStatusEffect(status);
    return { note: status, detail: actor.name, marked: [actor.uuid, status] };
  },
  async effect(_, actor = mine(party())) {
    const held = actor.effects.getName("Charm");
    await (held ? held.delete() : actor.createEmbeddedDocuments("ActiveEffect", [effect()]));
    return { note: held ? "deleted" : "added", detail: actor.name };
  },
  async equip(_, actor = mine(party()), item = belonging(actor)) {
    if (!item) return;
    await item.update({ "system.equipped": !item.system.equipped });
    return { detail: `${actor.name}'s ${item.name}` };
  },
  /** Makes an item one of a kind, by its name, its text and perhaps an effect. */
  async editItem(_, actor = mine(everyone()), item = belonging(actor)) {
    if (!item || RELIC.test(item.name) || item.name === KEEPSAKE) return;
    const [was, name] = [item.name, `Relic ${between(100_000, 699_999)}`];
    await item.update({ name, "system.description": `<p>${name}</p>` });
    if (pick([true, false])) await item.createEmbeddedDocuments("ActiveEffect", [effect()]);
    return { detail: `${actor.name}'s ${was} is ${name}` };
  },
};
