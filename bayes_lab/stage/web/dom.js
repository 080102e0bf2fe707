// Elements are built from text nodes, never from HTML, so users' text stays text.

/**
 * @param {string} selector A tag with optional classes: "button.quiet".
 * @param {Record<string, any>} [attributes] A name that starts with "on" adds a listener.
 * @param {...(Node | string | null | false)} children
 * @returns {any}
 */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.map((name) => `bl-${name}`).join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else setAttribute(node, name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

/** Leaves the page alone if nothing changes. @param {Element} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {Element} node @param {string} name @param {unknown} value null or false removes it. */
export function setAttribute(node, name, value) {
  if (value === null || value === undefined || value === false) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** Moves as few nodes as it can, since a moved one loses focus.
 * @param {Element} parent @param {Element[]} children */
export function setChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * The views of a changing list: each is made once for its key, and destroyed when that has gone.
 * @template {{destroy?: () => void}} View
 */
export class Views {
  /** @type {Map<string, View>} */
  byKey = new Map();

  /**
   * @template Item
   * @param {Item[]} items @param {(item: Item) => string} keyOf @param {(item: Item) => View} make
   * @returns {View[]}
   */
  match(items, keyOf, make) {
    const before = this.byKey;
    this.byKey = new Map(items.map((item) => [keyOf(item), before.get(keyOf(item)) ?? make(item)]));
    for (const [key, view] of before) if (!this.byKey.has(key)) view.destroy?.();
    return this.all;
  }

  get all() {
    return [...this.byKey.values()];
  }
}

/** @param {string} selector @param {string} text @param {() => void} action @param {object} [more] */
export function button(selector, text, action, more = {}) {
  return element(`button.${selector}`, { type: "button", onclick: action, ...more }, text);
}

/** A button that opens `items` under it. @param {HTMLElement} summary @param {...Node} items */
export function menu(summary, ...items) {
  const node = element("details.menu", {}, summary, element("div.menu-items", {}, ...items));
  node.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !node.open) return;
    event.stopPropagation();
    node.open = false;
    summary.focus();
  });
  return node;
}

/** @param {string} name @param {Blob | string} content A blob, or a data URL. */
export function download(name, content) {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
