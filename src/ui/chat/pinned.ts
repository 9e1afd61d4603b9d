/** A reader this near the end of the log, in pixels, is following it. */
const NEAR = 24;

const cards = new WeakMap<Element, string>();

/** The height that each card last had in each log, which outlives the element that Foundry replaces. */
const heights = new WeakMap<Element, Map<string, number>>();

function follow(entries: ResizeObserverEntry[]): void {
  const growth = new Map<Element, number>();
  for (const { target, contentRect } of entries) {
    const log = target.closest(".chat-scroll");
    if (!log || !contentRect.height) continue;
    const [known, id] = [heights.get(log) ?? new Map<string, number>(), cards.get(target)!];
    growth.set(log, (growth.get(log) ?? 0) + contentRect.height - (known.get(id) ?? contentRect.height));
    heights.set(log, known.set(id, contentRect.height));
  }
  for (const [log, grown] of growth)
    if (grown > 0 && log.scrollHeight - log.scrollTop - log.clientHeight <= grown + NEAR)
      log.scrollTop = log.scrollHeight;
}

let observer: ResizeObserver | undefined;

/** Foundry scrolls to a new message, but leaves one that grows cut off. */
export function keepLogAtEnd(card: HTMLElement, id: string): void {
  cards.set(card, id);
  (observer ??= new ResizeObserver(follow)).observe(card);
}
