import { seesTns } from "../foundry/settings.ts";
import { refuse, say, t } from "../foundry/words.ts";
import { ADVANTAGES, diceFor, KeptDie, keepsHighest, passes, TN_STEP, verdictOn } from "../rules/d20/d20.ts";
import type { D20, Test } from "../rules/engine/dice.ts";
import { signed } from "../rules/engine/formula.ts";

declare global {
  namespace CONFIG {
    interface Dice {
      TestRoll: typeof TestRoll;
    }
  }
}

/** What a formula cannot say. A chat message saves a roll's options. */
interface TestOptions extends Partial<Pick<Test, "tn" | "skilled" | "under">> {
  /** Which of a card's dice these are. */
  name?: string;
  /** Where format 1 kept the rest. */
  test?: TestOptions;
}

export interface MessageOptions {
  rollMode?: string | null;
  messageMode?: string | null;
  create?: boolean | null;
}

/** Posts the card of the action that a roll was made for. */
export type CardPoster = (roll: TestRoll, options: MessageOptions) => Promise<ChatMessage.Implementation | undefined>;

const TEMPLATE = "systems/deathbringer/templates/test-roll.hbs";

// "1d20", "2d20kh + 3", "3d20kl - 1"
const FORMULA = /^(?:1?d20|([23])d20k([hl])1?)(?: *([+-]) *(\d+(?:\.\d+)?))?$/;

const isNumber = (value: unknown) => typeof value === "number" && Number.isFinite(value);

const reject = (what: string, value: unknown): never => refuse(`testRoll.${what}`, { value: String(value) });

function readTest(formula: string, options: TestOptions): Test {
  const { tn = null, skilled = false, under = false } = options.test ?? options;
  const [, count = 1, keep, sign, digits = 0] = FORMULA.exec(formula.trim()) ?? reject("formula", formula);
  if (tn !== null && !isNumber(tn)) reject("tn", tn);
  for (const flag of [skilled, under]) if (typeof flag !== "boolean") reject("flag", flag);
  const extraDice = Number(count) - 1;
  const advantage = !keep || (keep === "h") !== under ? extraDice : -extraDice;
  if (!ADVANTAGES[advantage + 1]) reject("advantage", advantage);
  return { advantage, bonus: sign === "-" ? -Number(digits) : Number(digits), tn, skilled, under };
}

/** A d20 test against a TN. It asks the pure rules for every answer. See docs/api.md. */
export class TestRoll extends Roll {
  /** The test as it stood when the roll was made. */
  readonly test: Test;

  /** Set on a roll that was made for an actor. A copy of the roll does not have it, and so spends nothing. */
  postCard?: CardPoster;

  constructor(formula = "1d20", data: object = {}, options: TestOptions = {}) {
    super(formula, data as never, options as Roll.Options);
    this.test = readTest(this.formula, options);
  }

  static for(test: Partial<Test> = {}, options: TestOptions = {}): TestRoll {
    if (typeof test !== "object" || !test) reject("test", test);
    const { advantage = 0, bonus = 0, tn, skilled, under, ...unknown } = test;
    for (const key of Object.keys(unknown)) reject("key", key);
    if (!isNumber(advantage) || !ADVANTAGES[advantage + 1]) reject("advantage", advantage);
    if (!isNumber(bonus)) reject("bonus", bonus);
    const keep = !advantage ? "" : keepsHighest({ advantage, under }) ? "kh" : "kl";
    const formula = `${diceFor(advantage)}d20${keep}${bonus ? signed(bonus) : ""}`;
    return new this(formula, {}, { ...options, tn, skilled, under });
  }

  get tn(): number | null {
    return this.test.tn;
  }

  get advantage(): number {
    return this.test.advantage;
  }

  get hasAdvantage(): boolean {
    return this.advantage > 0;
  }

  get hasDisadvantage(): boolean {
    return this.advantage < 0;
  }

  /** Every d20 that fell, kept or not. */
  get faces(): number[] {
    return this.dice[0]?.results.map(({ result }) => result) ?? [];
  }

  get #kept(): KeptDie | undefined {
    return this.faces.length ? new KeptDie(this.faces, this.test) : undefined;
  }

  get natural(): number | undefined {
    return this.#kept?.natural;
  }

  get isCritical(): boolean | undefined {
    return this.#kept?.isCritical;
  }

  get isFumble(): boolean | undefined {
    return this.#kept?.isFumble;
  }

  /** As rolled, before Luck and the GM's rulings. Null with no TN. */
  get isSuccess(): boolean | null | undefined {
    return this.succeeds(this.test);
  }

  /** Whether these dice pass a test, with this much Luck. A card asks again whenever it is changed. */
  succeeds(test: Test, luck = 0): boolean | null | undefined {
    return this.#kept && passes(test, this as D20, luck);
  }

  #view() {
    const { bonus, tn, skilled, under } = this.test;
    const { natural, isCritical, isFumble } = this as D20;
    const passed = this.isSuccess ?? null;
    const reach = natural + bonus + (skilled ? TN_STEP : 0);
    // Where low is good, the bonus is the target's AC, which is as secret as a TN.
    const hidesBonus = under && !seesTns();
    const values = { tn, need: Number(tn) + (under ? TN_STEP : -TN_STEP) };
    return {
      formula: hidesBonus ? `${this.faces.length}d20` : this.formula,
      total: hidesBonus ? natural : this.total,
      faces: this.advantage && `${t(`advantage.${ADVANTAGES[this.advantage + 1]}`)}: ${this.faces.join(", ")}`,
      tn: tn !== null && seesTns() && t(`${under ? "testRoll.under" : "line.tn"}${skilled ? "Skilled" : ""}`, values),
      // The named TNs are for rolling high.
      verdict: !(under && passed === null) && say(verdictOn({ natural, isCritical, isFumble, reach, passed })),
    };
  }

  override async render({ flavor, isPrivate }: { flavor?: string; isPrivate?: boolean } = {}): Promise<string> {
    if (!this.#kept) await this.evaluate({ allowInteractive: !isPrivate });
    const view = isPrivate ? { formula: "???", total: "?" } : { ...this.#view(), flavor };
    return foundry.applications.handlebars.renderTemplate(TEMPLATE, view);
  }

  /** A roll made for an actor posts that action's card. Any other posts itself. */
  override toMessage<const Create extends boolean | null | undefined = undefined>(
    data?: Roll.MessageData | null,
    options?: Roll.ToMessageOptions<Create>,
  ): Promise<Roll.ToMessageReturn<Create>> {
    if (!this.postCard) return super.toMessage(data, options);
    return this.postCard(this, options ?? {}) as Promise<Roll.ToMessageReturn<Create>>;
  }
}
