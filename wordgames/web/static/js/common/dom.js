/** Building pages. Strings only ever become text nodes, so no word or name can be markup. */

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * An address on this site, wherever the site is mounted. Empty query values are left out.
 * @param {string} path @param {Record<string, unknown>} [query]
 */
export function url(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return `${document.documentElement.dataset.root}${path}${search && `?${search}`}`;
}

/**
 * The element with this id, which the template promises.
 * @template {Element} [T=HTMLElement]
 * @param {string} id @param {new () => T} [_type] only for the type checker @returns {T}
 */
export function byId(id, _type) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return /** @type {any} */ (found);
}

/**
 * Replace an element's children, leaving out false and null.
 * @template {Element} T @param {T} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const present = children.flat(3).filter((child) => child || child === 0);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return parent;
}

/** @template {Element} T @param {T} element @param {Attributes} attributes */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      if (value != null) element.setAttribute(name, String(value));
    } else element.toggleAttribute(name, value);
  }
  return element;
}

/**
 * An HTML element: `el("button", { class: "button", onclick: go, disabled: busy }, "Go")`.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(dress(document.createElement(tag), attributes), ...children);
}

/**
 * An SVG element, made as `el` makes one.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(dress(element, attributes), ...children);
}

/** A picture from static/icons, hidden from screen readers. Each game has one under its name. @param {string} name */
export function icon(name) {
  const href = new URL(`../../icons.svg#${name}`, import.meta.url).href;
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href }));
}

/** Words for screen readers alone. @param {string} text */
export const spoken = (text) => el("span", { class: "sr-only" }, text);

/** Run a class's animation from its start. @param {Element} element @param {string} name */
export function animate(element, name) {
  element.classList.remove(name);
  element.getBoundingClientRect(); // The removal only counts once the page has been laid out.
  element.classList.add(name);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
