/** The panel of a shared table: who is there, the clock, and the invitation. */

import { dialog } from "./alerts.js";
import { qrCode } from "./art.js";
import { button, enable, h, panel, refill } from "./dom.js";
import { say } from "./link.js";
import { count, t } from "./words.js";

/** @param {Seated["invite"]} invite */
export function friendsPanel(invite) {
  const list = h("ul", { class: "guests" });
  const clock = h("div", { class: "clock", role: "timer" });
  const [sitOut, sitIn, rebuy] = [
    button(t("sitOut"), () => say("sit out", "any")),
    button(t("sitIn"), () => say("sit in", "any")),
    button(t("rebuy"), () => say("rebuy", "any")),
  ];
  const share = () => {
    if (!invite) return;
    /** @type {HTMLInputElement} */
    const link = h("input", {
      readonly: true,
      value: invite.link,
      "aria-label": t("invite"),
      onfocus: () => link.select(),
    });
    dialog(t("invite"), [h("p", {}, t("inviteHow")), qrCode(invite.code), link]);
  };
  const banner = h("div", { class: "row centred banner", role: "status" });
  let deadline = 0;
  const tick = setInterval(() => {
    if (!clock.isConnected) clearInterval(tick);
    const left = Math.ceil((deadline - performance.now()) / 1000);
    clock.textContent = left > 0 ? t("seconds", { n: left }) : "";
    clock.classList.toggle("urgent", left < 11);
  }, 250);
  const actions = h(
    "div",
    { class: "row" },
    invite && button(t("invite"), share, { class: "primary" }),
    sitOut,
    sitIn,
    rebuy,
  );
  return {
    clock,
    banner,
    element: panel(t("friends"), true, list, actions),
    /** @param {TableView} view @param {Party} party */
    show({ shooter }, party) {
      const away = party.guests.find((guest) => guest.seat === party.you)?.away;
      deadline = party.seconds === null ? 0 : performance.now() + 1000 * party.seconds;
      enable(sitOut, !away);
      enable(sitIn, away);
      enable(rebuy, party.broke);
      sitIn.classList.toggle("primary", Boolean(away));
      rebuy.classList.toggle("primary", party.broke);
      const awaited = party.guests
        .filter((guest) => !guest.ready && !guest.away)
        .map((guest) => guest.name);
      const waiting = party.guests.some((guest) => guest.ready) && awaited.length > 0;
      refill(banner, [away, party.broke, waiting && awaited], () => {
        if (party.broke)
          return [t("broke"), button(t("rebuy"), () => rebuy.click(), { class: "primary" })];
        if (away) return [t("away"), button(t("sitIn"), () => sitIn.click(), { class: "primary" })];
        return [waiting && t("waitingFor", { names: awaited.join(", ") })];
      });
      refill(list, [party.guests, shooter], () =>
        party.guests.map((guest) => {
          const marks = {
            shooter: guest.seat === shooter,
            away: guest.away,
            ready: guest.ready,
            offline: !guest.online,
          };
          const notes = Object.entries(marks).flatMap(([name, applies]) =>
            applies ? [t(name)] : [],
          );
          return h(
            "li",
            { class: "row" },
            h("b", {}, guest.name),
            h("span", { class: "quiet grow" }, notes.join(" · ")),
            shooter !== undefined && count(guest.chips),
          );
        }),
      );
    },
  };
}
