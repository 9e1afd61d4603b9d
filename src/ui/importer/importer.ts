import { warn } from "../../foundry/words.ts";
import type { Direction } from "../../stat-blocks/monster.ts";
import { isBinary, MOST_BYTES } from "../../stat-blocks/read.ts";
import { blankAttack, correct, faultOf, Review } from "../../stat-blocks/review.ts";
import { DeathbringerWindow, template } from "../window.ts";
import { createMonsters } from "./create-monsters.ts";
import "./importer.css";
import { PAGE_SIZE, previewOf, say } from "./preview.ts";
import { isLong, readAside } from "./read-aside.ts";

const TYPING_PAUSE = 250;

function valueOf(input: HTMLInputElement) {
  if (input.type === "checkbox") return input.checked;
  if (input.type !== "number") return input.value;
  return input.value === "" && !input.validity.badInput ? null : input.valueAsNumber;
}

function fits({ size }: Blob): boolean {
  if (size > MOST_BYTES) warn(say("notice.tooLarge"));
  return size <= MOST_BYTES;
}

class Importer extends DeathbringerWindow {
  static override DEFAULT_OPTIONS = {
    id: "deathbringer-importer",
    classes: ["importer"],
    window: { title: "DB.importer.title" },
    position: { width: 700, height: 760 },
    actions: {
      turn: Importer.#turn,
      editLong: Importer.#editLong,
      dropLong: Importer.#dropLong,
      addAttack: Importer.#addAttack,
      removeAttack: Importer.#removeAttack,
      import: Importer.#import,
    },
  };

  static override PARTS = {
    paste: { template: template("importer/paste") },
    long: { template: template("importer/long") },
    monsters: { template: template("importer/monsters"), scrollable: [""] },
    foot: { template: template("importer/foot") },
  };

  protected override readonly liveParts = ["foot"];
  #review = new Review();
  #typed = "";
  /** Long pastes and files, which are kept out of the box. */
  #long = "";
  #page = 0;
  #onlyDoubted = false;
  #importing = false;
  #pause?: number;

  get #box() {
    return this.element.querySelector("textarea")!;
  }

  get #text() {
    return [this.#typed, this.#long].filter(Boolean).join("\n\n");
  }

  protected override async _prepareContext() {
    const preview = previewOf(this.#review, this.#page, this.#onlyDoubted);
    this.#page = preview.page;
    const reading = isLong(this.#text) && this.#text !== this.#review.text;
    return {
      ...preview,
      ...(reading && { summary: say("reading") }),
      long: this.#long && say("long", { count: this.#long.length.toLocaleString(game.i18n.lang) }),
      rootId: this.id,
      blocked: this.#importing || reading || !preview.chosen,
    } as never;
  }

  protected override async _onFirstRender(...given: Parameters<DeathbringerWindow["_onFirstRender"]>) {
    await super._onFirstRender(...given);
    const { element } = this;
    this.#box.value = this.#typed;
    this.#box.focus();
    element.addEventListener("input", (event) => void this.#onInput(event as InputEvent));
    this.#box.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!isLong(text)) return;
      event.preventDefault();
      if (!fits(new Blob([text]))) return;
      this.#box.setRangeText("");
      this.#typed = this.#box.value;
      void this.#add([text]);
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      void this.#add(files);
    });
  }

  #draw = (parts = ["long", "monsters", "foot"]) => this.render({ parts });

  /** Reads and shows the text, if it has changed. */
  async #catchUp(): Promise<void> {
    clearTimeout(this.#pause);
    const text = this.#text;
    if (text !== this.#review.text) {
      if (isLong(text)) await this.#draw(["long", "foot"]);
      const reading = await readAside(text);
      if (text === this.#text) this.#review.read(text, reading);
    }
    await this.#draw();
  }

  async #setText(typed: string, long: string): Promise<void> {
    [this.#typed, this.#long] = [typed, long];
    if (this.rendered) this.#box.value = typed;
    await this.#catchUp();
  }

  /** Adds to the text that is there, so that a stray drop loses nothing. */
  async #add(pieces: BlobPart[]) {
    const added = new Blob(pieces.flatMap((piece) => ["\n\n", piece]));
    if (!fits(new Blob([this.#text, added]))) return;
    const text = await added.text();
    if (isBinary(text)) return warn(say("notice.notText"));
    if (isLong(text)) await this.#setText(this.#typed, (this.#long + text).trimStart());
    else await this.#setText((this.#typed + text).trimStart(), this.#long);
  }

  static #editLong(this: Importer) {
    return this.#setText(this.#text, "");
  }

  static #dropLong(this: Importer) {
    return this.#setText(this.#typed, "");
  }

  #placeOf(element: HTMLElement) {
    const indexOf = (name: string) => Number(element.closest<HTMLElement>(`[data-${name}]`)?.dataset[name]);
    return { draft: this.#review.drafts[indexOf("monster")]!, attack: indexOf("attack"), special: indexOf("special") };
  }

  async #onInput({ target, inputType }: InputEvent) {
    const input = target as HTMLInputElement;
    const { field } = input.dataset;
    if (field) {
      const { draft, attack, special } = this.#placeOf(input);
      if (special >= 0) (draft.attacks[attack] ?? draft).specials[special]!.included = input.checked;
      else if (attack >= 0) Object.assign(draft.attacks[attack]!, { [field]: valueOf(input) });
      else correct(draft, field, valueOf(input));
      if (field === "included") await this.#draw(["foot"]);
    } else if (input.name === "text") {
      clearTimeout(this.#pause);
      this.#typed = input.value;
      this.#pause = window.setTimeout(() => this.#catchUp(), inputType === "insertFromPaste" ? 0 : TYPING_PAUSE);
    } else if (input.name === "files") {
      await this.#add([...input.files!]);
      input.value = "";
    } else {
      if (input.name === "onlyDoubted") [this.#onlyDoubted, this.#page] = [input.checked, 0];
      else this.#review.settle(input.value as Direction);
      await this.#draw();
    }
  }

  static async #turn(this: Importer, _event: Event, button: HTMLElement) {
    this.#page += Number(button.dataset.by);
    await this.#draw();
    this.element.querySelector(".monsters")!.scrollTop = 0;
  }

  static async #addAttack(this: Importer, _event: Event, button: HTMLElement) {
    this.#placeOf(button).draft.attacks.push(blankAttack());
    await this.#draw();
  }

  static async #removeAttack(this: Importer, { detail }: UIEvent, button: HTMLElement) {
    if (detail > 1) return;
    const { draft, attack } = this.#placeOf(button);
    draft.attacks.splice(attack, 1);
    await this.#draw();
  }

  /** Says what stands in the way of an import, and brings it into view. */
  async #showHindrance(): Promise<boolean> {
    const { drafts, chosen, isWaiting } = this.#review;
    const faulty = chosen.find(faultOf);
    if (isWaiting) {
      warn(say("answerFirst"));
      this.element.querySelector<HTMLElement>('[name="answer"]')!.focus();
    } else if (faulty) {
      const fault = faultOf(faulty)!;
      warn(say(fault.key, { name: faulty.name, ...fault, ...("field" in fault && { field: say(fault.field) }) }));
      const index = drafts.indexOf(faulty);
      [this.#onlyDoubted, this.#page] = [false, Math.floor(index / PAGE_SIZE)];
      await this.#draw();
      this.element.querySelector(`[data-monster="${index}"]`)!.scrollIntoView({ block: "nearest" });
    }
    return isWaiting || Boolean(faulty);
  }

  static async #import(this: Importer) {
    // Nothing is made that has not been shown.
    if (this.#text !== this.#review.text) return this.#catchUp();
    if ((await this.#showHindrance()) || this.#importing) return;
    const review = this.#review;
    const { chosen } = review;
    this.#importing = true;
    try {
      await this.#draw(["foot"]);
      await createMonsters(chosen);
    } finally {
      this.#importing = false;
      const made = chosen.filter(({ included }) => !included).length;
      if (made) ui.notifications.info(say("imported", { count: made }));
      if (made < chosen.length) warn(say("failed"));
      if (made < review.drafts.length) await this.#draw();
      else {
        await this.close();
        [this.#review, this.#typed, this.#long] = [new Review(), "", ""];
      }
    }
  }
}

/** One window, so that a paste and its corrections are still there when it is opened again. */
let importer: Importer | undefined;

export async function importMonsters(): Promise<void> {
  if (!game.user.can("ACTOR_CREATE")) return warn(say("gmOnly"));
  importer ??= new Importer();
  await importer.render({ force: true });
}
