// The stage: settings go to Python through the channel, and scenes come back to the board.

import { Board, decodeImages } from "./board.js";
import { Channel } from "./channel.js";
import { Controls } from "./controls.js";
import { download, element, setAttribute } from "./dom.js";
import { Messages } from "./messages.js";
import { Store } from "./store.js";
import { Theme } from "./theme.js";
import { Toolbar } from "./toolbar.js";
import { Tour } from "./tour.js";

const HOVER_REST_MS = 40;

/** @type {Stage | undefined} */
let current;

/** Streamlit calls this on each full run of the page, and when the theme changes.
 * @param {HTMLElement} parent @param {any} setup */
export function show(parent, setup) {
  const same = ["lesson", "language"].every((key) => current?.setup[key] === setup[key]);
  if (!same || current.root.parentNode !== parent) {
    current?.destroy();
    current = new Stage(parent, setup);
  }
  const stage = current;
  stage.update(setup);
  return () => parent.isConnected || stage.destroy();
}

export class Stage {
  life = new AbortController();
  /** @type {Record<string, number[]>} Each chart's plotting area in pixels. */
  sizes = {};
  /** @type {Record<string, string>} The settings of the picture on show. */
  link = {};
  frames = 0;
  visit = -1;

  /** @param {HTMLElement} parent @param {any} setup */
  constructor(parent, setup) {
    const { signal } = this.life;
    this.setup = setup;
    this.store = new Store(() => this.changed());
    this.channel = new Channel(
      setup.lesson,
      () => this.compose(),
      (...answer) => this.receive(...answer),
      signal,
    );
    this.messages = new Messages(setup.words, signal, () => this.channel.resend());
    this.tour = new Tour(this, signal);
    this.toolbar = new Toolbar(this);
    this.controls = new Controls(this);
    this.board = new Board(this);
    const heading = element(
      "div.title",
      {},
      element("h1", {}, setup.title),
      element("p", {}, setup.sentence),
    );
    this.root = element(
      "div.stage",
      { "data-stage": setup.lesson, "data-frame": 0, "aria-busy": "true" },
      element("div.top", {}, heading, this.toolbar.node),
      this.tour.node,
      element("div.body", {}, this.controls.node, this.board.node),
      this.messages.node,
    );
    parent.append(this.root);
    document.documentElement.lang = setup.language;
    window.addEventListener("pointerdown", (event) => this.closeMenus(event.target), { signal });
    window.addEventListener("focusin", (event) => this.closeMenus(event.target), { signal });
    window.addEventListener("keydown", (event) => this.escape(event), { signal });
    this.plotlyLoaded = plotly();
  }

  get hiding() {
    return this.store.isOn("hide");
  }

  /** @param {any} setup */
  update(setup) {
    this.theme = null;
    if (setup.notices.length && setup.run !== this.run) this.messages.notify(setup.notices);
    this.run = setup.run;
    if (setup.visit > this.visit) {
      this.visit = setup.visit;
      this.root.scrollIntoView({ block: "nearest" });
      this.store.replace(setup.link, []);
    } else {
      this.store.touch(false);
    }
    this.channel.collect();
  }

  changed() {
    if (this.life.signal.aborted) return;
    this.channel.ask();
    setAttribute(this.root, "aria-busy", "true");
    this.showSettings();
  }

  /** All that needs no reply. */
  showSettings() {
    const mode = ["present", "hide"].filter((name) => this.store.isOn(name)).join(" ");
    const restyle = !this.theme || mode !== this.mode;
    if (restyle) {
      this.mode = mode;
      setAttribute(document.documentElement, "data-bayes-lab", mode);
      this.theme = new Theme(this.setup.palette, this.root, this.store.isOn("present"));
    }
    for (const part of [this.controls, this.toolbar, this.tour]) part.show();
    if (restyle && this.scene) this.board.show(this.scene);
  }

  compose() {
    const { texts, drags, live, held, version } = this.store;
    const drawn = this.board.charts.filter((chart) => held && chart.area);
    return {
      texts,
      drags,
      live,
      held,
      version,
      visit: this.visit,
      panel: this.panel,
      sizes: this.sizes,
      windows: Object.fromEntries(drawn.map((chart) => [chart.name, chart.window])),
      again: version === this.answeredVersion,
      hover: this.hovered,
      export: this.exporting,
    };
  }

  /** @param {any} reply @param {any} request */
  receive(reply, request) {
    if (reply.visit < this.visit || (!request && this.scene)) return;
    if (request) this.store.reconcile(reply, request);
    const unfinished = typeof reply.progress === "number";
    const version = request && !unfinished ? request.version : -1;
    if (reply.controls) [this.panel, this.controls.specs] = [reply.panel, reply.controls];
    if (reply.faults) this.controls.faults = reply.faults;
    if (request?.export && request.export === this.exporting) {
      this.exporting = null;
      if (reply.file) download(reply.file.name, new Blob([reply.file.content]));
    }
    if (reply.hover && this.hovered) this.messages.showTip(reply.hover);
    if (!reply.scene && !reply.failure) return;

    this.answeredVersion = version;
    // The next request leaves before this frame is drawn, so that both sides work at once.
    if (unfinished && !request?.live) this.channel.ask();
    else this.channel.pump();
    this.draw(reply, version);
  }

  /** @param {any} reply @param {number} version Of the settings that the reply fully answers. */
  async draw(reply, version) {
    await Promise.all([this.plotlyLoaded, reply.scene && decodeImages(reply.scene)]);
    if (reply.id < this.drawnId || this.life.signal.aborted) return;
    this.drawnId = reply.id;
    this.showSettings();
    this.messages.report(reply);
    if (reply.scene) {
      [this.scene, this.link] = [reply.scene, reply.link];
      this.board.show(this.scene);
      this.toolbar.showLink();
    }
    setAttribute(this.root, "data-frame", ++this.frames);
    if (this.store.live) return;
    // A new layout may yet resize a chart, which asks for another frame.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    if (version === this.store.version) setAttribute(this.root, "aria-busy", "false");
  }

  /** Maps are computed for the pixels that they fill. @param {string} chart @param {number[]} size */
  measured(chart, size) {
    if (`${size}` === `${this.sizes[chart]}`) return;
    this.sizes = { ...this.sizes, [chart]: size };
    clearTimeout(this.resizeTimer);
    this.store.version += 1;
    setAttribute(this.root, "aria-busy", "true");
    this.resizeTimer = setTimeout(() => this.store.touch(this.store.live));
  }

  /** Python gives the exact numbers at the pointer, once it rests.
   * @param {Record<string, number[]> | null} place @param {PointerEvent} [event] */
  hover(place, event) {
    clearTimeout(this.hoverTimer);
    this.hovered = this.hiding ? null : place;
    if (!this.hovered) return this.messages.showTip([]);
    this.messages.moveTip(event);
    this.hoverTimer = setTimeout(() => this.channel.ask(), HOVER_REST_MS);
  }

  /** @param {string} what A file that Python makes. */
  export(what) {
    this.exporting = what;
    this.channel.ask();
  }

  /** @param {Node} target */
  closeMenus(target) {
    for (const menu of this.root.querySelectorAll(".bl-menu[open]"))
      menu.open = menu.contains(target);
  }

  /** @param {KeyboardEvent} event */
  escape({ key }) {
    if (key === "Escape" && this.store.isOn("present")) this.store.set({ present: "0" });
  }

  destroy() {
    if (this.life.signal.aborted) return;
    this.life.abort();
    this.board.destroy();
    this.root.remove();
    setAttribute(document.documentElement, "data-bayes-lab", null);
  }
}

/** Streamlit fetches Plotly for the hidden chart beside the stage, in its own time. */
async function plotly() {
  while (!window.Plotly) await new Promise((later) => setTimeout(later, 20));
  await document.fonts.ready;
}
