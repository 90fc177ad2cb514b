/** Importing files of hands: dropped anywhere on the page, or chosen. */

import { dialog } from "./alerts.js";
import { button, field, h, panel } from "./dom.js";
import { restart, send } from "./link.js";
import { t } from "./words.js";

const PART = 300_000; // bytes: as text, it still fits one message
const PAUSE = 60; // ms between parts, to keep within the server's rate

/** Where the outcomes go, while files are going in. @type {HTMLElement | undefined} */
let report;
let refused = false;
let player = "";

/** @param {string[]} lines the first sums the file up */
export function showImported([first, ...rest]) {
  report?.append(h("p", {}, h("b", {}, first)), ...rest.map((line) => h("p", {}, line)));
}

/** @param {string} text */
export function refuseImport(text) {
  refused = true;
  report?.append(h("p", { role: "alert" }, text));
}

/** @param {Blob} part */
async function asBase64(part) {
  const bytes = new Uint8Array(await part.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Resolves to whether the server took all of it. @param {File} file @param {() => boolean} wanted */
async function upload(file, wanted) {
  const about = { type: "import", name: file.name.slice(0, 300), size: file.size, player };
  for (let start = 0; (!start || start < file.size) && wanted(); start += PART) {
    const data = await asBase64(file.slice(start, start + PART));
    if (!(await send({ ...about, start, data }))) return false;
    await new Promise((resume) => setTimeout(resume, PAUSE));
  }
  return true;
}

/** @param {File[]} files */
async function importFiles(files) {
  if (report || !files.length) return;
  const [outcomes, busy] = [h("div", { class: "outcomes" }), h("p", { role: "status" })];
  const box = dialog(t("importTitle"), [outcomes, busy]);
  report = outcomes;
  for (const file of files) {
    busy.textContent = t("importBusy", { name: file.name });
    refused = false;
    const sent = await upload(file, () => box.open).catch(() => false);
    if (!(sent || refused)) refuseImport(`${file.name}: ${t("importLost")}`);
  }
  busy.remove();
  report = undefined;
  const showNewHands = () => document.body.dataset.screen === "back" && restart();
  if (box.open) box.addEventListener("close", showNewHands);
  else showNewHands();
}

/** @param {boolean} open */
export function importPanel(open) {
  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange() {
      importFiles([...(picker.files ?? [])]);
      picker.value = "";
    },
  });
  const name = h("input", {
    value: player,
    maxlength: 200,
    oninput() {
      player = name.value.trim();
    },
  });
  return panel(
    t("importTitle"),
    open,
    h("p", {}, t("importAbout")),
    h("div", { class: "fields filters" }, field(t("importPlayer"), name)),
    h(
      "div",
      { class: "row" },
      button(t("importChoose"), () => picker.click()),
      picker,
    ),
  );
}

/** A browser left to itself would leave the page, to show the file. */
export function takeDroppedFiles() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    importFiles([...(event.dataTransfer?.files ?? [])]);
  });
}
