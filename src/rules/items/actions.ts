import { burnOut } from "./burn-out.ts";
import { giveCoin, splitCoin } from "./coin.ts";
import { brew, identify } from "./potions.ts";
import { buy, sell } from "./trade.ts";
import { use } from "./use.ts";

export const ACTIONS = { buy, sell, giveCoin, splitCoin, use, burnOut, brew, identify };
