// The search page. The URL's query has q, and any number of each of the FILTERS.
// A long query, such as a traceback, is kept after a # instead, since hosts refuse long addresses and keep them in their logs.
// The history entry has how many results are shown and where the reader was, so that Back returns there.
"use strict";

(() => {
  const { element, queryMark } = window.failmap;
  const scriptUrl = document.currentScript.src;
  const form = document.querySelector("[data-finder]");
  const box = form.elements.q;
  const [status, list, more, filters, panel] = ["status", "results", "more", "filters", "filter-panel"].map((name) =>
    document.querySelector(`[data-${name}]`),
  );

  const FILTERS = {
    language: "Language", access: "Access", tag: "Kind of fault", topic: "Topic",
    file: "File", function: "Function", year: "Year of the fix", month: "Month of the fix",
  };
  const PAGE_SIZE = 10;
  const SHORT_LIST = 13;

  const expanded = new Set();
  let latest = 0; // only the latest search may touch the page
  let shown; // the `index` and `result` that the page shows
  let code, opening, member, publicIds, timer;

  const params = () => new URLSearchParams(location.search || (location.hash.startsWith("#q=") ? location.hash.slice(1) : ""));
  const remember = (changes) => history.replaceState({ ...history.state, ...changes }, "");
  const quoted = (words) => words.map((word) => `“${word}”`).join(", ");
  const families = (count) => (count === 1 ? "1 family" : `${count.toLocaleString("en")} families`);
  const casePage = (id, sealed) =>
    sealed ? `../members/case/index.html?id=${encodeURIComponent(id)}` : `../cases/${encodeURIComponent(id)}/index.html`;

  async function loadCode() {
    const modules = ["engine", "excerpt", "index"].map((name) => import(new URL(`search-${name}.js`, scriptUrl)));
    return Object.assign({}, ...(await Promise.all(modules)));
  }

  /** A signed-in member's `documents`. If they cannot be read, the public index is still searched. */
  async function loadMember() {
    try {
      return { documents: (await window.failmap.memberDocuments?.()) ?? [] };
    } catch {
      return { documents: [], notice: " Members-only cases could not be loaded, so they were not searched." };
    }
  }

  /** The case that the query names, if it has the shape of an ID or is a bare number. */
  async function lookUpId(query, memberDocuments) {
    const prefix = form.dataset.prefix;
    const match = query.match(new RegExp(`^#?(${prefix}[-\u2010-\u2015 ]?)?(\\d+)$`, "i"));
    if (!match) return null;
    const number = BigInt(match[2]);
    const id = `${prefix}-${number}`;
    publicIds ??= await (await code.download("ids.json", { cache: "no-cache" })).json();
    const isPublic = publicIds.some(([first, count]) => number >= BigInt(first) && number < BigInt(first) + BigInt(count));
    const known = isPublic || memberDocuments.some(({ ids }) => ids.includes(id));
    return { id, href: known && casePage(id, !isPublic), certain: Boolean(match[1]) };
  }

  async function resultItem({ index, result }, { family, missing }) {
    const summary = await index.summary(family);
    const { topic, tag, access, language, file = {}, function: functions = {}, month = {} } = summary.filters;
    const withMarks = (text) => code.marked(text, result.stems).map((piece, place) => (place % 2 ? element("mark", {}, piece) : piece));
    const spans = (labels, attributes) => Object.values(labels).map((label) => element("span", attributes, label));
    const title = summary.title.split(/`+([^`]+)`+/).flatMap((text, place) => (place % 2 ? element("code", {}, ...withMarks(text)) : withMarks(text)));
    const link = element("a", { href: casePage(summary.id, summary.sealed) }, ...title);
    const about = [
      ...spans(topic, {}),
      ...(index.filters.get("language").size > 1 ? spans(language, {}) : []),
      ...(access.open ? [] : spans(access, { class: "badge held-repair" })),
      ...spans(month, {}),
      ...spans(file, {}).slice(0, 2),
      ...spans(functions, { class: "tag" }).slice(0, 3),
      ...spans(tag, { class: "tag" }).slice(0, 8),
      ...(missing.length ? [element("span", { class: "missing" }, `Without ${quoted(missing)}`)] : []),
    ];
    return element(
      "li",
      {},
      element("span", { class: "id" }, summary.id),
      element("div", {}, link, element("p", {}, ...withMarks(code.excerpt(summary, result.stems)))),
      element("p", { class: "about" }, ...about),
    );
  }

  const resultItems = (found, from, to) => Promise.all(found.result.matches.slice(from, to).map((match) => resultItem(found, match)));

  /** What was found, and what was made of the query to find it. */
  function describe({ matches, words, cutShort, trace }, query, hasFilters) {
    if (trace) {
      const found = matches.length ? `${families(matches.length)} may be related, the likeliest first.` : "No family matches.";
      return `Searched for this traceback’s error, “${trace.message.slice(0, 200)}”, and for the code in its frames. ${found}`;
    }
    if (query && !words.length) return "That has no word to search for. Words such as “the”, and most symbols, are left out.";
    const sentences = words
      .filter(({ correction }) => correction)
      .map(({ text, correction }) => `Searched for “${correction}” instead of “${text}”.`);
    const unknown = words.filter(({ found }) => !found).map(({ text }) => text);
    const full = matches.filter(({ missing }) => !missing.length).length;
    const partial = matches.length - full;
    const haveSome = `${partial === 1 ? "has" : "have"} some of them.`;
    if (!matches.length) sentences.push("No family matches.", hasFilters ? "Try other words or fewer filters." : "Try other words.");
    else if (!partial) sentences.push(`${families(full)} ${full === 1 ? "matches" : "match"}.`);
    else if (full) sentences.push(`${families(full)} ${full === 1 ? "has" : "have"} all the words, and ${partial.toLocaleString("en")} ${haveSome}`);
    else sentences.push(`No family has all the words. ${families(partial)} ${haveSome}`);
    if (matches.length && unknown.length) sentences.push(`None has ${quoted(unknown)}.`);
    if (cutShort) sentences.push("Only the likeliest families were read for this phrase. Remove the quotes to see the rest.");
    return sentences.join(" ");
  }

  function filterGroup(name, values, counts, chosen) {
    const count = (value) => counts.get(value) ?? 0;
    const label = (value) => values.get(value)?.label ?? value;
    const offered = [...new Set([...[...counts.keys()].filter(count), ...chosen])];
    offered.sort((a, b) => count(b) - count(a) || label(a).localeCompare(label(b)));
    const listed = offered.filter((value, place) => place < SHORT_LIST || expanded.has(name) || chosen.includes(value));
    const group = element("fieldset", {}, element("legend", {}, FILTERS[name]));
    for (const value of listed) {
      const input = element("input", { type: "checkbox", name, value });
      input.checked = chosen.includes(value);
      const total = element("span", { class: "count" }, count(value).toLocaleString("en"));
      group.append(element("label", {}, input, element("span", {}, label(value)), total));
    }
    if (listed.length < offered.length) {
      const button = element("button", { type: "button", class: "button" }, `Show all ${offered.length}`);
      button.addEventListener("click", () => {
        expanded.add(name);
        const whole = filterGroup(name, values, counts, chosen);
        group.replaceWith(whole);
        whole.elements[SHORT_LIST].focus();
      });
      group.append(button);
    }
    group.hidden = !offered.length || (name === "language" && values.size < 2 && !chosen.length);
    return group;
  }

  function showFilters({ index, result, chosen } = {}) {
    const { name, value } = filters.contains(document.activeElement) ? document.activeElement : {};
    const names = Object.keys(FILTERS).filter((key) => index?.filters.has(key));
    const groups = names.map((key) => filterGroup(key, index.filters.get(key), result.counts.get(key), chosen[key]));
    filters.replaceChildren(...groups);
    [...filters.querySelectorAll("input")].find((input) => input.name === name && input.value === value)?.focus();
    const count = filters.querySelectorAll(":checked").length;
    panel.querySelector("summary").textContent = count ? `Filters (${count} chosen)` : "Filters";
    panel.hidden = groups.every((group) => group.hidden);
  }

  function show(message, found, items = []) {
    shown = found;
    status.replaceChildren(...message);
    list.replaceChildren(...items);
    more.hidden = !items.length || items.length === found.result.matches.length;
    showFilters(found);
  }

  /** Search for what the URL asks, and give the arguments for `show`. `jump` is called with the page of an ID. */
  async function find(jump) {
    if (location.protocol === "file:") {
      return [["Browsers do not allow search on a page opened as a file. Use “failmap serve”, or any web server."]];
    }
    const query = (params().get("q") ?? "").normalize("NFKC").trim();
    code ??= await loadCode();
    const { documents, notice = "" } = await (member ??= loadMember());
    const named = await lookUpId(query, documents);
    const link = named?.href ? [element("a", { href: named.href }, `Go to ${named.id}`), ". "] : [];
    if (named?.certain) {
      if (named.href) jump?.(named.href);
      return [named.href ? link : [`No ${documents.length ? "" : "public "}case has the ID ${named.id}.${notice}`]];
    }
    const index = await (opening ??= code.Index.open(new URL(".", location.href), documents));
    if (!index.size) return [[...link, `This archive has no public cases yet.${notice}`]];

    const valuesOf = (name) => params().getAll(name).map((value) => code.filterValue(index, name, value));
    const chosen = Object.fromEntries(Object.keys(FILTERS).map((name) => [name, valuesOf(name)]));
    const hasFilters = Object.values(chosen).some((values) => values.length);
    const found = { index, chosen, result: await code.search(index, query, chosen) };
    if (!query && !hasFilters) return [[`Type a word or a case ID, or choose a filter.${notice}`], found];
    const items = await resultItems(found, 0, history.state?.count ?? PAGE_SIZE);
    return [[...link, describe(found.result, query, hasFilters) + notice], found, items];
  }

  function forgetIndex() {
    opening = member = publicIds = undefined;
  }

  function failure() {
    const retry = element("button", { type: "button", class: "button" }, "Try again");
    retry.addEventListener("click", () => location.reload()); // a browser does not import a failed module again
    return ["The search index could not be loaded. Check your connection. ", retry];
  }

  async function search(jump) {
    const turn = ++latest;
    const attempt = () =>
      find(jump && ((href) => turn === latest && jump(href))).catch((error) => {
        forgetIndex();
        throw error;
      });
    // If the site was published again since the index was opened, a second attempt finds the new one.
    const outcome = await (opening ? attempt().catch(attempt) : attempt()).catch(() => [failure()]);
    if (turn === latest) show(...outcome);
  }

  /** Put the box's text and the filters in the URL, and search. */
  function update(filterParams, jump) {
    clearTimeout(timer);
    const next = new URLSearchParams(box.value ? { q: box.value } : {});
    for (const [name, value] of filterParams) if (name !== "q") next.append(name, value);
    history.replaceState({}, "", next.size ? location.pathname + queryMark(box.value) + next : location.pathname);
    search(jump);
  }

  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => update(params()), 200);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update(params(), (href) => location.assign(href));
  });
  filters.addEventListener("change", ({ target }) => {
    const isTarget = ([name, value]) => name === target.name && code.filterValue(shown.index, name, value) === target.value;
    const others = [...params()].filter((param) => !isTarget(param));
    update(target.checked ? [...others, [target.name, target.value]] : others);
  });
  more.addEventListener("click", async () => {
    const [found, from] = [shown, list.children.length];
    remember({ count: from + PAGE_SIZE });
    const items = await resultItems(found, from, from + PAGE_SIZE).catch(() => null);
    if (found !== shown || from !== list.children.length) return;
    if (!items) return search();
    list.append(...items);
    items[0].querySelector("a").focus({ preventScroll: true });
    more.hidden = list.children.length === found.result.matches.length;
  });
  list.addEventListener("click", () => remember({ scroll: scrollY }));

  /** An ID may also be given as the address's fragment: search/#FA-102. */
  function idInFragment() {
    return location.hash.match(new RegExp(`^#(${form.dataset.prefix}-?\\d+)$`, "i"))?.[1];
  }

  function arrive() {
    if (idInFragment()) history.replaceState(null, "", `?q=${idInFragment()}`);
    // Only a first visit jumps. On coming Back, a jump would send the reader straight to where they came from.
    const returning = history.state !== null;
    remember({});
    box.value = (params().get("q") ?? "").replace(/\r?\n/g, " ");
    if (!params().size) box.focus();
    search(returning ? undefined : (href) => location.replace(href)).then(() => {
      if (history.state?.scroll) scrollTo(0, history.state.scroll);
    });
  }

  const narrow = matchMedia("(max-width: 60rem)");
  const fold = () => (panel.open = !narrow.matches);
  narrow.addEventListener("change", fold);
  fold();
  addEventListener("hashchange", () => idInFragment() && arrive());
  arrive();
})();
