// The controls other than sliders. Each sends text, and Python judges it.

import { button, element, setAttribute } from "./dom.js";

/**
 * @typedef {{parts: Node[], show: (text: string) => void}} Widget
 * @typedef {(spec: any, label: HTMLElement, stage: import("./stage.js").Stage) => Widget} WidgetMaker
 */

const MOST_SEGMENT_LETTERS = 30;

/** @param {any} spec @param {import("./store.js").Store} store @param {object} attributes */
export function textBox({ name }, store, attributes) {
  const node = element("input", {
    type: "text",
    "data-for": name,
    autocomplete: "off",
    ...attributes,
  });
  let typing = false;
  node.addEventListener("input", () => {
    typing = true;
  });
  node.addEventListener("blur", () => {
    typing = false;
  });
  node.addEventListener("change", () => {
    typing = false;
    store.set({ [name]: node.value });
  });
  const show = (/** @type {string} */ text) => {
    if (!typing && node.value !== text) node.value = text;
  };
  return { node, show };
}

/** @type {WidgetMaker} */
export function text(spec, label, { store }) {
  const box = textBox(spec, store, { name: spec.name, class: "bl-wide", "aria-label": spec.label });
  return { parts: [label, box.node], show: box.show };
}

/** @type {WidgetMaker} */
export function seed(spec, label, { store }) {
  const box = textBox(spec, store, {
    name: spec.name,
    inputmode: "numeric",
    "aria-label": spec.label,
  });
  const next = () => String(((Number(box.node.value) || 0) + 1) % (spec.high + 1));
  const redraw = button("button", spec.action, () => store.set({ [spec.name]: next() }));
  return { parts: [element("div.line", {}, label, redraw, box.node)], show: box.show };
}

/** @type {WidgetMaker} */
export function toggle({ name }, label, { store }) {
  const onchange = () => store.set({ [name]: box.checked ? "1" : "0" });
  const box = element("input", { type: "checkbox", name, onchange });
  const show = (/** @type {string} */ value) => {
    box.checked = value === "1";
  };
  return { parts: [element("label.check", {}, box, label)], show };
}

/** A few short options lie side by side; more go in a list. @type {WidgetMaker} */
export function choice({ name, options, label: caption }, label, { store }) {
  const onchange = (/** @type {Event} */ event) => store.set({ [name]: event.target.value });
  const letters = options.reduce((sum, [, words]) => sum + words.length + 2, 0);
  if (letters > MOST_SEGMENT_LETTERS) {
    const items = options.map(([value, words]) => element("option", { value }, words));
    const list = element("select", { name, onchange, "aria-label": caption }, ...items);
    const show = (/** @type {string} */ value) => {
      if (list.value !== value) list.value = value;
    };
    return { parts: [element("div.line.wrapping", {}, label, list)], show };
  }
  const radios = options.map(([value]) =>
    element("input", { type: "radio", name, value, onchange }),
  );
  const segments = options.map(([, words], i) =>
    element("label", {}, radios[i], element("span", {}, words)),
  );
  const group = element("div.segments", { role: "radiogroup", "aria-label": caption }, ...segments);
  const show = (/** @type {string} */ value) => {
    for (const radio of radios) radio.checked = radio.value === value;
  };
  return { parts: [element("div.line.wrapping", {}, label, group)], show };
}

/** Every keystroke sends the whole table, so no edit can overwrite another. @type {WidgetMaker} */
export function matrix({ name, rows, columns, label: caption }, label, { store }) {
  /** @type {string[][]} The cells not in use are here too. */
  let cells = [];
  /** @type {HTMLInputElement | null} */
  let typing = null;
  const inputOf = (/** @type {number} */ i, /** @type {number} */ j) =>
    element("input", {
      type: "text",
      inputmode: "decimal",
      autocomplete: "off",
      name: `${name}-${i + 1}-${j + 1}`,
      "aria-label": `${caption}: ${rows[i]}, ${columns[j]}`,
      onfocus: (event) => event.target.select(),
      onblur: () => {
        typing = null;
      },
      oninput: (event) => {
        typing = event.target;
        cells[i][j] = typing.value.replaceAll(",", ".").replaceAll(";", ":");
        store.set({ [name]: cells.join(";") }, { live: true });
      },
    });
  const inputs = rows.map((_, i) => columns.map((_, j) => inputOf(i, j)));
  const head = element(
    "tr",
    {},
    element("td"),
    ...columns.map((words) => element("th", {}, words)),
  );
  const body = rows.map((words, i) =>
    element(
      "tr",
      {},
      element("th", {}, words),
      ...inputs[i].map((input) => element("td", {}, input)),
    ),
  );
  const table = element("table.matrix", {}, head, ...body);
  setAttribute(table, "aria-label", caption);
  const show = (/** @type {string} */ value) => {
    cells = value.split(";").map((row) => row.split(","));
    inputs.forEach((row, i) => {
      row.forEach((input, j) => {
        if (input !== typing && input.value !== cells[i]?.[j]) input.value = cells[i]?.[j] ?? "";
      });
    });
  };
  return { parts: [label, element("div.scroller", {}, table)], show };
}
