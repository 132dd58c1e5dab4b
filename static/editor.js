// "Try a fix": the editor's buttons, its saved code and its runs. site.js loads this when the reader opens the editor.
//
// What is edited is a `subject`, from editor-program.js or editor-project.js. It has `files`, the `unit` that it runs, and
// `run(texts, execute)`, which resolves to a function that adds the results to the matrix and gives the nodes of a verdict.

import { execute, isLoaded } from "./editor-runs.js";
import { createEditor } from "./editor-view.js";

const { element } = window.failmap;
const rootPath = new URL("../", import.meta.url).pathname;
const $ = (selector) => document.querySelector(selector);
const button = (label, kind = "") => element("button", { class: `button ${kind}`, type: "button" }, label);

/**
 * Where the reader's code for a family is saved. What a member writes on a held or members-only case may hold its repair, so that
 * has a slot of its own, which members.js clears at sign-out.
 */
function savedCodeOf(firstId) {
  const [open, sealed] = ["code", "member-code"].map((kind) => `failmap:${kind}:${rootPath}:${firstId}`);
  const asMember = () => !$(".badge.open") && localStorage.getItem(`failmap:key:${rootPath}`);
  return {
    slots: [open, sealed],
    load() {
      try {
        return JSON.parse((asMember() && localStorage.getItem(sealed)) || localStorage.getItem(open));
      } catch {
        return null;
      }
    },
    /** Gives false if the browser will not store it. */
    save(state) {
      try {
        // A page can still be unsealed for a moment after a sign-out in another tab.
        if (asMember() || !window.failmap.sealed) localStorage.setItem(asMember() ? sealed : open, JSON.stringify(state));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** The page's case and its family's variants. */
function readCase() {
  const id = $("[data-case]").dataset.case;
  const links = [...document.querySelectorAll(".variants a")];
  const ids = $(".variants")?.dataset.ids?.split(" ") ?? (links.length ? links.map((link) => link.title) : [id]);
  return { id, ids, matrix: $("[data-matrix]") };
}

function loadStyles() {
  const link = element("link", { rel: "stylesheet", href: new URL("editor.css", import.meta.url) });
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

const styles = loadStyles();

/** Fill the panel with the editor. Rejects if that cannot be loaded. */
export async function open(panel, { quietly }) {
  const shown = readCase();
  const [runtime, libraries] = ["runtime", "libraries"].map((name) => new URL(panel.dataset[name], document.baseURI).href);
  const { subjectOf } = await import($("[data-function]") ? "./editor-program.js" : "./editor-project.js");
  const subject = await subjectOf({ ...shown, entry: panel.dataset.entry, libraries });
  const editor = await createEditor(libraries, subject.files, { onEdit: () => edited(), onRun: run });
  await styles;

  const sources = subject.files.filter(({ readOnly }) => !readOnly).map(({ path }) => path);
  const originals = new Map(sources.map((path) => [path, editor.textOf(path)]));
  const saved = savedCodeOf(shown.ids[0]);
  const status = element("div", { class: "outcome", role: "status" });
  const runButton = button(`Run the ${subject.unit}s`, "primary");
  const [stopButton, undoButton, resetButton, undoResetButton] = ["Stop", "Undo", "Reset", "Undo reset"].map((label) => button(label));
  let running = null; // the AbortController of the run in progress
  let lastRun = null; // the edits that the results belong to, as JSON
  let beforeReset = null;

  /** The text of each file that the reader has changed, by its path. Other files follow the curator's later edits. */
  function edits() {
    const texts = sources.map((path) => [path, editor.textOf(path)]);
    return Object.fromEntries(texts.filter(([path, text]) => text !== originals.get(path)));
  }

  /** The matrix is above the editor, which must not move when results come or go. */
  function keepingPlace(change) {
    const { top } = panel.getBoundingClientRect();
    change();
    if (top < innerHeight && shown.matrix.getBoundingClientRect().top < 0) scrollBy(0, panel.getBoundingClientRect().top - top);
  }

  /** Put a message in the place of any results. */
  function say(message) {
    keepingPlace(() => shown.matrix.querySelectorAll(".yours").forEach((cell) => cell.remove()));
    status.replaceChildren(element("p", {}, message));
  }

  function showProgress(printed) {
    if (!printed) return say("Running…");
    if (!status.querySelector("pre")) status.append(element("pre", { "aria-live": "off" }));
    status.querySelector("pre").append(printed);
  }

  function setRunning(controller) {
    running = controller;
    if (!running && document.activeElement === stopButton) runButton.focus();
    runButton.setAttribute("aria-disabled", Boolean(running));
    stopButton.disabled = !running;
  }

  async function run() {
    if (running) return;
    const controller = new AbortController();
    lastRun = JSON.stringify(edits());
    setRunning(controller);
    say(isLoaded() ? "Starting…" : "Loading Python, about 13 MB the first time…");
    const present = await subject.run(edits(), (job) => execute({ runtime, ...subject.runner }, job, controller.signal, showProgress));
    if (running !== controller) return;
    keepingPlace(() => status.replaceChildren(...present()));
    setRunning(null);
  }

  /** A result never stays under other code than its own, and nor does a run go on. */
  function codeChanged() {
    undoResetButton.hidden = beforeReset === null;
    editor.markEdited(Object.keys(edits()));
    if (lastRun === null || lastRun === JSON.stringify(edits())) return;
    lastRun = null;
    running?.abort();
    setRunning(null);
    say("The code has changed since the last run.");
  }

  function edited(undoable = null) {
    beforeReset = undoable;
    codeChanged();
    if (!saved.save({ code: edits(), beforeReset })) say("This browser will not save your code. Copy it before you leave the page.");
  }

  /** Earlier releases saved a program's code as one string. */
  function showEdits(texts) {
    for (const path of sources) editor.replace(path, (typeof texts === "string" ? texts : texts?.[path]) ?? originals.get(path));
  }

  function replaceEdits(texts, undoable) {
    showEdits(texts);
    edited(undoable);
  }

  function loadSaved() {
    const state = saved.load();
    showEdits(state?.code);
    beforeReset = state?.beforeReset ?? null;
    codeChanged();
  }

  runButton.addEventListener("click", run);
  stopButton.addEventListener("click", () => running?.abort());
  undoButton.addEventListener("click", editor.undo);
  resetButton.addEventListener("click", () => Object.keys(edits()).length && replaceEdits({}, edits()));
  undoResetButton.addEventListener("click", () => {
    replaceEdits(beforeReset);
    editor.focus();
  });
  status.addEventListener("click", ({ target: { dataset } }) => dataset.line && editor.goTo(dataset.file, Number(dataset.line)));
  // Unsealing a page replaces its panel.
  const gone = new AbortController();
  document.addEventListener("failmap:content", () => [running, gone].forEach((controller) => controller?.abort()), { once: true });
  // The saved code may have changed in another tab, or on another variant's page before the reader came back.
  addEventListener("storage", ({ key }) => saved.slots.includes(key) && loadSaved(), { signal: gone.signal });
  addEventListener("pageshow", ({ persisted }) => persisted && saved.load() && loadSaved(), { signal: gone.signal });

  const key = (name) => element("kbd", {}, name);
  const keys = element("span", {}, key("Ctrl"), "+", key("Enter"), " runs. ", key("Esc"), ", then ", key("Tab"), " leaves.");
  const bar = element("div", { class: "bar" }, runButton, stopButton, undoButton, resetButton, undoResetButton, keys);
  panel.replaceChildren(...editor.nodes, bar, status);
  setRunning(null);
  loadSaved();
  if (!quietly) editor.focus();
}
