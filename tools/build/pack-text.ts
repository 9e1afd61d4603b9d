import { marked } from "marked";
import { stableId } from "../../src/rules/engine/stable-id.ts";
import type { Manifest } from "./manifest.ts";

/** The UUID of "pack.slug" or "pack.slug.page". */
export function uuidOf(address: string, manifest: Manifest): string {
  const [name, slug, page] = address.split(".");
  const pack = manifest.packs.find((pack) => pack.name === name);
  if (!pack) throw new Error(`"${address}" names no pack.`);
  const uuid = `Compendium.${manifest.id}.${name}.${pack.type}.${stableId(`${name}.${slug}`)}`;
  return page ? `${uuid}.JournalEntryPage.${stableId(address)}` : uuid;
}

/** Sources link by slug, as in `@UUID[equipment.sword]`, since ids exist only once built. */
function link(text: string, manifest: Manifest): string {
  return text.replace(/(?<=@(?:UUID|Embed)\[)[a-z]+\.[\w.-]+/g, (address) => uuidOf(address, manifest));
}

export function markdownToHtml(text: string, manifest: Manifest): string {
  return marked.parse(link(text, manifest), { async: false });
}

/** Text that starts with a tag is HTML already. */
export function descriptionToHtml(text: string, manifest: Manifest): string {
  const linked = link(text.trim(), manifest);
  if (!linked || linked.startsWith("<")) return linked;
  const escaped = linked.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<p>${escaped.replace(/\n{2,}/g, "</p><p>")}</p>`;
}
