/** Spans of the world's clock, in seconds. */
export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86400;
export const WEEK = 7 * DAY;

export const dayOf = (now: number): number => Math.floor(now / DAY);
