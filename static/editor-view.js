// The text editor: CodeMirror, with a tab for each file.

import { load } from "./editor-libraries.js";

const { element } = window.failmap;
const PACKAGES = ["state", "view", "commands", "language", "lang-python"].map((name) => `@codemirror/${name}`);
const TAB_LEAVES_FOR = 5000; // milliseconds

// The site's variables give the colours, so the editor follows the light or dark setting.
const LOOK = {
  "&": { maxHeight: "min(34rem, 70vh)", fontSize: "var(--editor-size)" },
  "&.cm-focused": { outline: "2px solid var(--link)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.65" },
  ".cm-content": { minHeight: "7rem", padding: ".6rem 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 .75rem" },
  ".cm-gutters": { paddingLeft: ".5rem", border: "0", background: "var(--wash)", color: "var(--soft)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--rule)" },
};

function colours({ HighlightStyle, syntaxHighlighting, tags }) {
  const style = HighlightStyle.define([
    { tag: tags.keyword, color: "var(--keyword)" },
    { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
    { tag: tags.string, color: "var(--string)" },
    { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
    { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], fontWeight: "600" },
  ]);
  return syntaxHighlighting(style);
}

/** Left to replace a selection itself, Chromium tries to keep its colour in an inline style, which the policy forbids. */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || view.state.selection.main.empty || view.state.readOnly) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

function tabList(files, show) {
  const tabs = files.map(({ path, readOnly }) => element("button", { type: "button", role: "tab", ...(readOnly && { class: "read-only" }) }, path));
  const list = element("div", { class: "tabs", role: "tablist", "aria-label": "Files" }, ...tabs);
  tabs.forEach((tab, index) => tab.addEventListener("click", () => show(files[index].path)));
  list.addEventListener("keydown", (event) => {
    const at = tabs.indexOf(event.target);
    const next = tabs.at({ ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key] ?? Infinity);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  });
  list.hidden = files.length < 2;
  return list;
}

/**
 * Make an editor of `files`, each with its `path`, its `text` and perhaps `readOnly`. Each file has its own undo history.
 * `onEdit` is called after the reader changes one, and `onRun` at Ctrl+Enter.
 */
export async function createEditor(libraries, files, { onEdit, onRun }) {
  const cm = await load(libraries, ...PACKAGES, "@lezer/highlight");
  const shared = [cm.lineNumbers(), cm.history(), cm.indentOnInput(), cm.bracketMatching(), cm.highlightSpecialChars()];
  const letTabLeave = { key: "Escape", run: (view) => view.setTabFocusMode(TAB_LEAVES_FOR) }; // even if Escape also drops a selection
  const keys = [{ key: "Mod-Enter", run: () => (onRun(), true) }, letTabLeave, cm.indentWithTab, ...cm.defaultKeymap, ...cm.historyKeymap];
  shared.push(colours(cm), cm.keymap.of(keys), cm.EditorView.lineWrapping, cm.EditorView.theme(LOOK));
  shared.push(cm.EditorView.domEventHandlers({ beforeinput: typeOverSelection }));
  shared.push(cm.EditorView.updateListener.of(({ transactions }) => transactions.some(isByReader) && onEdit()));
  const isByReader = (transaction) => transaction.docChanged && !transaction.annotation(cm.Transaction.remote);

  function stateOf({ path, text, readOnly }) {
    const label = files.length > 1 ? `${path}${readOnly ? ", which cannot be edited" : ""}` : "Your Python code";
    const own = [cm.EditorState.readOnly.of(Boolean(readOnly)), cm.indentUnit.of(/^\t/m.test(text) ? "\t" : "    ")];
    own.push(cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }), path.endsWith(".py") ? cm.pythonLanguage : []);
    return cm.EditorState.create({ doc: text, extensions: [shared, own] });
  }

  // In a shadow root CodeMirror adopts its style sheet. Elsewhere it would add a <style>, which the policy forbids.
  const host = element("div", { class: "editor", ...(files.length > 1 && { role: "tabpanel", "aria-label": "The chosen file" }) });
  const root = host.attachShadow({ mode: "open" });
  const states = new Map(files.map((file) => [file.path, stateOf(file)]));
  let shown = files[0].path;
  const view = new cm.EditorView({ state: states.get(shown), parent: root, root });
  const current = (path) => (path === shown ? view.state : states.get(path));
  const tabs = tabList(files, show);

  function show(path) {
    states.set(shown, view.state);
    if (path !== shown) view.setState(states.get((shown = path)));
    [...tabs.children].forEach((tab, index) => {
      tab.ariaSelected = files[index].path === path;
      tab.tabIndex = files[index].path === path ? 0 : -1;
    });
  }

  show(shown);
  return {
    nodes: [tabs, host],
    focus: () => view.focus(),
    undo: () => cm.undo(view),
    textOf: (path) => current(path).doc.toString(),
    replace(path, text) {
      const { doc } = current(path);
      if (doc.toString() === text) return;
      const annotations = [cm.Transaction.remote.of(true), cm.isolateHistory.of("full")];
      const change = current(path).update({ changes: { from: 0, to: doc.length, insert: text }, annotations });
      if (path === shown) view.dispatch(change);
      else states.set(path, change.state);
    },
    markEdited: (paths) => [...tabs.children].forEach((tab, index) => tab.classList.toggle("edited", paths.includes(files[index].path))),
    goTo(path, number) {
      if (states.has(path)) show(path);
      const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: line.from, head: line.to }, scrollIntoView: true });
      view.focus();
    },
  };
}
