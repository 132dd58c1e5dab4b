// An exercise's heading and its hints. exercise.js loads this.
"use strict";

(() => {
  const { element } = window.failmap;
  const root = new URL("../", document.currentScript.src);
  const $ = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const KINDS = { failure: "the cause", attempt: "a fix that fails", repair: "the repair" };

  /** How many hints of this case the reader has asked for. The count outlives a reload where the browser allows that. */
  function revealedCount(id) {
    const slot = `failmap:hints:${root.pathname}:${id}`;
    const count = { value: 0 };
    try {
      count.value = Number(localStorage.getItem(slot));
      count.save = () => localStorage.setItem(slot, count.value);
    } catch {
      count.save = () => {};
    }
    return count;
  }

  function symptom() {
    const words = [...$(".case-head h1").cloneNode(true).childNodes].filter((node) => node.nodeName !== "SMALL");
    const title = element("p", {}, element("strong", {}, ...words));
    const lede = $(".case-head .lede")?.cloneNode(true).childNodes ?? [];
    return [element("div", { class: "stop symptom" }, element("h2", {}, "Symptom"), element("div", { class: "prose" }, title, ...lede))];
  }

  /** What can be revealed, in order: what each is called, and its elements. A held repair is not among them. */
  function hints() {
    const versions = all("[data-version]").map(({ dataset: { version, role } }) => {
      const parts = all(`[data-case] > .story :is([data-story-stop="${version}"], [data-step="${version}"])`);
      const name = role === "failure" && parts.length === 1 ? "what goes wrong" : KINDS[role];
      return [name, parts.map((part) => part.cloneNode(true))];
    });
    return [["the symptom", symptom()], ...versions];
  }

  function hintsSection(id) {
    const [list, revealed] = [hints(), revealedCount(id)];
    const page = $(".badge.members") ? `${root}members/case/index.html?id=${id}` : `${root}cases/${id}/index.html`;
    const story = element("div", { class: "story" });
    const button = element("button", { class: "button", type: "button", "data-reveal": "" });
    const again = element("button", { class: "button", type: "button" }, "Hide the hints");
    const ending = element("div", {}, element("p", {}, element("a", { class: "button", href: page }, "Read the whole case")));
    if ($(".stop.held")) ending.prepend($(".stop.held").cloneNode(true));

    function reveal(count) {
      revealed.value = Math.min(count, list.length);
      story.replaceChildren(...list.slice(0, count).map(([, parts]) => element("div", { class: "hint", tabindex: "-1" }, ...parts)));
      // These would lead to parts that are hidden.
      for (const link of story.querySelectorAll("a[href^='#']")) link.href = page + link.hash;
      button.hidden = count >= list.length;
      ending.hidden = !button.hidden;
      again.hidden = !count;
      if (!button.hidden) button.textContent = `Show ${list[count][0]} (${count + 1} of ${list.length})`;
    }

    button.addEventListener("click", () => {
      reveal(revealed.value + 1);
      story.lastChild.focus();
      revealed.save();
    });
    again.addEventListener("click", () => {
      reveal(0);
      button.focus();
      revealed.save();
    });
    reveal(revealed.value);
    const heading = element("h2", { id: "hints" }, "Hints");
    return element("section", { class: "hints" }, heading, story, ending, element("p", {}, button, " ", again));
  }

  function arrange() {
    const article = $("[data-case]");
    if (!article || $(".assignment")) return;
    document.title = `Exercise ${article.dataset.case}`;
    const task = element("p", { class: "lede" }, `This code has a bug. Find it, and fix it so that ${$("#checks").textContent.toLowerCase()} passes.`);
    $(".try").after(hintsSection(article.dataset.case));
    article.prepend(element("header", { class: "assignment" }, element("h1", {}, document.title), task));
    for (const line of all(".stage .hot")) line.classList.remove("hot");
    window.failmap.openEditor({ quietly: true });
  }

  document.addEventListener("failmap:content", arrange);
  arrange();
})();
