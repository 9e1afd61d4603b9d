import { cast } from "./cast.ts";
import { miscast } from "./miscast.ts";

export const ACTIONS = { cast, miscast };
