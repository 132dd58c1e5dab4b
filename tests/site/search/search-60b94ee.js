// The search page. Its state is the URL's query: q, and any number of topic, tag and access.
"use strict";

(() => {
  const { element } = window.failmap;
  const form = document.querySelector("[data-finder]");
  const box = form.elements.q;
  const [status, list, more, filters] = ["status", "results", "more", "filters"].map((name) => document.querySelector(`[data-${name}]`));

  const FILTERS = { access: "Access", tag: "Kind of fault", topic: "Topic" };
  const ACCESS = { open: "Open", "held-repair": "Repair held" };
  const PAGE_SIZE = 10;
  const EXCERPT_WORDS = 32;
  const SHORT_LIST = 13;
  // Scripts without spaces are indexed a character at a time. publish/search.py has the same pattern.
  const UNSPACED = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{3ffff}]";
  const END_OF_PROSE = "\u2042";
  const PARTS = Number(form.dataset.parts);
  const STOP_WORDS = new Set(form.dataset.stopWords.split(" "));

  const expanded = new Set();
  let latest = 0; // only the latest search may touch the page
  let waiting = [];
  let engine, ids, timer;

  const here = (path) => new URL(path, document.baseURI).href;
  const casePage = (id) => `../cases/${encodeURIComponent(id)}/index.html`;
  const state = () => new URLSearchParams(location.search);
  const label = (name, value) => (name === "access" && ACCESS[value]) || value;

  async function loadEngine() {
    const pagefind = await import(here("part-1/pagefind.js"));
    await pagefind.options({ basePath: here("part-1/"), excerptLength: EXCERPT_WORDS });
    const others = Array.from({ length: PARTS - 1 }, (_, index) => here(`part-${index + 2}/`));
    await Promise.all(others.map((part) => pagefind.mergeIndex(part, { excerptLength: EXCERPT_WORDS })));
    return { pagefind, everything: await pagefind.filters() };
  }

  /** The case that the query names, if it has the shape of an ID or is a bare number. */
  async function lookUp(query) {
    const prefix = form.dataset.prefix;
    const match = query.match(new RegExp(`^(${prefix}[-\u2010-\u2015 ]?)?(\\d+)$`, "i"));
    if (!match) return null;
    const number = BigInt(match[2]);
    ids ??= await (await fetch("ids.json")).json();
    const known = ids.some(([first, count]) => number >= BigInt(first) && number < BigInt(first) + BigInt(count));
    return { id: `${prefix}-${number}`, known, certain: Boolean(match[1]) };
  }

  /** One run of such a script is a phrase. Anywhere else its characters are separate words. */
  function terms(query) {
    const telling = query.split(/\s+/).filter((word) => !STOP_WORDS.has(word.toLowerCase()));
    if (telling.length && !/^".+"$/.test(query)) query = telling.join(" ");
    const spaced = query.replace(new RegExp(UNSPACED, "gu"), " $& ").trim();
    return new RegExp(`^${UNSPACED}{2,}$`, "u").test(query) ? `"${spaced}"` : spaced;
  }

  /** Pagefind marks matches with <mark>. Everything else in an excerpt is kept as text. */
  function excerpt(data) {
    const [prose] = data.raw_content.split(END_OF_PROSE);
    const [found] = data.excerpt.split(END_OF_PROSE);
    const inProse = found.includes("<mark>") && prose.includes(found.replace(/<\/?mark>/g, "").trim());
    const opening = prose.trim().split(" ");
    const markup = inProse ? found.trim() : opening.slice(0, EXCERPT_WORDS).join(" ");
    const bare = markup.replace(/<\/?mark>/g, "");
    const cut = `${prose.trim().startsWith(bare) ? "" : "…"}${markup}${prose.trim().endsWith(bare) ? "" : "…"}`;
    const marks = "(?:</?mark>)*";
    const edge = `(?:${UNSPACED}|[\u3001\u3002\u300c\u300d\uff08\uff09])`;
    const joined = cut.replace(new RegExp(`(?<=${edge}${marks}) (?=${marks}${edge})`, "gu"), "");
    const parts = joined.replaceAll("</mark><mark>", "").split(/<\/?mark>/);
    const texts = parts.map((part) => part.replaceAll("&lt;", "<").replaceAll("&gt;", ">"));
    return texts.map((text, index) => (index % 2 ? element("mark", {}, text) : text));
  }

  function item(data) {
    const id = data.raw_url.match(/([^/]+)\.html$/)[1];
    const { topic = [], tag = [], access = [] } = data.filters;
    return element(
      "li",
      {},
      element("span", { class: "id" }, id),
      element("div", {}, element("a", { href: casePage(id) }, data.meta.title), element("p", {}, ...excerpt(data))),
      element(
        "p",
        { class: "about" },
        element("span", {}, ...topic),
        ...access.filter((it) => it !== "open").map((it) => element("span", { class: "badge held-repair" }, ACCESS[it])),
        ...tag.slice(0, 8).map((it) => element("span", { class: "tag" }, it)),
      ),
    );
  }

  function filterGroup(name, counts) {
    const chosen = state().getAll(name);
    const count = (value) => (Object.hasOwn(counts, value) ? counts[value] : 0);
    const values = [...new Set([...Object.keys(counts).filter(count), ...chosen])];
    values.sort((a, b) => count(b) - count(a) || a.localeCompare(b));
    const shown = values.filter((value, index) => index < SHORT_LIST || expanded.has(name) || chosen.includes(value));
    const group = element("fieldset", {}, element("legend", {}, FILTERS[name]));
    for (const value of shown) {
      const input = element("input", { type: "checkbox", name, value });
      input.checked = chosen.includes(value);
      const total = element("span", { class: "count" }, count(value).toLocaleString("en"));
      group.append(element("label", {}, input, element("span", {}, label(name, value)), total));
    }
    if (shown.length < values.length) {
      const button = element("button", { type: "button", class: "button" }, `Show all ${values.length}`);
      button.addEventListener("click", () => {
        expanded.add(name);
        const whole = filterGroup(name, counts);
        group.replaceWith(whole);
        whole.elements[SHORT_LIST].focus();
      });
      group.append(button);
    }
    group.hidden = !values.length;
    return group;
  }

  function showFilters(counts) {
    const { name, value } = filters.contains(document.activeElement) ? document.activeElement : {};
    filters.replaceChildren(...Object.keys(FILTERS).map((key) => filterGroup(key, counts[key] ?? {})));
    [...filters.querySelectorAll("input")].find((input) => input.name === name && input.value === value)?.focus();
  }

  async function search(turn, jump) {
    const query = (state().get("q") ?? "").normalize("NFC").trim();
    const show = (items, counts, ...message) => {
      if (turn !== latest) return;
      list.replaceChildren(...items);
      showFilters(counts);
      status.replaceChildren(...message);
      more.hidden = !waiting.length;
    };
    waiting = [];
    if (location.protocol === "file:") {
      return show([], {}, "Browsers do not allow search on a page opened as a file. Use “failmap serve”, or any web server.");
    }
    const named = await lookUp(query);
    const link = named?.known ? [element("a", { href: casePage(named.id) }, `Go to ${named.id}`), ". "] : [];
    if (named?.certain) {
      if (named.known && jump) return location.replace(casePage(named.id));
      return show([], {}, ...(named.known ? link : [`No public case has the ID ${named.id}.`]));
    }
    if (!PARTS) return show([], {}, "This archive has no public cases yet.");

    const { pagefind, everything } = await (engine ??= loadEngine());
    const chosen = Object.keys(FILTERS).filter((name) => state().has(name));
    if (!query && !chosen.length) return show([], everything, "Type a word or a case ID, or choose a filter.");
    const find = (names) =>
      pagefind.search(query ? terms(query) : null, {
        filters: Object.fromEntries(names.map((name) => [name, { any: state().getAll(name) }])),
      });
    const found = await find(chosen);
    const counts = { ...found.filters };
    // Values of one filter are alternatives, so its own choices must not narrow its counts.
    for (const name of chosen) {
      const others = chosen.filter((other) => other !== name);
      counts[name] = (query || others.length ? (await find(others)).filters : everything)[name];
    }
    const items = await load(found.results.slice(0, PAGE_SIZE));
    if (turn === latest) waiting = found.results.slice(PAGE_SIZE);
    const total = found.results.length;
    const advice = chosen.length ? "Try fewer words or filters." : "Try fewer or shorter words.";
    const message = total === 1 ? "1 family matches." : `${total.toLocaleString("en")} families match.`;
    show(items, counts, ...link, total ? message : `No family matches. ${advice}`);
  }

  async function load(results) {
    return (await Promise.all(results.map((result) => result.data()))).map(item);
  }

  function failed() {
    engine = null;
    status.textContent = "The search index could not be loaded. Check your connection, then reload the page.";
  }

  function update(jump) {
    clearTimeout(timer);
    const params = new URLSearchParams(box.value ? { q: box.value } : {});
    for (const [name, value] of state()) if (name !== "q") params.append(name, value);
    history.replaceState(null, "", params.size ? `?${params}` : location.pathname);
    search(++latest, jump).catch(failed);
  }

  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(update, 200, false);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update(true);
  });
  filters.addEventListener("change", ({ target }) => {
    const params = state();
    params[target.checked ? "append" : "delete"](target.name, target.value);
    history.replaceState(null, "", `?${params}`);
    update(false);
  });
  more.addEventListener("click", async () => {
    const turn = latest;
    const items = await load(waiting.splice(0, PAGE_SIZE)).catch(failed);
    if (turn !== latest || !items) return;
    list.append(...items);
    items[0]?.querySelector("a").focus({ preventScroll: true });
    more.hidden = !waiting.length;
  });

  box.value = state().get("q") ?? "";
  if (!location.search) box.focus();
  search(++latest, true).catch(failed);
})();
