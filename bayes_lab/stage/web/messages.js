// What the stage has to say outside the scene: notices, progress, a lost connection, a hover.

import { button, element, setText } from "./dom.js";
import { showLines } from "./text.js";

export class Messages {
  /** @param {Record<string, string>} words @param {AbortSignal} signal @param {() => void} reconnected */
  constructor(words, signal, reconnected) {
    this.words = words;
    this.lines = element("div");
    const close = button("icon", "✕", () => this.notify([]), { "aria-label": words.close });
    this.notice = element("div.notice", { hidden: true, "data-notice": "" }, this.lines, close);
    this.failure = element("p.notice", { "data-failure": "" });
    this.offline = element("p.notice", { "data-offline": "" });
    this.progress = element("progress", { hidden: true, "aria-label": words.working });
    this.tip = element("div.tip", { hidden: true });
    const alerts = element(
      "div.alerts",
      { role: "alert" },
      this.notice,
      this.failure,
      this.offline,
    );
    this.node = element("div", {}, alerts, this.progress, this.tip);
    this.watchConnection(signal, reconnected);
  }

  /** Streamlit's root element tells the state of its socket.
   * @param {AbortSignal} signal @param {() => void} reconnected */
  watchConnection(signal, reconnected) {
    const attribute = "data-test-connection-state";
    const app = document.querySelector(`[${attribute}]`);
    const changes = new MutationObserver(() => {
      const connected = app.getAttribute(attribute) === "CONNECTED";
      setText(this.offline, connected ? "" : this.words.offline);
      if (connected) reconnected();
    });
    changes.observe(app, { attributeFilter: [attribute] });
    signal.addEventListener("abort", () => changes.disconnect());
  }

  /** @param {string[]} notices */
  notify(notices) {
    this.notice.hidden = !notices.length;
    showLines(this.lines, notices);
  }

  /** @param {{failure?: string, progress?: number | null}} reply */
  report({ failure = "", progress = null }) {
    setText(this.failure, failure);
    this.progress.hidden = progress === null;
    if (progress !== null) this.progress.value = progress;
  }

  /** @param {string[]} lines */
  showTip(lines) {
    this.tip.hidden = !lines.length;
    showLines(this.tip, lines);
  }

  /** On the side of the pointer that has more room. @param {{clientX: number, clientY: number}} at */
  moveTip({ clientX, clientY }) {
    const beside = (/** @type {number} */ at, /** @type {number} */ room) =>
      at < room * 0.6 ? `${at + 14}px` : `calc(${at - 14}px - 100%)`;
    this.tip.style.translate = `${beside(clientX, innerWidth)} ${beside(clientY, innerHeight)}`;
  }
}
