// How often each move is made.

export const RULE_SETS = ["deathbringer", "killingInTheName", "dangerAsDamage"];

export const PLAY = {
  attack: 8,
  cast: 3,
  use: 3,
  trait: 2,
  test: 1,
  damage: 3,
  button: 2,
  give: 4,
  coin: 3,
  buy: 2,
  sell: 2,
  bar: 2,
  round: 2,
  offer: 8,
  luck: 4,
  state: 4,
  gm: 4,
  foesTurn: 2,
  houseNumber: 1,
};

export const BY_HAND = {
  typeHp: 2,
  typeMaximum: 1,
  typeLuck: 2,
  typeCoin: 1,
  menu: 3,
  effect: 1,
  editItem: 3,
  equip: 1,
};

export const UPSETS = {
  flush: 1,
  deleteCard: 2,
  rewind: 3,
  nextRound: 4,
  searchDead: 3,
  houseMaximum: 1,
  houseTable: 1,
  editCondition: 1,
};

export const GM_ONLY = [
  "gm",
  "foesTurn",
  "houseNumber",
  "trait",
  "undo",
  "toggleXp",
  "patchUp",
  "newFight",
  ...Object.keys(UPSETS),
];
