// Numbered requests to Python. The latest wins, and a lost one is sent again.

import { decode } from "./decode.js";

const PACE_MS = 20;
const MOST_IN_FLIGHT = 5;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 4000;

// Numbers rise across the stages of one tab, so that no stale reply can pass for a new one.
let lastId = 0;

export class Channel {
  /** @type {Map<number, {request: any, sentAt: number}>} */
  inFlight = new Map();
  /** @type {number[]} Recent round trips. The server's own time counts up to one pace. */
  delays = [];
  wanted = false;
  sentAt = 0;
  retryMs = FIRST_RETRY_MS;

  /**
   * @param {string} lesson
   * @param {() => object} compose Called at the last moment, so that a request is never stale.
   * @param {(reply: any, request: any) => void} receive `request` is null for the page's first reply.
   * @param {AbortSignal} signal
   */
  constructor(lesson, compose, receive, signal) {
    Object.assign(this, { lesson, compose, receive, signal });
    window.addEventListener("bayes-lab-reply", () => this.collect(), { signal });
    window.addEventListener("message", dropEcho, { signal, capture: true });
    document.addEventListener("visibilitychange", () => this.pump(), { signal });
  }

  get idle() {
    return !this.wanted && !this.inFlight.size;
  }

  ask() {
    this.wanted = true;
    this.pump();
  }

  pump() {
    clearTimeout(this.paceTimer);
    if (!this.wanted || !this.send || this.signal.aborted || document.hidden) return;
    // A distant server needs several requests under way to keep up the frame rate.
    const delay = this.delays.length ? Math.min(...this.delays) : 0;
    if (this.inFlight.size >= Math.min(MOST_IN_FLIGHT, 1 + Math.floor(delay / PACE_MS))) return;
    const wait = this.inFlight.size ? this.sentAt + PACE_MS - performance.now() : 0;
    if (wait > 0) {
      this.paceTimer = setTimeout(() => this.pump(), wait);
      return;
    }
    const request = { ...this.compose(), id: ++lastId };
    this.wanted = false;
    this.sentAt = performance.now();
    this.inFlight.set(request.id, { request, sentAt: this.sentAt });
    withoutTimers(() => this.send("request", request));
    this.expectReply();
  }

  expectReply() {
    clearTimeout(this.retryTimer);
    if (!this.inFlight.size) return;
    this.retryTimer = setTimeout(() => {
      this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
      this.resend();
    }, this.retryMs);
  }

  /** The overdue requests stay known: a slow reply is still welcome. */
  resend() {
    this.overdue = new Map([...(this.overdue ?? []), ...this.inFlight].slice(-50));
    this.inFlight.clear();
    this.ask();
  }

  collect() {
    const carrier = window.bayesLabCarrier;
    if (!carrier?.parentElement.isConnected) return;
    const reply = decode(carrier.data);
    if (reply.lesson !== this.lesson) return;
    this.send = carrier.setStateValue;
    const sent = this.inFlight.get(reply.id) ?? this.overdue?.get(reply.id);
    if (sent) {
      const delay = performance.now() - sent.sentAt - Math.max(0, reply.took - PACE_MS);
      this.delays = [...this.delays.slice(-19), delay];
      this.retryMs = Math.max(FIRST_RETRY_MS, 3 * reply.took);
      // Streamlit merges requests that queue up, so a reply also answers all before it.
      for (const requests of [this.inFlight, this.overdue ?? new Map()]) {
        for (const id of requests.keys()) if (id <= reply.id) requests.delete(id);
      }
      this.expectReply();
    }
    if (sent || reply.id === 0) this.receive(reply, sent?.request ?? null);
    this.pump();
  }
}

/**
 * Streamlit sends a value from a zero-delay timer, and after a click or a key Chromium holds timers
 * back until it has painted. As a microtask, the request leaves up to a frame sooner.
 * @param {() => void} send
 */
function withoutTimers(send) {
  const { setTimeout } = window;
  window.setTimeout = (task) => queueMicrotask(task);
  try {
    send();
  } finally {
    window.setTimeout = setTimeout;
  }
}

/**
 * Outside a frame, Streamlit posts its news for a host page to itself, and then spends a
 * millisecond of every frame on finding that the sender is no host.
 * @param {MessageEvent} event
 */
function dropEcho(event) {
  if (event.source === window && event.data?.type === "SCRIPT_RUN_STATE_CHANGED")
    event.stopImmediatePropagation();
}
