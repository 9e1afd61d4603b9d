import { giveCoin, splitCoin } from "./coin.ts";
import { buy, sell } from "./trade.ts";

/** The cards that come with the shop, by the id that each stores. */
export const ACTIONS = { buy, sell, giveCoin, splitCoin };
