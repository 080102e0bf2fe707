// The lecturer's tools: the tour, hiding the answer, pinning, sharing and projector mode.

import { button, element, menu, setAttribute, setText } from "./dom.js";

export class Toolbar {
  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    const { store, setup } = stage;
    const { words } = setup;
    const flip = (/** @type {string} */ name) =>
      store.set({ [name]: store.isOn(name) ? "0" : "1" });
    this.stage = stage;
    this.switches = {
      tour: button("button", words.tour, () => stage.tour.go(stage.tour.step ? 0 : 1)),
      hide: button("button", words.hide, () => flip("hide")),
      pin: button("button", words.pin, () => this.pin(), { title: words.pinHelp }),
      present: button("button", words.present, () => flip("present")),
    };
    for (const [name, node] of Object.entries(this.switches)) node.name = name;
    this.switches.tour.hidden = !setup.tour.length;
    this.items = element("div.stack");
    this.share = menu(element("summary.button", {}, words.share), this.items);
    this.share.addEventListener("toggle", () => this.share.open && this.fillShareMenu());
    this.node = element("div.toolbar", {}, ...Object.values(this.switches), this.share);
  }

  show() {
    for (const [name, node] of Object.entries(this.switches)) {
      setAttribute(node, "aria-pressed", String((this.stage.store.texts[name] || "0") !== "0"));
    }
  }

  pin() {
    const { pin, ...texts } = this.stage.store.texts;
    // The question mark keeps the text from being empty when all is at its default.
    this.stage.store.set({ pin: pin ? "" : `?${new URLSearchParams(texts)}` });
  }

  /** A link to what is on show. */
  get link() {
    const url = new URL(location.href);
    const language = url.searchParams.get("lang");
    const texts = Object.entries(this.stage.link);
    url.search = new URLSearchParams(language ? [...texts, ["lang", language]] : texts).toString();
    // Community Cloud serves the app's frame under this prefix; visitors come in without it.
    url.pathname = url.pathname.replace("/~/+/", "/");
    return url.href;
  }

  fillShareMenu() {
    const { stage } = this;
    const { words } = stage.setup;
    this.address = element("input.wide", {
      type: "text",
      readonly: true,
      "aria-label": words.link,
    });
    this.address.value = this.link;
    const copy = button("item", words.copyLink, async () => {
      this.address.select();
      // The clipboard is closed to plain http, as on a lecturer's laptop; the selection is not.
      if (navigator.clipboard) await navigator.clipboard.writeText(this.address.value);
      else document.execCommand("copy");
      setText(copy, words.copied);
    });
    const files = [["script", words.script], ...(stage.scene?.downloads ?? [])];
    const downloads = files.map(([name, label]) => button("item", label, () => stage.export(name)));
    this.items.replaceChildren(this.address, copy, ...downloads, this.controlPicker());
  }

  /** A slide may show just the controls that it is about. */
  controlPicker() {
    const { store, controls, setup } = this.stage;
    const only = store.texts.only?.split(",");
    const onchange = () => {
      const names = boxes.filter((box) => box.checked).map((box) => box.value);
      store.set({ only: names.length === boxes.length ? "" : names.join(",") || "none" });
    };
    const boxes = controls.specs.map(({ name }) =>
      element("input", {
        type: "checkbox",
        value: name,
        checked: !only || only.includes(name),
        onchange,
      }),
    );
    const rows = controls.specs.map(({ label }, index) =>
      element("label.check", {}, boxes[index], label),
    );
    return element("details.more", {}, element("summary", {}, setup.words.only), ...rows);
  }

  /** The link follows each reply while the menu is open. */
  showLink() {
    if (this.share.open && this.address) this.address.value = this.link;
  }
}
