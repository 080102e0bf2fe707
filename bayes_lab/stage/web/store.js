// The settings, as the texts that a link would hold, and what the user is doing to them.

const SETTLE_MS = 180;
// These say how a lesson is shown, so they outlast a preset or a reset.
const KEPT = ["present", "hide", "pin", "only"];

export class Store {
  /** @type {Record<string, string>} Only those that differ from their defaults need be here. */
  texts = {};
  /** @type {Record<string, number[]>} Where handles have gone; Python turns that into texts. */
  drags = {};
  /** @type {object | null} The preset that the texts came from, until they are edited. */
  source = null;
  /** Counts changes, so that a reply can be matched to the state that it answers. */
  version = 0;
  replacedAt = 0;
  /** A control is moving: cheaper frames will do. */
  live = false;
  /** A control has not been let go: axes and link hold still. */
  held = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {Record<string, string>} texts @param {{live?: boolean}} [how] */
  set(texts, { live = false } = {}) {
    this.texts = { ...this.texts, ...texts };
    if (Object.keys(texts).some((name) => !KEPT.includes(name))) this.source = null;
    this.touch(live);
  }

  /** @param {string} name @param {number[]} position */
  drag(name, position) {
    this.drags = { ...this.drags, [name]: position };
    this.source = null;
    this.touch(true);
  }

  /** A whole new setting. @param {Record<string, string>} texts @param {string[]} [kept] */
  replace(texts, kept = KEPT) {
    const old = Object.entries(this.texts).filter(([name]) => kept.includes(name));
    this.texts = { ...Object.fromEntries(old), ...texts };
    this.source = texts;
    this.drags = {};
    this.replacedAt = this.version + 1;
    this.touch(false);
  }

  hold() {
    this.held = true;
  }

  release() {
    if (!this.held) return;
    this.held = false;
    this.touch(false);
  }

  /** Something that the picture depends on has changed. @param {boolean} live */
  touch(live) {
    this.version += 1;
    this.live = live;
    clearTimeout(this.settleTimer);
    if (live) this.settleTimer = setTimeout(() => this.touch(false), SETTLE_MS);
    this.changed();
  }

  /** Take over what Python made of a request. @param {any} reply @param {any} request */
  reconcile(reply, request) {
    if (!reply.link || request.version < this.replacedAt) return;
    this.drags = Object.fromEntries(
      Object.entries(this.drags).filter(([name, position]) => position !== request.drags[name]),
    );
    this.texts = { ...this.texts, ...reply.moved };
    if (request.version !== this.version) return;
    // A refused text stays where it was typed, beside its message.
    const refused = Object.entries(this.texts).filter(([name]) => name in reply.faults);
    this.texts = { ...reply.link, ...Object.fromEntries(refused) };
  }

  /** @param {string} name */
  isOn(name) {
    return this.texts[name] === "1";
  }

  /** @returns {Record<string, number[]>} The ranges of each zoomed chart. */
  get zooms() {
    const parts = (this.texts.zoom ?? "").split(";").filter(Boolean);
    const pairs = parts.map((part) => part.split(":"));
    return Object.fromEntries(
      pairs.map(([name, ends = ""]) => [name, ends.split(",").map(Number)]),
    );
  }

  /** @param {string} chart @param {number[] | null} numbers */
  zoom(chart, numbers) {
    const zooms = Object.entries({ ...this.zooms, [chart]: numbers }).filter(([, view]) => view);
    this.set({ zoom: zooms.map(([name, view]) => `${name}:${view}`).join(";") });
  }
}
