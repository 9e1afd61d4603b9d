import { isGear, snapshot } from "../models/snapshot.ts";
import { actorAt } from "../cards/card-status.ts";
import { refuseNewerWorld } from "../foundry/format.ts";
import { attempt, refuse, t } from "../foundry/words.ts";
import { icon } from "../rules/engine/icon.ts";
import { ABILITIES } from "../rules/engine/snapshot.ts";
import { actionOf, give, use } from "./act.ts";
import { usedTraits } from "./traits/used.ts";

/** Foundry's drag data for an item, or ours for an ability or a trait. */
export interface Dragged {
  type?: string;
  uuid?: string;
  ability?: string;
  trait?: string;
  x?: number;
  y?: number;
}

export const ABILITY_DRAG = "deathbringer.ability";
export const TRAIT_DRAG = "deathbringer.trait";

function ownedItem({ type, uuid }: Dragged): Item.Implementation | undefined {
  const item =
    type === "Item" && uuid && !uuid.startsWith("Compendium") ? fromUuidSync(uuid as `Item.${string}`) : null;
  return item instanceof Item && item.actor ? (item as Item.Implementation) : undefined;
}

/** A macro names its item by UUID. Names never go into its source. */
function macroFor(data: Dragged): { name: string; img: string; command: string } | undefined {
  const uuid = JSON.stringify(data.uuid);
  const ability = ABILITIES.find((key) => key === data.ability);
  if (data.type === ABILITY_DRAG && ability && actorAt(data.uuid)) {
    const command = `await deathbringer.test("${ability}", undefined, { actor: ${uuid} });`;
    return { name: t(`ability.${ability}.name`), img: icon("dice-twenty-faces-twenty"), command };
  }
  const bearer = data.type === TRAIT_DRAG && actorAt(data.uuid);
  const trait = bearer && usedTraits(snapshot(bearer)).find(({ key }) => key === data.trait);
  if (bearer && trait) {
    const command = `await deathbringer.command("useTrait", { actor: ${uuid}, choices: { trait: "${trait.key}" } });`;
    return { name: trait.name, img: bearer.img!, command };
  }
  const item = ownedItem(data);
  return item && actionOf(item)
    ? { name: item.name, img: item.img!, command: `await deathbringer.use(${uuid});` }
    : undefined;
}

/** Foundry must hear at once that the drop is ours, before the macro is made. */
export function dropOnHotbar(data: Dragged, slot: number): boolean {
  const wanted = macroFor(data);
  if (!wanted) return true;
  void attempt(async () => {
    refuseNewerWorld();
    if (!game.user.can("MACRO_SCRIPT")) refuse("noMacros");
    const known = game.macros.find(({ command, isAuthor }) => isAuthor && command === wanted.command);
    await game.user.assignHotbarMacro(known ?? (await Macro.create({ ...wanted, type: "script" }))!, slot);
  });
  return false;
}

async function afflict(actor: Actor.Implementation, { type, uuid }: Dragged): Promise<void> {
  const item = type === "Item" ? ((await fromUuid(uuid as `Item.${string}`)) as Item.Implementation | null) : null;
  if (item?.type !== "condition" || item.actor === actor) return;
  refuseNewerWorld();
  if (!actor.isOwner) refuse("notOwner");
  await actor.createEmbeddedDocuments("Item", [
    game.items.fromCompendium(item, { clearFolder: true }) as Item.CreateData,
  ]);
}

/** A weapon or spell dropped on a token attacks it. Other gear is handed over, and a condition is copied. */
export function dropOnToken(data: Dragged, event: DragEvent): boolean {
  const item = ownedItem(data);
  const under = canvas.tokens!.placeables.findLast(
    (token) => token.visible && token.bounds.contains(data.x!, data.y!),
  )?.actor;
  if (under) void attempt(() => afflict(under, data));
  if (!item || !under || item.type === "condition") return true;
  if (isGear(item) && (item.type !== "weapon" || under.type === "stash")) void give(item, under, event);
  else void use(item, { targets: [under], event });
  return false;
}
