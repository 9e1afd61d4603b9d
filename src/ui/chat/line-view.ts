import { seesTns } from "../../foundry/settings.ts";
import { say, t } from "../../foundry/words.ts";
import { total, type Line, type Term } from "../../rules/engine/outcome.ts";

const termLabel = (label: string) =>
  // Dice such as "2d6" stay as they are, but "1d6" reads "d6".
  !label || /^\d*d\d+$/.test(label) ? label.replace(/^1d/, "d") : t(`term.${label}`);

function sumView(sum: Term[]) {
  const terms = sum.map(([label, value], index) => ({
    sign: value < 0 ? "−" : index ? "+" : "",
    value: Math.abs(value),
    label: termLabel(label),
    luck: label === "luck",
  }));
  return { terms, total: sum.length > 1 && String(total(sum)).replace("-", "−") };
}

export const maySee = ({ secret }: Line): boolean => (secret === "gm" ? game.user.isGM : secret !== "tn" || seesTns());

export const lineView = (line: Line) => ({
  text: say(line),
  ...(line.sum && sumView(line.sum)),
  // "Paralysed for 3 rounds" has said its number already.
  aside: line.sum && line.values?.count !== undefined,
  gmOnly: line.secret === "gm",
  faces: line.faces && t("card.faces", { faces: line.faces.join(", ") }),
});
