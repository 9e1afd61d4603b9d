export interface Purse {
  gp: number;
  sp: number;
  cp: number;
}

export const COINS = ["gp", "sp", "cp"] as const;
export const GOLD = 100;
export const SILVER = 10;

export const inCopper = ({ gp, sp, cp }: Purse): number => gp * GOLD + sp * SILVER + cp;

export const fewestCoins = (copper: number): Purse => ({
  gp: Math.floor(copper / GOLD),
  sp: Math.floor((copper % GOLD) / SILVER),
  cp: copper % SILVER,
});

/** What is left after paying a price that the purse can meet, breaking a larger coin only where it must. */
export function afterPaying(purse: Purse, copper: number): Purse {
  const price = fewestCoins(copper);
  let [gp, sp, cp] = [purse.gp - price.gp, purse.sp - price.sp, purse.cp - price.cp];
  if (gp < 0) [gp, sp] = [0, sp + gp * 10];
  if (cp < 0) [sp, cp] = [sp - 1, cp + 10];
  const broken = Math.min(gp, Math.max(0, Math.ceil(-sp / 10)));
  [gp, sp] = [gp - broken, sp + broken * 10];
  if (sp < 0) [sp, cp] = [0, cp + sp * 10];
  return { gp, sp, cp };
}
