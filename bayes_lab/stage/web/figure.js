// What 2-D charts and 3-D surfaces share: a title, a menu, and a box that Plotly draws in.

import { button, download, element, menu, setAttribute, setText } from "./dom.js";

export class Figure {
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
      button("item", "SVG", () => this.save("svg")),
      button("item", "PNG", () => this.save("png")),
      button("item", "CSV", () => stage.export(name)),
    );
    const heading = element("div.heading", {}, this.title, this.legend, this.menu);
    this.box.append(this.unzoom);
    this.node = element("section.figure", { "data-panel": name }, heading, this.box);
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

  /** @param {"svg" | "png"} format */
  async save(format) {
    const [width, height] = [Math.max(760, this.size[0]), Math.max(520, this.size[1] + 60)];
    const options = { format, width, height, scale: format === "png" ? 2 : 1 };
    const image = await window.Plotly.toImage(await this.complete(options), options);
    download(`${this.stage.setup.lesson}-${this.name}.${format}`, image);
  }

  destroy() {
    this.resizes.disconnect();
    window.Plotly.purge(this.plot);
  }
}
