/** The connection. It comes back by itself, and sends one move at a time. */

import { notify } from "./alerts.js";
import { t, words } from "./words.js";

/** @type {WebSocket} */
let socket;
let awaited = false;
/** The state on screen, which a move must name. Empty while the screen is catching up. */
export const shown = { moment: "" };

/** @param {() => void} greet @param {(message: any) => void} hear */
export function connect(greet, hear, failures = 0) {
  socket = new WebSocket(`ws://${location.host}/ws`);
  socket.onopen = greet;
  socket.onmessage = (event) => {
    if (failures) notify("");
    failures = 0;
    awaited = false;
    hear(JSON.parse(event.data));
  };
  socket.onclose = (event) => {
    shown.moment = "";
    if (event.code === 1008 && !document.body.dataset.screen?.match(/table|lobby/)) return;
    if (words.texts.reconnecting) notify(event.reason || t("reconnecting"), true);
    setTimeout(() => connect(greet, hear, failures + 1), Math.min(3000, 300 * 2 ** failures));
  };
}

/** @param {Record<string, unknown>} message */
export function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** Sends a line, as it would be typed at the terminal. @param {string} line */
export function say(line, moment = shown.moment) {
  if (awaited || !moment) return;
  awaited = true;
  notify("");
  send({ type: "line", line, moment });
}
