// A 3-D surface, drawn by Plotly alone. Its camera is kept in the settings, as a zoom is.

import { Figure } from "./figure.js";
import { literal } from "./theme.js";

const EYE = [0.55, -1.75, 0.85];

export class Surface extends Figure {
  get eye() {
    const kept = this.stage.store.zooms[this.name];
    return kept?.length === 3 ? kept : EYE;
  }

  layout() {
    const { theme } = this.stage;
    const [x, y, z] = this.eye;
    const axes = Object.entries(this.panel.layout.scene).map(([name, axis]) => [
      name,
      { ...theme.axis(axis), gridcolor: theme.muted, nticks: 5, showspikes: false },
    ]);
    const scene = {
      ...Object.fromEntries(axes),
      camera: { eye: { x, y, z }, center: { x: 0, y: 0, z: -0.15 } },
      aspectratio: { x: 1.1, y: 1.1, z: 0.55 },
      uirevision: `${this.eye}`,
    };
    return { ...theme.layout(), scene, margin: { l: 0, r: 0, t: 0, b: 0 } };
  }

  render() {
    if (!this.size) return;
    const [width, height] = this.size;
    const first = !this.plot.on;
    const layout = { ...this.layout(), width, height };
    window.Plotly.react(this.plot, this.traces, layout, {
      displayModeBar: false,
      plotGlPixelRatio: devicePixelRatio,
    });
    if (!first) return;
    this.plot.on("plotly_relayout", (change) => {
      const eye = change["scene.camera"]?.eye;
      if (eye) this.lookFrom([eye.x, eye.y, eye.z]);
    });
  }

  /** Its colours are the decisions, so they go while the answer is hidden. */
  get traces() {
    const { muted } = this.stage.theme;
    const plain = {
      colorscale: [
        [0, muted],
        [1, muted],
      ],
    };
    return this.panel.data.map((trace) => ({ ...trace, ...(this.stage.hiding ? plain : {}) }));
  }

  /** @param {number[]} eye */
  lookFrom(eye) {
    this.stage.store.zoom(
      this.name,
      eye.map((part) => Number(part.toFixed(3))),
    );
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.lookFrom(this.eye.map((part) => part * factor));
  }

  async complete() {
    const title = { text: literal(this.panel.title) };
    const sheet = {
      title,
      paper_bgcolor: this.stage.theme.paper,
      margin: { l: 0, r: 0, t: 48, b: 0 },
    };
    return { data: this.traces, layout: { ...this.layout(), ...sheet } };
  }
}
