// The panels made of text: tables, prose and readouts.

import { button, element, setAttribute, setChildren, setText, Views } from "./dom.js";
import { swatch } from "./paint.js";

/** @typedef {import("./stage.js").Stage} Stage */

const MASK = "?";
const TABLE_PACE_MS = 100;

export class Table {
  /** @param {string} name @param {Stage} stage */
  constructor(name, stage) {
    this.stage = stage;
    this.title = element("h2");
    this.table = element("table");
    this.footnote = element("p.footnote");
    this.scroller = element("div.scroller", { tabindex: 0, role: "group" }, this.table);
    const save = button("icon", "CSV", () => stage.export(name));
    const heading = element("div.heading", {}, this.title, save);
    this.node = element(
      "section.table",
      { "data-panel": name },
      heading,
      this.scroller,
      this.footnote,
    );
  }

  /** @param {any} panel */
  show({ title, header, rows, footnote, answer, grow }) {
    // Laying a table out is slow, and in mid-drag nobody reads one faster than this.
    if (this.stage.store.live && performance.now() - this.shownAt < TABLE_PACE_MS) return;
    this.shownAt = performance.now();
    this.node.style.flex = grow ? `${grow} 1 0` : "";
    const masked = answer && this.stage.hiding;
    const grid = [header, ...rows].map((row) =>
      row.map((cell) => (typeof cell === "string" ? { text: cell } : cell)),
    );
    const shape = grid.map((row) => row.map((cell) => [cell.ofClass, cell.readout]));
    const key = JSON.stringify([shape, this.stage.theme.key]);
    if (key !== this.key) this.build(grid);
    this.key = key;
    setText(this.title, title);
    setText(this.footnote, masked ? "" : footnote);
    setAttribute(this.scroller, "aria-label", title);
    grid.forEach((row, i) => {
      row.forEach((cell, j) => {
        const words = this.table.rows[i].cells[j].lastChild;
        const secret = masked && i > 0 && j > 0;
        setText(words, secret ? MASK : cell.text);
        setAttribute(words, "data-value", cell.readout && !secret ? cell.value : null);
        setAttribute(words.parentNode, "data-strong", cell.strong && !masked);
        const tint = cell.tint && !secret ? `--tint: ${Math.round(22 * cell.tint)}%` : null;
        setAttribute(words.parentNode, "style", tint);
      });
    });
  }

  /** @param {any[][]} grid */
  build(grid) {
    const { theme } = this.stage;
    const cellOf = ({ ofClass: k, readout }, heading) => {
      const marker = Number.isInteger(k) && swatch({ marker: theme.classMarker(k) }, theme);
      const words = readout
        ? element("output", { name: readout, "aria-live": "off" })
        : element("span");
      return element(heading ? "th" : "td", {}, marker, words);
    };
    const rows = grid.map((row, i) =>
      element("tr", {}, ...row.map((cell, j) => cellOf(cell, !i || !j))),
    );
    this.table.replaceChildren(
      element("thead", {}, rows[0]),
      element("tbody", {}, ...rows.slice(1)),
    );
  }
}

export class Prose {
  /** @param {string} name @param {Stage} stage */
  constructor(name, stage) {
    this.stage = stage;
    this.title = element("h2");
    this.lines = element("div");
    this.node = element("section.prose", { "data-panel": name }, this.title, this.lines);
  }

  /** @param {any} panel */
  show({ title, lines, answer }) {
    setText(this.title, title);
    showLines(this.lines, answer && this.stage.hiding ? [this.stage.setup.words.hidden] : lines);
  }
}

export class Readouts {
  node = element("div.readouts");
  views = new Views();

  /** @param {any[]} readouts @param {Stage} stage */
  show(readouts, { hiding, theme, store }) {
    // Their widths hold still while the digits run.
    const { style } = this.node;
    const widths = () => getComputedStyle(this.node).gridTemplateColumns;
    style.gridTemplateColumns = store.held ? style.gridTemplateColumns || widths() : "";
    const make = ({ name }) => {
      const output = element("output", { name, "aria-live": "off" });
      return element("label.readout", {}, element("span"), output, element("small"));
    };
    const nodes = this.views.match(readouts, ({ name }) => name, make);
    readouts.forEach(({ label, value, text, detail, colour }, index) => {
      const [caption, output, small] = nodes[index].children;
      setText(caption, label);
      setText(output, hiding ? MASK : text);
      setText(small, hiding ? "" : detail);
      setAttribute(output, "data-value", hiding ? null : value);
      setAttribute(nodes[index], "style", colour && `--colour: ${theme.colour(colour)}`);
    });
    setChildren(this.node, nodes);
  }
}

/** One paragraph a line. @param {HTMLElement} parent @param {string[]} lines */
export function showLines(parent, lines) {
  while (parent.children.length > lines.length) parent.lastChild.remove();
  lines.forEach((line, index) => {
    setText(parent.children[index] ?? parent.appendChild(element("p")), line);
  });
}
