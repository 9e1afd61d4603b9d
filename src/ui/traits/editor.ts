import { confirmed } from "../../foundry/confirm.ts";
import { attempt, refuse, Refused, say, t } from "../../foundry/words.ts";
import { DASHES } from "../../rules/engine/formula.ts";
import { stableId } from "../../rules/engine/stable-id.ts";
import { faultIn, MOST_RESULTS, type Holder } from "../../rules/traits/check.ts";
import type { Result, Trait } from "../../rules/traits/trait.ts";
import { returningFocus } from "../redraw/focus.ts";
import { DeathbringerWindow, template } from "../window.ts";
import { ANY_ATTACK, attackPicker, likelyAttack, monsterFor, NEW_ATTACK } from "./attacks.ts";
import { creatureOf, creatures, type Creature } from "./creatures.ts";
import { describeTrait } from "./describe.ts";
import { blankDraft, draftOf, EXTRAS, finished, resultOf, resultsFor, setField, type Extra } from "./draft.ts";
import { sentenceView } from "./editor-view.ts";
import { readyMadeFor } from "./ready-made.ts";
import { indexNow, refuseLocked, storeTrait, type Opened } from "./store.ts";
import { actorOf, holderOf, mayReadOn, storedTraits, type Owner } from "./stored.ts";
import "./editor.css";

/** What is no number stays as it was typed, for the fault to be reported. */
function valueOf(control: HTMLInputElement): unknown {
  const { type, value, checked, dataset } = control;
  if (type === "checkbox") return checked;
  if (control.localName === "select") return value || undefined;
  const number = Number(value.replace(DASHES, "-"));
  return "number" in dataset && value.trim() && Number.isFinite(number) ? number : value;
}

/** Edits a draft of one trait. Nothing is stored until it is saved. */
class TraitEditor extends DeathbringerWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["trait-editor"],
    position: { width: 620 },
    form: { handler: TraitEditor.#onSubmit },
    actions: { start: TraitEditor.#onStart, addPart: TraitEditor.#onAdd, removePart: TraitEditor.#onRemove },
  };

  static override PARTS = {
    form: { template: template("traits/editor"), templates: [template("traits/pieces")], scrollable: [""] },
    reading: { template: template("traits/reading") },
    foot: { template: template("traits/foot") },
  };

  protected override readonly liveParts = ["reading"];

  readonly #owner: Owner;
  readonly #opened?: Opened;
  readonly #creatures = creatures();
  #draft: Trait;
  /** The attack that has been picked for it. */
  #attack?: string;
  /** The name that a ready-made trait gave it, which the next one may replace. */
  #givenName = "";
  #saving = false;
  #refused = false;

  constructor(id: string, owner: Owner, opened?: Opened) {
    super({ id });
    this.#owner = owner;
    this.#opened = opened;
    this.#draft = opened ? draftOf(JSON.parse(opened.text) as Trait) : blankDraft(holderOf(owner));
    this.#attack = owner instanceof Item ? owner.id! : opened && ANY_ATTACK;
  }

  override get title(): string {
    return t("traitEditor.title", { name: this.#owner.name });
  }

  /** Where the trait is to be stored. With no `owner`, that is on a weapon yet to be made. */
  get #destination(): { holder: Holder; owner?: Owner; monster?: Actor.Implementation; attack?: string } {
    const monster = monsterFor(this.#owner, this.#draft);
    if (!monster) return { holder: holderOf(this.#owner), owner: this.#owner };
    const attack = this.#attack ?? likelyAttack(monster, this.#givenName);
    if (attack === ANY_ATTACK) return { holder: "actor", owner: monster, monster, attack };
    const weapon = monster.items.get(attack);
    return { holder: "weapon", owner: weapon, monster, attack: weapon ? attack : NEW_ATTACK };
  }

  protected override async _prepareContext({ parts }: { parts?: string[] }) {
    const { holder, monster, attack } = this.#destination;
    const draft = this.#draft;
    const trait = finished(draft, holder);
    const fault = faultIn(trait, holder);
    const isUntouched = !this.#opened && !this.#refused && fault?.key === "trait.fault.empty";
    const reading = {
      fault: fault && !isUntouched && say(fault),
      sentence: fault ? t("traitEditor.begin") : describeTrait(trait, holder),
      overtaken: !this.#saving && this.#opened && indexNow(this.#opened) < 0,
    };
    if (!parts?.includes("form")) return reading as never;
    const ready = this.#opened ? [] : Object.keys(readyMadeFor(holderOf(this.#owner)));
    return {
      ...reading,
      ...sentenceView(draft, holder, this.#creatures, monster && attackPicker(monster, attack!)),
      draft,
      isGM: game.user.isGM,
      ready: ready.map((key) => ({ key, label: t(`traitEditor.ready.${key}`) })),
    } as never;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#watched.apps[this.id] = this;
    this.element.addEventListener("input", ({ target }) => this.#onInput(target as HTMLInputElement));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void attempt(() => this.#onDrop(event)));
    this.element.querySelector<HTMLElement>(".ready button, [name=name]")!.focus();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    delete this.#watched.apps[this.id];
  }

  /** A monster outlives its attack, so the draft can too. */
  get #watched(): Owner {
    return actorOf(this.#owner) ?? this.#owner;
  }

  async #redraw(focus?: string): Promise<void> {
    await this.render({ parts: ["form", "reading"] });
    if (focus) this.element?.querySelector<HTMLElement>(focus)?.focus();
  }

  #onInput(control: HTMLInputElement): void {
    const { name } = control;
    const value = valueOf(control);
    const [, place, field] = name.split(".");
    const results = this.#draft.results!;
    const result = results[Number(place)]!;
    if (name === "attack") this.#attack = control.value;
    // A control named "hidden" would mask the form's own property.
    else if (name === "hide") this.#draft.hidden = control.checked;
    else if (field === "do") results[Number(place)] = resultOf(value as Result["do"], this.#destination.holder, result);
    else if (field === "creature") void this.#pickCreature(control.value, result);
    else if (field === "eachRound") {
      const { harms, heals } = result as { harms?: string; heals?: string };
      Object.assign(
        result,
        { harms: undefined, heals: undefined },
        value && { [control.value]: harms || heals || "1d4" },
      );
    } else setField(this.#draft, name, value);
    if (field === "unit") (result as { lasts?: string }).lasts ||= "1d4";
    void (control.localName === "select" ? this.#redraw() : this.render());
  }

  #summon(creature: Creature | undefined, result: Result): void {
    if (creature) Object.assign(result, { creature: creature.uuid, name: creature.name });
  }

  /** A compendium's index has only a monster's own name, which a card must not give. */
  async #pickCreature(uuid: string, result: Result): Promise<void> {
    const picked = this.#creatures.find((one) => one.uuid === uuid);
    this.#summon(picked, result);
    const actor: unknown = picked && (await fromUuid(uuid as `Actor.${string}`));
    if (actor instanceof Actor && "creature" in result && result.creature === uuid)
      this.#summon(creatureOf(actor as Actor.Implementation), result);
  }

  /** A monster dropped on a summons becomes its creature. With no summons, it adds one. */
  async #onDrop(event: DragEvent): Promise<void> {
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    if (!uuid) return;
    event.preventDefault();
    const row = (event.target as HTMLElement).closest<HTMLElement>("[data-path]")?.dataset.path;
    const dropped: unknown = await fromUuid(uuid as `Actor.${string}`);
    const actor = dropped instanceof Actor ? (dropped as Actor.Implementation) : undefined;
    if (actor?.type !== "monster") return refuse("traitNoMonster");
    const results = this.#draft.results!;
    const summons = results.filter((result) => result.do === "summon");
    let summon: Result | undefined = summons.find((one) => row === `results.${results.indexOf(one)}`) ?? summons[0];
    if (!summon) {
      if (results.length >= MOST_RESULTS)
        throw new Refused({ key: "trait.fault.manyResults", values: { most: MOST_RESULTS } });
      results.push((summon = resultOf("summon", this.#destination.holder)));
    }
    this.#summon(creatureOf(actor.token?.baseActor ?? actor), summon);
    await this.#redraw();
  }

  static #onStart(this: TraitEditor, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement): void {
    const { name, text, hidden } = this.#draft;
    const given = t(`traitEditor.ready.${key}`);
    const ready = readyMadeFor(holderOf(this.#owner))[key]!;
    this.#draft = draftOf({ ...ready, name: name === this.#givenName ? given : name || given, text, hidden });
    this.#givenName = given;
    void this.#redraw();
  }

  static #onAdd(this: TraitEditor, _event: MouseEvent, { dataset: { part } }: HTMLElement): void {
    const draft = this.#draft;
    const place = draft.results!.length;
    if (part === "result") {
      const kind = resultsFor(draft, place)[0]!;
      draft.results!.push(resultOf(kind, this.#destination.holder));
    } else setField(draft, part!, structuredClone(EXTRAS[part as Extra]));
    void this.#redraw(`[data-path="${part === "result" ? `results.${place}` : part}"] :is(select, input)`);
  }

  static #onRemove(this: TraitEditor, { detail }: MouseEvent, button: HTMLElement): void {
    if (detail > 1) return;
    setField(this.#draft, button.closest<HTMLElement>("[data-path]")!.dataset.path!, undefined);
    void this.#redraw("[data-action=addPart]");
  }

  static async #onSubmit(this: TraitEditor): Promise<void> {
    if (this.#saving) return;
    this.#saving = true;
    try {
      await attempt(() => this.#save());
    } finally {
      this.#saving = false;
    }
    this.#refused = true;
    if (this.rendered) await this.render();
  }

  /** A trait that moves is added in its new place before it is taken from its old one. */
  async #save(): Promise<void> {
    const { holder, owner, monster } = this.#destination;
    const trait = finished(this.#draft, holder);
    const fault = faultIn(trait, holder);
    if (fault) throw new Refused(fault);
    refuseLocked(this.#watched);
    const opened = this.#opened;
    const stays = opened?.owner.uuid === owner?.uuid;
    if (!owner) {
      const weapon = { name: trait.name || t("term.attack"), type: "weapon", system: { traits: [trait] } };
      const made = await monster!.createEmbeddedDocuments("Item", [weapon as Item.CreateData]);
      if (!made?.length) refuse("traitNotSaved");
    } else await storeTrait(owner, opened && stays ? indexNow(opened) : -1, trait);
    if (opened && !stays) await removeOpened(opened);
    await this.close();
  }
}

function open(owner: Owner, index: number): Opened {
  const trait = storedTraits(owner)[index];
  return trait && mayReadOn(owner, trait) ? { owner, index, text: JSON.stringify(trait) } : refuse("noTrait");
}

async function removeOpened(opened: Opened): Promise<void> {
  const index = indexNow(opened);
  if (index >= 0) await storeTrait(opened.owner, index);
}

/** Opens the trait at `index` of those stored, or with none a new one. */
export async function editTrait(owner: Owner, index?: number): Promise<void> {
  refuseLocked(owner);
  const opened = index === undefined ? undefined : open(owner, index);
  const id = `deathbringer-trait-${stableId(`${owner.uuid} ${opened?.text}`)}`;
  await (foundry.applications.instances.get(id) ?? new TraitEditor(id, owner, opened)).render({ force: true });
}

export async function removeTrait(owner: Owner, index = -1): Promise<void> {
  refuseLocked(owner);
  const opened = open(owner, index);
  const name = storedTraits(owner)[index]!.name || t("traitEditor.unnamed");
  if (!(await returningFocus(() => confirmed(t("sheet.delete"), t("dialog.delete", { name }))))) return;
  if (indexNow(opened) < 0) refuse("noTrait");
  await removeOpened(opened);
}
