// A case as an exercise, when its address has "?exercise". This runs before the page is drawn, and site.css does the hiding.
//
// The address to share is exercise/case/index.html?id=ID. That page's preview gives nothing away, and it leads here.
"use strict";

(() => {
  const hints = new URL("exercise-hints.js", document.currentScript.src);
  const root = new URL("../", hints);
  const query = new URLSearchParams(location.search);
  const [, id] = location.pathname.match(/\/cases\/([\w-]+)\/[^/]*$/) ?? [];

  if (location.pathname.startsWith(`${root.pathname}exercise/`)) {
    if (/^[\w-]+$/.test(query.get("id") ?? "")) location.replace(`${root}cases/${query.get("id")}/index.html?exercise${location.hash}`);
  } else if (query.has("exercise")) {
    document.documentElement.classList.add("exercise");
    document.title = "Exercise";
    // A browser's own share button reads these.
    for (const tag of document.querySelectorAll("[rel=canonical], [property^='og:'], [name=description]")) tag.remove();
    if (id && location.protocol !== "file:") history.replaceState(null, "", `${root}exercise/case/index.html?id=${id}${location.hash}`);
    addEventListener("DOMContentLoaded", () => document.head.append(window.failmap.element("script", { src: hints })));
  }
})();
