/** The statistics page. */

import { h, svg } from "./dom.js";
import { drawLeaks } from "./leaks.js";
import { selectionPanel } from "./selection.js";
import { count, t } from "./words.js";

const [LEFT, WIDTH, HEIGHT] = [64, 560, 190];

/** @param {string} label @param {[string, string][]} legend @param {SVGElement[]} marks */
const plot = (label, legend, ...marks) =>
  h(
    "figure",
    { class: "plot" },
    svg(
      "svg",
      { viewBox: `0 -10 ${LEFT + WIDTH + 10} ${HEIGHT + 36}`, role: "img", "aria-label": label },
      ...marks,
    ),
    h(
      "figcaption",
      { class: "row centred" },
      ...legend.map(([kind, name]) => h("span", { class: kind }, name)),
    ),
  );

/** @param {[number, number, number][]} curve hands so far, winnings, and winnings without luck */
function winnings(curve) {
  const amounts = curve.flatMap(([, real, fair]) => [real, fair]);
  const [low, high, hands] = [
    Math.min(...amounts),
    Math.max(...amounts),
    curve[curve.length - 1][0],
  ];
  /** @param {number} amount */
  const y = (amount) => HEIGHT * (1 - (amount - low) / (high - low || 1));
  /** @param {1 | 2} column @param {string} kind */
  const line = (column, kind) =>
    svg("polyline", {
      class: kind,
      points: curve
        .map((point) => `${LEFT + (WIDTH * point[0]) / hands},${y(point[column])}`)
        .join(" "),
    });
  return plot(
    t("winnings"),
    [
      ["real", t("winnings")],
      ["fair", t("withoutLuck")],
    ],
    svg("line", { x1: LEFT, x2: LEFT + WIDTH, y1: y(0), y2: y(0) }),
    ...[low, high].map((amount) =>
      svg("text", { x: LEFT - 6, y: y(amount) + 4 }, count(amount, { notation: "compact" })),
    ),
    svg("text", { x: LEFT + WIDTH, y: HEIGHT + 20 }, t("handNumber", { n: hands })),
    line(2, "fair"),
    line(1, "real"),
  );
}

/** @param {Record<string, {rolled: number, fair: number}>} dice */
function totals(dice) {
  const top = Math.max(...Object.values(dice).flatMap(({ rolled, fair }) => [rolled, fair]));
  const bars = Object.entries(dice).flatMap(([total, { rolled, fair }], n) => {
    const x = LEFT + (WIDTH * n) / 11;
    /** @param {number} times @param {number} offset @param {string} kind */
    const bar = (times, offset, kind) =>
      svg("rect", {
        class: kind,
        x: x + offset,
        width: 18,
        y: HEIGHT * (1 - times / top),
        height: (HEIGHT * times) / top,
      });
    return [
      bar(rolled, 0, "real"),
      bar(fair, 20, "fair"),
      svg("text", { x: x + 26, y: HEIGHT + 20 }, total),
    ];
  });
  return plot(
    t("rolled"),
    [
      ["real", t("rolled")],
      ["fair", t("fairDice")],
    ],
    ...bars,
  );
}

/** @param {StatsPage} page */
export function drawStats(page) {
  const { sections, leaks, nothing, players } = page;
  const drawn = sections.map(({ title, headings, rows, note, curve, dice }) => {
    const head = h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)));
    const body = rows.map(([name, ...cells]) =>
      h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((text) => h("td", {}, text))),
    );
    const table = h(
      "div",
      { class: "sheet", tabindex: 0, role: "group", "aria-label": title },
      h("table", {}, head, ...body),
    );
    return h(
      "section",
      { class: "panel" },
      h("h2", {}, title),
      curve && winnings(curve),
      dice && totals(dice),
      table,
      h("p", { class: "quiet" }, note),
    );
  });
  return h(
    "div",
    { class: "lobby" },
    !sections.length && h("p", { class: "panel" }, nothing),
    selectionPanel("stats", page, !sections.length && players.length > 0),
    leaks && drawLeaks(leaks),
    ...drawn,
  );
}
