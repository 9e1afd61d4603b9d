import { burnOut } from "./burn-out.ts";
import { use } from "./use.ts";

export const ACTIONS = { use, burnOut };
