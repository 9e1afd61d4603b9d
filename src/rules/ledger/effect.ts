import type { Occasion } from "../conditions/condition-rules.ts";
import type { Condition, Counter, DailyUse, Gear, GearCounter, Snapshot, Value } from "../engine/snapshot.ts";
import type { ActionId } from "../engine/action-id.ts";
import type { UnderHouseRules } from "../house/numbers.ts";

/** Answers to an action's questions, from a dialog, a macro or a card's buttons. The action checks them as it reads. */
export type Choices = Record<string, Value | undefined>;

/** A held row has paid its costs and waits for a click, or for 3D dice to stop. */
export type RowState = "held" | "applied" | "undone";

/** How far a card has been applied. A row may differ, as "2:state" says for the row with the id "2": ask `stateOf`. */
export interface RowStates {
  /** "asking" holds only the rows that do harm (X4). */
  state?: RowState | "asking" | null;
}

/** What has befallen a card since it was posted. */
export interface CardFlags {
  /** Its cause had gone by the time that its receipt closed. */
  lapsed?: boolean;
  /** On a death's card, what has been done about it. */
  buried?: boolean;
  mourned?: boolean;
  replaced?: boolean;
  /** On a new power's card, the GM has allowed it. */
  approved?: boolean;
}

/** A card keeps all three in one object, so that one update can change any of them. */
export type CardChoices = Choices & RowStates & CardFlags;

/** What a card does to one actor, whatever state that actor turns out to be in. */
export type Consequence = Deed & {
  /** The id of a condition without which it does nothing. */
  needs?: string;
};

type Deed =
  /** `from` names what dealt it. `bleeding` causes no further wound. */
  | { kind: "damage"; amount: number; from?: string; bleeding?: boolean }
  /** Only `rest` heals the toll (D20). With `upTo`, the amount is the HP to reach. `toOne` brings someone at 0 or less to 1 HP. */
  | { kind: "heal"; amount: number; rest?: boolean; upTo?: boolean }
  | { kind: "toOne" }
  /** The maximum has been lowered by hand, and HP above it are lost. */
  | { kind: "toMaximum" }
  /** HP changed on a token bar, a sheet or by a macro. */
  | { kind: "edit"; by: number }
  /** Anything else that was edited between two cards. */
  | { kind: "byHand"; change: Change }
  | { kind: "toll"; amount: number }
  | { kind: "spend"; what: "luck" | DailyUse; amount: number }
  /** In copper pieces, making change. `atMost`, which only old cards have, empties the purse rather than refusing. */
  | { kind: "pay"; amount: number; atMost?: boolean }
  | { kind: "count"; what: Counter; by: number }
  | { kind: "set"; what: Counter; to: number }
  | { kind: "use"; item: string; amount: number }
  | { kind: "charge"; item: string; amount: number }
  | { kind: "mark"; item: string; what: GearCounter; to: number }
  | { kind: "wear"; item: string }
  /** Joins a stack of goods that are alike, and is otherwise a new item made from `gear.data`. Its `spent` uses come with it. */
  | { kind: "gain"; gear: Gear; stacks?: boolean; spent?: Omit<Condition, "id">[] }
  /** As `use`, but the last one takes the item away. `was` is what is given or sold, as it then stood. */
  | { kind: "lose"; item: string; amount: number; was?: Gear }
  /** `seconds` run from the card's time. Unless it `stacks`, it renews one that is alike. */
  | {
      kind: "condition";
      condition: Omit<Condition, "id">;
      seconds?: number | null;
      untilMidnight?: boolean;
      stacks?: boolean;
      living?: boolean;
    }
  /** The receipt only records it: so many of the actor with this UUID join the fight on this actor's side. */
  | { kind: "summon"; creature: string; count: number }
  | { kind: "cure"; id?: string; key?: string; occasion?: Occasion }
  | { kind: "die"; from?: string }
  | { kind: "revive" }
  /** One for the `living` does not come up for an actor who is dead by then. */
  | { kind: "followUp"; action: ActionId; choices?: Choices; living?: boolean };

/** A `cost` lands at once, even while the rest of its row waits for a click. */
export type Effect = Consequence & { actor: string; cost?: boolean };

export type Change =
  | { kind: "count"; what: Counter; by: number }
  | { kind: "gearCount"; item: string; what: GearCounter; by: number }
  | { kind: "gear"; thing: Gear; held: boolean }
  | { kind: "condition"; thing: Condition; held: boolean }
  | { kind: "dead"; to: boolean }
  | { kind: "figures"; from: Figures; to: Figures };

/** What only active effects and the sheet change. */
type Figures = Pick<Snapshot, "bonus" | "sets">;

/** All of an actor that bears on how a card lands. */
export type Standing = Figures & Pick<Snapshot, "counts" | "dead" | "gear" | "conditions">;

export interface Healing {
  gained: number;
  /** Why it was less than the card gave. */
  limit?: "full" | "toll" | "bleeding" | "dead";
}

/** A card that another card brings about, such as a critical injury. */
export interface FollowUp {
  id: string;
  action: ActionId;
  choices: Choices;
}

/** What one card did to one actor. The actor keeps these, oldest first. */
export interface Receipt extends UnderHouseRules {
  card: string;
  ruleSet: string;
  /** When the card was posted, or 0 for a change with no card. */
  posted: number;
  /** The world time of the card. */
  now: number;
  /** The combat and round of the card, if any. */
  round?: string;
  /** The card was whispered, which a recap must know even once it has been deleted. */
  secret?: boolean;
  /** For a follow-up, the card that brought it about. */
  cause?: string;
  /** For a card that follows from a condition, the ids or keys of those that keep it standing. */
  needs?: string[];
  /** Its cause has gone, so it changes nothing for now. */
  lapsed?: boolean;
  /** A follow-up that is held for Apply, so what happens meanwhile may still overtake it. */
  held?: boolean;
  effects: Consequence[];
  changes: Change[];
  followUps: FollowUp[];
  /** The index of the effect that killed. */
  killedBy?: number;
  /** What each effect of healing came to. */
  healed?: (Healing & { effect: number })[];
  /** The goods that an undo has taken back, kept as edited in case the card is applied again. */
  shelved?: { key: string; thing: Gear }[];
  /** On the last receipt, how it left the actor. Whatever differs from this has been edited by hand. */
  left?: Standing;
}
