import { dialog } from "./alerts.js";
import { choice, field, h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { PACES } from "./pace.js";
import { t, words } from "./words.js";

export function applySettings() {
  document.body.classList.toggle("four-colours", Boolean(recall("fourColours")));
  document.body.classList.toggle("still", recall("pace") === "off");
  document.body.classList.toggle("keys", Boolean(recall("shortcuts", "on")));
}

/** @param {string} name @param {string} value */
function set(name, value) {
  remember(name, value);
  applySettings();
}

/** @param {() => void} greet says hello again, in the new language */
export function languageChoice(greet) {
  const select = choice(
    [
      ["en", "English"],
      ["pt", "Português"],
    ],
    words.lang,
    { "aria-label": t("language") },
  );
  select.onchange = () => {
    remember("lang", select.value);
    document.querySelector("dialog")?.close();
    greet();
  };
  return select;
}

/** @param {() => void} greet */
export function openSettings(greet) {
  const pace = choice(
    Object.keys(PACES).map((name) => [name, t(name)]),
    recall("pace", "normal"),
  );
  pace.onchange = () => set("pace", pace.value);
  const switches = ["sound", "fourColours", "alwaysCoach", "shortcuts"].map((name) => {
    const box = h("input", {
      type: "checkbox",
      checked: Boolean(recall(name, name === "shortcuts" ? "on" : "")),
    });
    box.onchange = () => set(name, box.checked ? "on" : "");
    return h("label", { class: "switch" }, box, t(name));
  });
  dialog(t("settings"), [
    h(
      "div",
      { class: "fields" },
      field(t("language"), languageChoice(greet)),
      field(t("pace"), pace),
    ),
    ...switches,
  ]);
}
