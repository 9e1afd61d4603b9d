import { Collection } from "./data/collection.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import * as objects from "./data/objects.ts";
import { Roll } from "./dice/roll.ts";
import { Die, RollTerm, TERMS } from "./dice/terms.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Document } from "./documents/document.ts";
import * as library from "./documents/library.ts";
import { Scene, TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { Actors, Items } from "./game/collections.ts";
import { CompendiumCollection } from "./game/compendium.ts";
import * as helpers from "./game/helpers.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./game/uuid.ts";
import type { Data } from "./protocol.ts";
import { strict } from "./strict.ts";

export const DOCUMENTS = {
  ...library,
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  Scene,
  TokenDocument,
  User,
};

const { mergeObject, deepClone, diffObject, expandObject, flattenObject } = objects;
const { getProperty, setProperty, hasProperty, isEmpty, randomID } = objects;
export const UTILS = {
  ...helpers,
  mergeObject,
  deepClone,
  diffObject,
  expandObject,
  flattenObject,
  getProperty,
  setProperty,
  hasProperty,
  isEmpty,
  randomID,
  Collection,
  parseUuid,
  fromUuid,
  fromUuidSync,
};

function strictTree(name: string, members: Data): Data {
  const wrap = ([key, member]: [string, Data]) => [
    key,
    typeof member === "function" ? member : strictTree(`${name}.${key}`, member),
  ];
  return strict(name, Object.fromEntries(Object.entries(members).map(wrap)));
}

/** The `foundry` global, less what draws. */
export const createNamespace = (): Data =>
  strictTree("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    data: { fields: Object.fromEntries(Object.entries(fields).filter(([name]) => name.endsWith("Field"))) },
    dice: { Roll, terms: { ...TERMS, RollTerm, DiceTerm: Die } },
    documents: { ...DOCUMENTS, collections: { Actors, Items, CompendiumCollection } },
    utils: UTILS,
  });
