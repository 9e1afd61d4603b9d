import type { GearModel } from "../../models/items.ts";
import { heldItems, isGear, itemSnapshot } from "../../models/snapshot.ts";
import { activeRuleSet } from "../../foundry/settings.ts";
import { say, t } from "../../foundry/words.ts";
import { formatFormula } from "../../rules/engine/formula.ts";
import { highest, lowest, moneyLine, saleValue, tariffOf, type Price, type Tariff } from "../../rules/items/price.ts";
import { CARE_SERVICES, type Ware } from "../../rules/items/trade.ts";
import type { Gear } from "../../rules/engine/snapshot.ts";
import { byName, decisionOn, GOODS, isOnOffer, stocked } from "../stock/stocked.ts";

const figures = (item: Item.Implementation) => item.system as GearModel;

export const priceOf = (item: Item.Implementation): Price => ({ ...figures(item).price }) as Price;

const isPriced = (item: Item.Implementation) => isGear(item) && tariffOf(priceOf(item)) !== null;

/** The goods on offer, and the world's that this user may see unless the GM has left them out. */
export async function knownItems(): Promise<Item.Implementation[]> {
  const seen = game.items.filter((item) => item.visible && isGear(item) && decisionOn(item.uuid) !== false);
  return [...new Set([...(await stocked(GOODS)), ...seen.sort(byName)])];
}

export const loadStock = async (): Promise<Item.Implementation[]> => (await knownItems()).filter(isPriced);

export function wareOf(item: Item.Implementation): Ware {
  const { _stats, ownership: _, ...data } = game.items.fromCompendium(item, { clearFolder: true }) as Item.Source;
  const gear = { ...(itemSnapshot(item) as Gear), data };
  return { gear, price: priceOf(item), service: Boolean(figures(item).service) };
}

function askingPrice(item: Item.Implementation): string {
  const { amount, per, coin } = tariffOf(priceOf(item))!;
  const { times } = priceOf(item);
  const sum = times > 1 ? `${formatFormula(amount)} × ${times}` : formatFormula(amount);
  const price = t(`goods.coins.${coin}`, { [coin]: sum });
  return highest(per) > 1 ? t("goods.shop.lot", { price, per: formatFormula(per) }) : price;
}

function offeredPrice(tariff: Tariff): string {
  const [low, high] = [lowest, highest].map((end) => say(moneyLine(saleValue(tariff, end(tariff.amount), 1))));
  return t(low === high ? "goods.shop.each" : "goods.shop.between", { low, high });
}

/** Under a rule set with rests of its own, care is only a bed to pay for. */
export const careOf = (item: Item.Implementation): string | undefined =>
  activeRuleSet().ownRests ? undefined : CARE_SERVICES[figures(item).slug];

const groupOf = (item: Item.Implementation): string =>
  game.user.isGM && !isOnOffer(item) ? t("stock.onlyYou") : (item.folder?.name ?? t("goods.shop.other"));

export function buyingView(stock: Item.Implementation[]) {
  return [...Map.groupBy(stock, groupOf)].map(([group, wares]) => ({
    group,
    rows: wares.map((item) => ({
      uuid: item.uuid,
      name: item.name,
      img: item.img,
      price: askingPrice(item),
      verb: t(`goods.shop.${careOf(item) ? "rest" : "buy"}`),
    })),
  }));
}

export function sellingView(actor: Actor.Implementation) {
  const saleable = heldItems(actor).filter((item) => {
    const { quantity, broken, dropped } = figures(item);
    return isPriced(item) && quantity > 0 && !broken && !dropped;
  });
  return saleable.sort(byName).map((item) => {
    const { id, name, img } = item;
    return { id, name, img, quantity: figures(item).quantity, price: offeredPrice(tariffOf(priceOf(item))!) };
  });
}
