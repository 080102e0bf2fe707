// The panel of controls, built from whatever Python declares.

import { button, element, setAttribute, setChildren, setText, Views } from "./dom.js";
import { swatch } from "./paint.js";
import { slider } from "./slider.js";
import { choice, matrix, seed, text, toggle } from "./widgets.js";

const WIDGETS = { slider, choice, matrix, seed, text, toggle };

export class Controls {
  /** @type {any[]} */
  specs = [];
  /** @type {Record<string, string>} */
  faults = {};
  views = new Views();

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    const { words, presets } = stage.setup;
    this.stage = stage;
    const options = presets.map(([label], value) => element("option", { value }, label));
    const onchange = () => stage.store.replace(presets[this.presets.value][1]);
    const prompt = element("option", { value: "", disabled: true }, `${words.presets}…`);
    this.presets = element(
      "select",
      { name: "preset", "aria-label": words.presets, onchange },
      prompt,
      ...options,
    );
    const reset = button("button", words.reset, () => stage.store.replace({}, ["present", "hide"]));
    this.open = element("div.stack");
    this.folded = element("div.stack");
    this.more = element("details.more", {}, element("summary", {}, words.more), this.folded);
    const top = element("div.line", {}, this.presets, reset);
    this.node = element(
      "div.controls",
      { role: "group", "aria-label": words.controls },
      top,
      this.open,
      this.more,
    );
  }

  show() {
    const { store, theme } = this.stage;
    const layout = [this.specs, store.texts.only, theme.key];
    if (layout.some((part, index) => part !== this.layout?.[index])) this.arrange();
    this.layout = layout;
    for (const { spec, widget, message, node } of this.views.all) {
      widget.show(store.texts[spec.name] ?? spec.default);
      setText(message, this.faults[spec.name] ?? "");
      setAttribute(node, "data-invalid", spec.name in this.faults);
    }
    const preset = this.stage.setup.presets.findIndex(([, texts]) => texts === store.source);
    this.presets.value = preset < 0 ? "" : preset;
  }

  arrange() {
    const { store, theme } = this.stage;
    const only = store.texts.only?.split(",").filter(Boolean) ?? [];
    const shown = this.specs.filter(({ name }) => !only.length || only.includes(name));
    const views = this.views.match(
      shown,
      (spec) => JSON.stringify([spec, theme.key]),
      (spec) => this.make(spec),
    );
    const isFolded = (/** @type {any} */ view) => view.spec.folded && !only.length;
    setChildren(
      this.open,
      views.filter((view) => !isFolded(view)).map((view) => view.node),
    );
    setChildren(
      this.folded,
      views.filter(isFolded).map((view) => view.node),
    );
    this.more.hidden = !views.some(isFolded);
  }

  /** @param {any} spec */
  make(spec) {
    const { theme } = this.stage;
    const marker = spec.ofClass === null ? null : theme.classMarker(spec.ofClass);
    const label = element("span.label", {}, marker && swatch({ marker }, theme), spec.label);
    const widget = WIDGETS[spec.kind](spec, label, this.stage);
    const message = element("p.fault", { role: "alert" });
    const attributes = { "data-control": spec.name, style: marker && `--accent: ${marker.color}` };
    return {
      spec,
      widget,
      message,
      node: element("div.control", attributes, ...widget.parts, message),
    };
  }
}
