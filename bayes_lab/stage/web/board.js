// Lays a scene out: readouts on top, panels in columns, notes below.

import { Chart } from "./chart.js";
import { element, setChildren, Views } from "./dom.js";
import { Prose, Readouts, showLines, Table } from "./text.js";

const KINDS = { chart: Chart, table: Table, prose: Prose };

export class Board {
  readouts = new Readouts();
  panels = new Views();
  columns = new Views();
  grid = element("div.columns");
  notes = element("div.notes");
  node = element("div.board", {}, this.readouts.node, this.grid, this.notes);

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** @returns {Chart[]} */
  get charts() {
    return this.panels.all.filter((view) => view instanceof Chart);
  }

  /** @param {any} scene */
  show(scene) {
    const { stage } = this;
    const keyOf = ({ kind, name }) => `${kind} ${name}`;
    const panels = scene.columns.flat();
    const views = this.panels.match(
      panels,
      keyOf,
      ({ kind, name }) => new KINDS[kind](name, stage),
    );
    const columns = this.columns.match([...scene.columns.keys()], String, () =>
      element("div.column"),
    );
    columns.forEach((column, index) => {
      column.style.flexGrow = scene.widths[index] ?? 1;
      setChildren(
        column,
        scene.columns[index].map((panel) => views[panels.indexOf(panel)].node),
      );
    });
    setChildren(this.grid, columns);
    // Notes that come and go in mid-drag must not resize the plots.
    this.notes.style.height = stage.store.held
      ? this.notes.style.height || `${this.notes.offsetHeight}px`
      : "";
    for (const [index, view] of views.entries()) view.show(panels[index]);
    this.readouts.show(scene.readouts, stage);
    showLines(this.notes, stage.hiding ? [] : scene.notes);
  }

  destroy() {
    this.panels.match([], String, Object);
  }
}

/** Images decode off the main thread, before a frame is drawn. @param {any} scene */
export function decodeImages(scene) {
  const images = scene.columns.flat().flatMap((panel) => panel.layout?.images ?? []);
  return Promise.all(
    images.map(async (image) => {
      image.bitmap = await createImageBitmap(new Blob([image.source], { type: "image/png" }));
    }),
  );
}
