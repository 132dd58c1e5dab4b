// For every page. A classic script, so that it also runs from file://.
// The contents of <main> may be replaced at any time; a "failmap:content" event says so.
"use strict";

window.failmap = (() => {
  const scriptUrl = document.currentScript.src;

  /** Make an element. Children that are strings become text, never markup. */
  function element(tag, attributes = {}, ...children) {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return node;
  }

  /** The text of a block of code. One with control characters carries its true text as JSON. */
  function codeText(code) {
    return code.dataset.exact ? JSON.parse(code.dataset.exact) : code.textContent;
  }

  async function copy(button) {
    const code = button.parentElement.querySelector("code");
    try {
      await navigator.clipboard.writeText(codeText(code));
      button.textContent = "Copied";
    } catch {
      // There is no clipboard without HTTPS.
      getSelection().selectAllChildren(code);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1600);
  }

  // Switching to another variant keeps the switcher where it is on the screen, and the contract folded or not.
  const PLACE = "failmap:place";

  function rememberPlace(switcher, id) {
    const place = { id, top: switcher.getBoundingClientRect().top, unfolded: document.querySelector(".fold")?.open };
    try {
      sessionStorage.setItem(PLACE, JSON.stringify(place));
    } catch {
      // Where the browser forbids storage, the next page starts at its top.
    }
  }

  function takePlace() {
    try {
      const place = JSON.parse(sessionStorage.getItem(PLACE));
      sessionStorage.removeItem(PLACE);
      return place;
    } catch {
      return null;
    }
  }

  const place = takePlace();

  function restorePlace() {
    const switcher = document.querySelector(".variants");
    if (!place || !switcher || document.querySelector("[data-case]").dataset.case !== place.id) return;
    document.querySelector(".fold")?.toggleAttribute("open", Boolean(place.unfolded));
    scrollBy(0, switcher.getBoundingClientRect().top - place.top);
  }

  document.addEventListener("failmap:content", restorePlace);
  restorePlace();

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-copy]");
    if (button) copy(button);
    if (event.target.closest("[data-open], .button[href='#try']")) openEditor();
    const switcher = event.target.closest(".variants a")?.parentElement;
    if (switcher) rememberPlace(switcher, event.target.closest("a").title);
  });

  document.addEventListener("keydown", (event) => {
    const typing = event.composedPath()[0].closest("input:not([type=checkbox]), textarea, select, [contenteditable]");
    const box = document.querySelector("[data-search]");
    if (event.key !== "/" || event.metaKey || event.ctrlKey !== event.altKey || typing || !box) return;
    event.preventDefault();
    box.focus();
    box.select();
  });

  /** What comes before the query in a search's address. See search.js. */
  const queryMark = (query) => (query.length > 300 ? "#" : "?");

  document.querySelector(".masthead [role=search]")?.addEventListener("submit", (event) => {
    const { action, elements } = event.target;
    event.preventDefault();
    location.assign(action + queryMark(elements.q.value) + new URLSearchParams({ q: elements.q.value }));
  });

  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("details:is(.value, .more):not([open])");
    const unfold = (open) => folded.forEach((details) => (details.open = open));
    unfold(true);
    addEventListener("afterprint", () => unfold(false), { once: true });
  });

  /** The editor is loaded only when it is asked for. `quietly` leaves the focus where it is. */
  async function openEditor({ quietly } = {}) {
    const button = document.querySelector("[data-editor] [data-open]:enabled");
    if (!button) return;
    const say = (message) => (button.nextElementSibling.textContent = message);
    if (location.protocol === "file:") return say("Browsers do not run Python on a page opened as a file. Use “failmap serve”, or any web server.");
    button.disabled = true;
    say("Loading…");
    try {
      await (await import(new URL("editor.js", scriptUrl))).open(button.closest("[data-editor]"), { quietly });
    } catch {
      button.disabled = false;
      say("The editor could not be loaded. Check your connection, then try again.");
    }
  }

  return { element, codeText, queryMark, openEditor };
})();
