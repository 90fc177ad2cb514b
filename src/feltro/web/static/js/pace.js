/** How long each step stays on screen. */

import { recall } from "./memory.js";

/** @type {Record<string, number>} */
export const PACES = { slow: 1300, normal: 650, fast: 250, off: 0 };
export const haste = { skipping: false };

export const isStill = () =>
  recall("pace") === "off" || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} length */
export async function beat(length) {
  const end = performance.now() + length * (PACES[recall("pace", "normal")] ?? 0);
  while (performance.now() < end && !haste.skipping && !document.hidden) {
    await new Promise((wake) => setTimeout(wake, 30));
  }
}
