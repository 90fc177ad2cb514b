import { ask, dialog, notify } from "./alerts.js";
import { card, chip, die } from "./art.js";
import { button, choice, field, h } from "./dom.js";
import { send } from "./link.js";
import { recall, remember } from "./memory.js";
import { GAMES, t } from "./words.js";

/** @param {Lobby} lobby */
export function drawLobby(lobby) {
  const tables = lobby.tables.map(({ table, game, names, token }) =>
    h(
      "li",
      { class: "row" },
      h("span", { class: "grow" }, `${GAMES[game]}: ${names.join(", ")}`),
      button(t("sit"), () => goTo(table, token)),
      button(t("closeTable"), () =>
        ask(t("askClose"), t("closeTable"), () => send({ type: "close", table })),
      ),
    ),
  );
  return h(
    "div",
    { class: "lobby" },
    h("p", { class: "motto" }, t("motto")),
    h("div", { class: "games" }, gameCard("holdem", lobby), gameCard("craps", lobby)),
    tables.length > 0 &&
      h("section", { class: "panel" }, h("h2", {}, t("openTables")), h("ul", {}, ...tables)),
    h("div", { class: "row centred" }, ...lookBack()),
    !lobby.lan && h("p", { class: "quiet" }, t("needsLan")),
  );
}

export const lookBack = () =>
  ["review", "stats"].map((page) => button(t(page), () => location.assign(`#${page}`)));

/** @param {string} table @param {string} token */
export function goTo(table, token) {
  if (token) remember(`seat ${table}`, token);
  location.hash = `table=${table}`;
}

/** @param {(name: string) => void} sit */
export function nameForm(sit) {
  const name = h("input", {
    required: true,
    maxlength: 16,
    autocomplete: "nickname",
    autofocus: true,
    value: recall("name"),
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    remember("name", name.value);
    sit(name.value);
  };
  return h(
    "form",
    { class: "row", onsubmit },
    field(t("yourName"), name),
    h("button", { class: "primary" }, t("sit")),
  );
}

/** @param {string} game @param {Lobby} lobby */
function gameCard(game, lobby) {
  /** @param {string} name @param {string[]} values @param {string} usual */
  const option = (name, values, usual) => {
    const select = choice(
      values.map((value) => [value, t(value)]),
      recall(`${game} ${name}`, usual),
    );
    select.onchange = () => remember(`${game} ${name}`, select.value);
    return select;
  };
  const rules = option("rules", ["classic", "casino"], "classic");
  const bots = option("bots", [..."123456789"], "3");
  const level = option("level", ["easy", "medium", "hard"], "medium");
  const chips = option("chips", ["100", "1000", "10000"], "1000");
  const request = () => ({
    type: "open",
    game,
    rules: rules.value,
    bots: +bots.value,
    level: level.value,
    chips: +chips.value,
  });
  const start = () => send(request());
  const withFriends = () => {
    notify("");
    const box = dialog(t("withFriends"), [
      nameForm((name) => {
        box.close();
        send({ ...request(), name });
      }),
    ]);
  };
  const saved = game in lobby.saved;
  const art =
    game === "holdem"
      ? [card("As"), card("Kh"), chip(25), chip(100)]
      : [die(5), die(2), chip(5), chip(10)];
  return h(
    "section",
    { class: "game", "data-game": game },
    h("div", { class: "art", "aria-hidden": "true" }, ...art),
    h("h2", {}, GAMES[game]),
    h("p", {}, t(`${game}Pitch`)),
    h(
      "div",
      { class: "row" },
      saved &&
        button(t("goOn"), () => send({ type: "open", game, new: false }), {
          class: "primary grow",
        }),
      saved
        ? button(t("newGame"), () => ask(t("giveUp"), t("newGame"), start))
        : button(t("play"), start, { class: "primary grow" }),
      lobby.lan && button(t("withFriends"), withFriends),
    ),
    h(
      "div",
      { class: "fields" },
      field(t("ruleSet"), rules),
      field(t("chips"), chips),
      game === "holdem" && field(t("opponents"), bots),
      game === "holdem" && field(t("level"), level),
    ),
    h("p", { class: "quiet" }, t(`${game}Sets`)),
  );
}
