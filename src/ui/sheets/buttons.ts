import { confirmed } from "../../foundry/confirm.ts";
import { attempt, t } from "../../foundry/words.ts";
import type { Choices } from "../../rules/ledger/effect.ts";
import { act, use } from "../act.ts";
import { runCommand } from "../commands.ts";
import { returningFocus } from "../redraw/focus.ts";

interface Click {
  owner: Actor.Implementation | Item.Implementation;
  actor: Actor.Implementation | null;
  item?: Item.Implementation;
  effect: ActiveEffect.Implementation | null;
  data: DOMStringMap;
  choices: Choices;
  event: MouseEvent;
}

const mayDelete = ({ name }: { name: string }) =>
  returningFocus(() => confirmed(t("sheet.delete"), t("dialog.delete", { name })));

const open = (document?: { sheet: unknown } | null) =>
  (document?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });

const ROLLS: Record<string, (click: Click) => unknown> = {
  use: ({ item, event }) => use(item!, { event }),
  move: ({ actor, item, data, choices, event }) => act(data.move!, { actor, item, choices, event, ask: "ask" in data }),
  test: ({ actor, data, event }) => act("test", { actor, choices: { ability: data.key }, event }),
  skill: ({ actor, data, event }) => act("test", { actor, choices: { specialty: data.skill }, event, ask: true }),
};

const undragged =
  (name: "addFree" | "giveItem" | "toHotbar") =>
  ({ actor, event }: Click) =>
    attempt(async () => (await import("./without-dragging.ts"))[name](actor!, event));

const BUTTONS: Record<string, (click: Click) => unknown> = {
  addFree: undragged("addFree"),
  giveItem: undragged("giveItem"),
  toHotbar: undragged("toHotbar"),
  command: ({ actor, item, data, choices }) => runCommand(data.command!, { actor, item, choices }),
  open: ({ item, effect }) => open(item ?? effect),
  toggle: ({ item, effect, data }) =>
    item
      ? item.update({ system: { [data.mark!]: !foundry.utils.getProperty(item.system, data.mark!) } })
      : effect?.update({ disabled: !effect.disabled }),
  async remove({ item, effect }) {
    const document = (item ?? effect)!;
    if (item?.type === "condition" || (await mayDelete(document))) await document.delete();
  },
  async add({ actor, data }) {
    const type = data.type as "gear";
    const name = t("sheet.new", { type: game.i18n.localize(`TYPES.Item.${type}`) });
    await open((await actor!.createEmbeddedDocuments("Item", [{ name, type }]))?.[0]);
  },
  async addEffect({ owner }) {
    const data = { name: t("sheet.newEffect"), img: owner.img };
    await open((await (owner as Actor.Implementation).createEmbeddedDocuments("ActiveEffect", [data]))?.[0]);
  },
};

/** Does what a sheet's button says in its `data-action`. */
export function useButton(owner: Click["owner"], button: HTMLElement, event: MouseEvent): unknown {
  const { action = "", choices = "{}" } = button.dataset;
  const actor = owner instanceof Actor ? (owner as Actor.Implementation) : owner.actor;
  const item = actor?.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  const uuid = button.closest<HTMLElement>("[data-effect]")?.dataset.effect;
  const effects = owner instanceof Actor ? [...owner.allApplicableEffects()] : owner.effects.contents;
  const effect = effects.find((one) => one.uuid === uuid) ?? null;
  const handle = ROLLS[action] ?? (event.button || event.detail > 1 ? undefined : BUTTONS[action]);
  if (event.button === 1) return undefined;
  return handle?.({ owner, actor, item, effect, data: button.dataset, choices: JSON.parse(choices) as Choices, event });
}
