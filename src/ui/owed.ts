import { conditionsOf, receiptsOf, snapshot } from "../models/snapshot.ts";
import { requestEdit } from "../cards/request-edit.ts";
import { actorAt, canSee } from "../cards/card-status.ts";
import { refuse, t } from "../foundry/words.ts";
import { OPEN_CHOICES } from "../rules/characters/owed.ts";
import { act } from "./act.ts";
import type { Command } from "./commands.ts";
import { subjectOf } from "./subject.ts";
import { formDialog } from "./dialogs/form-dialog.ts";
import { helpersOf } from "./owed-view.ts";
import { render } from "./window.ts";

/** Asks for one of the options, which are words by value. */
const askFor = async (title: string, label: string, options: Record<string, string>) =>
  formDialog({
    title,
    label: t("dialog.pick"),
    content: await render("pick-one", { label, options }),
    read: (form) => form.querySelector("select")!.value,
  });

/** The card that gave the actor this condition, if this user can still turn to it. */
function cardBehind(actor: Actor.Implementation, id: string): ChatMessage.Implementation | undefined {
  const receipt = receiptsOf(actor).find(({ changes }) =>
    changes.some((change) => change.kind === "condition" && change.held && change.thing.id === id),
  );
  const message = receipt && game.messages.get(receipt.card);
  return message && canSee(game.user, message) ? message : undefined;
}

/** The choice is made on its own card while that stands, so that it cannot be made there a second time. */
const choose =
  (name: keyof typeof OPEN_CHOICES): Command =>
  async (context) => {
    const open = OPEN_CHOICES[name];
    const actor = subjectOf(context);
    if (open.gm && !game.user.isGM) refuse("gmOnly");
    if (!actor.isOwner) refuse("notOwner");
    const owed = () =>
      conditionsOf(actor).find(({ key }) => key === open.condition) ?? refuse("nothingOwed", { name: actor.name });
    const { name: title } = owed().item;
    const options = Object.fromEntries(open.options(snapshot(actor)).map((one) => [one, t(`${open.words}.${one}`)]));
    const to = context.choices?.[name] ?? (await askFor(title, t(`offer.${name}`), options));
    if (!to) return undefined;
    const { id, item } = owed();
    const card = cardBehind(actor, id);
    return card
      ? requestEdit(card, { row: "main", choice: name, to })
      : act(name, { actor, item, targets: [], choices: { [name]: to } });
  };

export const raise = choose("raise");
export const mangling = choose("mangling");

export const bleed: Command = (context) => act("bleed", { actor: subjectOf(context), targets: [], mode: "public" });

/** From a helper's sheet, `patient` says who is helped. From the patient's own, it asks who helps. */
export const firstAid: Command = async (context) => {
  const { aid, patient } = context.choices ?? {};
  const give = (actor: Actor.Implementation | null, to: Actor.Implementation | null) =>
    act(String(aid), { actor: actor ?? refuse("gone"), targets: [to ?? refuse("gone")] });
  const subject = subjectOf(context);
  if (patient) return give(subject, actorAt(String(patient)));
  const helpers = helpersOf(subject);
  if (!helpers.length) refuse("noHelper");
  const names = Object.fromEntries(helpers.map(({ uuid, name }) => [uuid, name]));
  const helper = await askFor(t(`offer.${aid}`), t("owed.helper"), names);
  return helper ? give(actorAt(helper), subject) : undefined;
};
