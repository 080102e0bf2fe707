// A chart. Plotly draws the axes, and only when they change; traces go on a canvas over them.

import { button, element, menu, setAttribute, setChildren, setText, Views } from "./dom.js";
import { Handle } from "./handle.js";
import { saveImage } from "./image.js";
import { freshPen, paintTrace, swatch } from "./paint.js";
import { scale, unscaled, valueAt } from "./scales.js";

const CONFIG = {
  displayModeBar: false,
  doubleClick: false,
  showTips: false,
  showAxisDragHandles: false,
};

export class Chart {
  /** @type {Views<Handle>} */
  handles = new Views();

  /** @param {string} name @param {import("./stage.js").Stage} stage */
  constructor(name, stage) {
    const { words } = stage.setup;
    this.name = name;
    this.stage = stage;
    this.title = element("h2");
    this.legend = element("div.legend");
    this.plot = element("div.plot", { role: "img" });
    this.box = element("div.box", {}, this.plot);
    this.unzoom = button("unzoom", words.zoomReset, () => stage.store.zoom(name, null));
    this.menu = menu(
      element("summary.icon", { "aria-label": words.chartMenu, title: words.chartMenu }, "⋯"),
      button("item", words.zoomIn, () => this.zoomBy(1 / 1.5)),
      button("item", words.zoomOut, () => this.zoomBy(1.5)),
      button("item", "SVG", () => saveImage(this, "svg")),
      button("item", "PNG", () => saveImage(this, "png")),
      button("item", "CSV", () => stage.export(name)),
    );
    const heading = element("div.heading", {}, this.title, this.legend, this.menu);
    this.box.append(this.unzoom);
    this.node = element("section.figure", { "data-panel": name }, heading, this.box);
    this.canvas = element("canvas");
    this.handleLayer = element("div");
    this.overlay = element("div.overlay", {}, this.canvas, this.handleLayer);
    this.box.append(this.overlay);
    this.plot.addEventListener("pointermove", (event) => this.hover(event));
    this.plot.addEventListener(
      "pointerdown",
      (event) => event.pointerType === "touch" && this.hover(event),
    );
    this.plot.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || stage.hover(null),
    );
    this.resizes = new ResizeObserver(([{ contentRect }]) => {
      const size = [Math.floor(contentRect.width), Math.floor(contentRect.height)];
      if (!size[0] || `${size}` === `${this.size}`) return;
      this.size = size;
      this.render();
    });
    this.resizes.observe(this.box);
  }

  /** @param {any} panel As Python gave it. */
  show(panel) {
    const { stage } = this;
    this.panel = panel;
    this.node.style.flexGrow = panel.grow;
    this.unzoom.hidden = !(this.name in stage.store.zooms);
    setText(this.title, panel.title);
    setAttribute(this.plot, "aria-label", stage.hiding ? stage.setup.words.hidden : panel.summary);
    this.render();
  }

  /** The traces and images on show: no answers while the answer is hidden. */
  get layers() {
    const { data, layout } = this.panel;
    const shown = (/** @type {string} */ tag) => !(this.stage.hiding && tag === "answer");
    return {
      traces: data.filter((trace) => shown(trace.meta)),
      images: layout.images.filter((image) => shown(image.name)),
    };
  }

  /** The ranges on show, in the data's units. */
  get window() {
    const { xaxis, yaxis } = this.panel.layout;
    return [xaxis, yaxis].flatMap(({ range, type }) => range.map((end) => unscaled(end, type)));
  }

  render() {
    const { theme } = this.stage;
    const { traces, images } = this.layers;
    this.showLegend(traces.filter((trace) => trace.name));
    if (!this.size) return;
    this.drawAxes();
    const to = this.toPixels;
    const pen = freshPen(this.canvas, this.area.width, this.area.height);
    pen.globalAlpha = 1;
    for (const { bitmap, x, y, sizex, sizey } of images) {
      pen.drawImage(bitmap, to.x(x), to.y(y), to.x(x + sizex) - to.x(x), to.y(y - sizey) - to.y(y));
    }
    for (const trace of traces) paintTrace(pen, trace, to, theme);

    const { handles } = this.panel;
    const views = this.handles.match(
      handles,
      ({ name }) => name,
      ({ name }) => new Handle(name, this),
    );
    for (const [index, view] of views.entries()) view.show(handles[index]);
    setChildren(
      this.handleLayer,
      views.map((view) => view.node),
    );
  }

  /** @param {any[]} named */
  showLegend(named) {
    const { theme } = this.stage;
    const looks = named.map(({ x, y, ...look }) => look);
    const key = JSON.stringify([looks, theme.key]);
    // In mid-drag, a legend that wrapped anew would resize the plot under the pointer.
    if (key === this.legendKey || (this.stage.store.held && this.legendKey)) return;
    this.legendKey = key;
    this.legend.replaceChildren(
      ...looks.map((look) => element("span", {}, swatch(look, theme), look.name)),
    );
  }

  layout() {
    const { theme } = this.stage;
    const { xaxis, yaxis } = this.panel.layout;
    /** Room for the tick labels and the title, in lines of text. */
    const room = (axis, ticks) =>
      (axis.tickvals?.length === 0 ? 0.1 : ticks) + (axis.title.text ? 1.4 : 0);
    const [l, b] = [room(yaxis, 3), room(xaxis, 1.75)].map((lines) =>
      Math.round(lines * theme.fontSize),
    );
    // Long tick labels widen the margin. It never narrows again, or labels and ranges could chase each other.
    const margin = { l: Math.max(l, this.widest?.[theme.key] ?? 0), b, r: theme.fontSize, t: 7 };
    return {
      ...theme.layout(),
      xaxis: { ...theme.axis(xaxis), automargin: false, tickangle: 0 },
      yaxis: theme.axis(yaxis),
      margin,
    };
  }

  drawAxes() {
    const { xaxis, yaxis } = this.panel.layout;
    const key = JSON.stringify([xaxis, yaxis, this.size, this.stage.theme.key]);
    if (key === this.axesKey) return;
    this.axesKey = key;
    const [width, height] = this.size;
    // On a touch screen a swipe must scroll the page; the menu zooms instead.
    const dragmode = matchMedia("(pointer: coarse)").matches ? false : "zoom";
    const first = !this.plot.on;
    window.Plotly.react(this.plot, [], { ...this.layout(), width, height, dragmode }, CONFIG);
    if (first) {
      this.plot.on("plotly_relayout", (change) => Object.keys(change).length && this.zoomed());
      this.plot.on("plotly_doubleclick", () => this.stage.store.zoom(this.name, null));
    }
    const { l, t, w, h } = this.plot._fullLayout._size;
    this.widest = { [this.stage.theme.key]: l };
    this.area = { left: l, top: t, width: w, height: h };
    this.overlay.style.translate = `${l}px ${t}px`;
    this.toPixels = { x: scale(xaxis, 0, w), y: scale(yaxis, h, 0) };
    this.stage.measured(this.name, [w, h]);
  }

  /** The data's coordinates at a pixel, with no more digits than a pixel resolves.
   * @param {number} left @param {number} top */
  valuesAt(left, top) {
    const { xaxis, yaxis } = this.panel.layout;
    return [valueAt(xaxis, left / this.area.width), valueAt(yaxis, 1 - top / this.area.height)];
  }

  /** @param {PointerEvent} event */
  hover(event) {
    if (!this.area) return;
    const corner = this.canvas.getBoundingClientRect();
    const [left, top] = [event.clientX - corner.left, event.clientY - corner.top];
    const inside = left >= 0 && top >= 0 && left <= corner.width && top <= corner.height;
    const dragging = event.buttons && event.pointerType !== "touch";
    this.stage.hover(inside && !dragging ? { [this.name]: this.valuesAt(left, top) } : null, event);
  }

  zoomed() {
    this.axesKey = null;
    this.zoomTo(this.plot.layout, 0, 1);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoomTo(this.panel.layout, (1 - factor) / 2, (1 + factor) / 2);
  }

  /** @param {any} layout @param {...number} fractions Of each of its axes. */
  zoomTo({ xaxis, yaxis }, ...fractions) {
    const ends = [xaxis, yaxis].flatMap((axis) => fractions.map((along) => valueAt(axis, along)));
    this.stage.store.zoom(this.name, ends);
  }

  destroy() {
    this.handles.match([], String, Object);
    this.resizes.disconnect();
    window.Plotly.purge(this.plot);
  }
}
