/** Where each bet lies on the cloth. */

import { h } from "./dom.js";
import { t } from "./words.js";

export const POINTS = [4, 5, 6, 8, 9, 10];

/** @param {string} rules @param {(bet: string, label?: string) => HTMLElement} spot @param {string[]} bets */
export function drawLayout(rules, spot, bets) {
  /** @param {string} name @param {HTMLElement[]} spots */
  const area = (name, ...spots) => h("div", { class: name }, ...spots);
  /** @param {number} n */
  const number = (n) => h("div", { class: "number", "data-number": n }, String(n));
  if (rules === "classic") {
    return area(
      "layout classic",
      area("numbers", ...POINTS.map((n) => area("column", number(n)))),
      area("band", spot("any-craps"), spot("twelve")),
      spot("field"),
      spot("pass"),
    );
  }
  /** @param {number} n */
  const column = (n) =>
    area(
      "column",
      area("behind", spot(`dont-come-${n}`, "DC"), spot(`dont-come-odds-${n}`, "Odds")),
      spot(`lay-${n}`, "Lay"),
      number(n),
      spot(`place-${n}`, "Place"),
      spot(`buy-${n}`, "Buy"),
      area("behind", spot(`come-${n}`, "Come"), spot(`come-odds-${n}`, "Odds")),
    );
  /** @param {string} title @param {string[]} names */
  const group = (title, names) =>
    area("group", h("h3", {}, t(title)), ...names.map((name) => spot(name)));
  const hops = bets.filter((bet) => bet.startsWith("hop-")).map((bet) => spot(bet, bet.slice(4)));
  return area(
    "layout casino",
    area(
      "main",
      area("numbers", ...POINTS.map(column)),
      area("band wide-first", spot("come"), spot("dont-come")),
      area("band wide-first", spot("field"), area("band", spot("big-6"), spot("big-8"))),
      area("band wide-first", spot("dont-pass"), spot("dont-pass-odds", "Odds")),
      area("band wide-first", spot("pass"), spot("pass-odds", "Odds")),
    ),
    area(
      "props",
      group("hardways", ["hard-4", "hard-6", "hard-8", "hard-10"]),
      group("oneRoll", [
        "two",
        "three",
        "eleven",
        "twelve",
        "any-craps",
        "any-seven",
        "c-and-e",
        "horn",
        "world",
      ]),
      group("longShots", ["fire", "small", "tall", "all"]),
      h("details", {}, h("summary", {}, t("hops")), area("group", ...hops)),
    ),
  );
}
