import type { Data } from "../world/protocol.ts";

type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

const own = new WeakSet<Element>();

/** Whether the preview drew this, rather than the system. */
export const isOwn = (element: Element): boolean => own.has(element) || Boolean(element.closest("#sidebar-tabs"));

/** Builds an element. Children stay text, and an attribute such as `onclick` adds a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  own.add(element);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const icon = (name: string) => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export const button = (label: string, onclick: (event: MouseEvent) => unknown, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export function iconButton(label: string, name: string, attributes: Record<string, Attribute>) {
  const classes = `icon ${String(attributes.class ?? "")}`.trim();
  return h("button", { type: "button", "aria-label": label, title: label, ...attributes, class: classes }, icon(name));
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export const escapeHTML = (text: string) => h("p", {}, text).innerHTML;

export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Element).closest<HTMLElement>(selector);
}

export function startDrag(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer!.getData("text/plain"));
  } catch {
    return {};
  }
}

export const allowDrop = (event: DragEvent) => event.preventDefault();
