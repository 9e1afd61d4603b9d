import { loadWords, nestWords } from "../../tools/build/language.ts";
import { addTranslations, i18n } from "../../tools/preview/world/game/localization.ts";

/** Gives code that only needs words the real ones. A missing key throws. */
export function speakEnglish() {
  addTranslations(nestWords(loadWords()));
  globalThis.game = { i18n };
}
